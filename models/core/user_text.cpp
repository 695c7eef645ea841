#include "models/core/user_text.h"

#include "models/core/language.h"
#include "models/core/quantity_text.h"

namespace corehour {

std::string Phrase::text() const
{
    return empty() ? std::string() : currentLanguage().translate(english(), std::nullopt).value_or(m_english);
}

std::string detail::formatTranslated(fmt::string_view pattern, fmt::format_args arguments)
{
    const auto translated = currentLanguage().translate({pattern.data(), pattern.size()}, std::nullopt);
    return fmt::vformat(translated ? fmt::string_view(*translated) : pattern, arguments);
}

std::string detail::formatTranslated(fmt::string_view one, fmt::string_view many, std::int64_t count,
                                     fmt::format_args arguments)
{
    const auto translated = currentLanguage().translate({one.data(), one.size()}, count);
    const fmt::string_view english = count == 1 ? one : many;
    return fmt::vformat(translated ? fmt::string_view(*translated) : english, arguments);
}

std::string detail::countText(std::int64_t count)
{
    return formatCount(count);
}

} // namespace corehour
