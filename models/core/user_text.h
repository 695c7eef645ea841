#pragma once

#include <fmt/core.h>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

// How code without Qt marks text for people. The text must be a literal, or it would not reach the translators.

namespace corehour {

/// Text that is marked where it is written, and translated when it is read.
class Phrase
{
public:
    constexpr Phrase() = default;
    consteval explicit Phrase(const char *english)
        : m_english(english)
    {
    }

    std::string text() const;
    std::string_view english() const { return m_english; }
    bool empty() const { return english().empty(); }

private:
    const char *m_english = "";
};

namespace detail {

std::string formatTranslated(fmt::string_view pattern, fmt::format_args arguments);
std::string formatTranslated(fmt::string_view one, fmt::string_view many, std::int64_t count,
                             fmt::format_args arguments);
std::string countText(std::int64_t count);

} // namespace detail

/// Translates a sentence, and fills in its arguments.
template <typename... Arguments>
std::string userText(fmt::format_string<Arguments...> pattern, Arguments &&...arguments)
{
    return detail::formatTranslated(pattern, fmt::make_format_args(arguments...));
}

/// As userText(), in the form that suits the count. The count, with its thousands grouped, is the first argument.
template <typename... Arguments>
std::string userPlural(fmt::format_string<const std::string &, Arguments...> one,
                       fmt::format_string<const std::string &, Arguments...> many, std::integral auto count,
                       Arguments &&...arguments)
{
    const std::string counted = detail::countText(static_cast<std::int64_t>(count));
    return detail::formatTranslated(one, many, static_cast<std::int64_t>(count),
                                    fmt::make_format_args(counted, arguments...));
}

} // namespace corehour
