#include "models/formats/df/df_heading.h"

#include "models/core/strings.h"
#include "models/formats/text/word_list.h"

#include <algorithm>
#include <cmath>

namespace corehour::df {
namespace {

constexpr double tbPerByte = 1e-12;

/// In lower case, split at punctuation and where a capital follows a small letter. A per cent sign is a word.
std::vector<std::string> wordsOf(std::string_view text)
{
    std::string spaced;
    for (const char c : text) {
        const bool startsWord =
            c >= 'A' && c <= 'Z' && spaced.size() > 2 && spaced.back() >= 'a' && spaced.back() != 'i';
        if (startsWord || c == '%')
            spaced += ' ';
        spaced += std::string_view("_-()[]/.,:#").find(c) == std::string_view::npos ? c : ' ';
        if (c == '%')
            spaced += ' ';
    }
    return splitList(lowerCased(spaced), ' ');
}

/// German words, as `df` prints them there, count in every language.
Role roleOf(const std::vector<std::string> &words, bool isShare)
{
    const auto has = [&words](std::string_view known) {
        return std::ranges::any_of(words, [known](const std::string &word) { return isOneOf(word, known); });
    };
    if (has("date datetime timestamp day month epoch when datum zeitstempel monat"))
        return Role::Date;
    if (has("time zeit uhrzeit"))
        return Role::Time;
    if (has("iused files ibenutzt dateien") || (has("inodes inode") && has("used")))
        return isShare ? Role::Ignored : Role::Files;
    if (has("inodes inode ifree iuse itotal ipcent iavail type fstype host hostname note notes comment on ifrei iverw "
            "typ auf"))
        return has("mounted eingehängt") ? Role::Mount : Role::Ignored;
    if (has("mount mounted mountpoint target path eingehängt"))
        return Role::Mount;
    if (has("avail available free verf verfügbar frei"))
        return isShare ? Role::Ignored : Role::Free;
    if (has("used use usage full fullness benutzt belegt verw"))
        return isShare ? Role::UsedShare : Role::Used;
    if (has("size total blocks capacity größe blöcke kapazität"))
        return isShare ? Role::UsedShare : Role::Size;
    if (has("user username login uid owner group gid project account pi lab department directory dir folder fileset "
            "nutzer benutzer gruppe projekt verzeichnis"))
        return Role::Part;
    if (has("filesystem system fs source device volume tier name uuid dateisystem"))
        return Role::Device;
    return words.empty() && isShare ? Role::UsedShare : Role::Unknown;
}

} // namespace

std::optional<Unit> parseUnit(std::string_view text)
{
    const std::string lower = lowerCased(trimmed(text));
    std::string_view word = lower;
    if (isOneOf(word, "% percent pct pcent"))
        return Unit{0.01, true};
    if (word == "512")
        return Unit{512 * tbPerByte};
    if (isOneOf(word, "b 1b byte bytes"))
        return Unit{tbPerByte};
    if (isOneOf(word, "1024 kb kbytes"))
        word = "k";
    word.remove_prefix(word.starts_with('1') ? 1 : 0);
    const std::size_t prefix = word.empty() ? std::string_view::npos : std::string_view("kmgtp").find(word.front());
    if (prefix == std::string_view::npos || (word.size() > 1 && !isOneOf(word.substr(1), "i ib b")))
        return std::nullopt;
    return Unit{std::pow(word.substr(1) == "b" ? 1000 : 1024, prefix + 1) * tbPerByte};
}

Heading parseHeading(std::string_view text)
{
    Heading heading;
    std::vector<std::string> words = wordsOf(text);
    if (const auto unit =
            std::ranges::find_if(words, [](const std::string &word) { return parseUnit(word).has_value(); });
        unit != words.end()) {
        heading.unit = parseUnit(*unit);
        words.erase(unit);
    }
    heading.role = roleOf(words, heading.unit && heading.unit->isShare);
    heading.name = heading.unit ? joined(words, " ") : std::string(trimmed(text));
    return heading;
}

} // namespace corehour::df
