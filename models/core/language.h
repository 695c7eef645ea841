#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace corehour {

/// How text for people is worded and how its numbers are written. By default, English.
struct Language {
    /// Nothing where English is to stand. The count is given for text that has plural forms.
    using Translate =
        std::function<std::optional<std::string>(std::string_view english, std::optional<std::int64_t> count)>;

    Translate translate = [](std::string_view, std::optional<std::int64_t>) { return std::nullopt; };
    std::string decimalMark = ".";
    std::string groupMark = ",";
    /// As in 1.200 €.
    bool currencyFollows = false;
};

/// For all threads, none of which may be making text meanwhile.
void setLanguage(Language language);

/// The language that was set, or English under a PlainEnglish.
const Language &currentLanguage();

/// While one lives, its thread reads and writes English, as files and output for other programs need.
class PlainEnglish
{
public:
    /// Given false it does nothing, so that one thread can follow another's isActive().
    explicit PlainEnglish(bool applies = true);
    ~PlainEnglish();
    PlainEnglish(const PlainEnglish &) = delete;
    PlainEnglish(PlainEnglish &&) = delete;
    PlainEnglish &operator=(const PlainEnglish &) = delete;
    PlainEnglish &operator=(PlainEnglish &&) = delete;

    static bool isActive();

private:
    bool m_wasActive;
};

} // namespace corehour
