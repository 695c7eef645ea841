#include "models/core/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace corehour {
namespace {

char lowerCasedLetter(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool isBlank(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string> splitList(std::string_view text, char separator)
{
    std::vector<std::string> items;
    for (const std::string_view part : split(text, separator)) {
        if (!trimmed(part).empty())
            items.emplace_back(trimmed(part));
    }
    return items;
}

std::string joined(std::span<const std::string> parts, std::string_view separator)
{
    return fmt::to_string(fmt::join(parts, separator));
}

std::string lowerCased(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerCasedLetter);
    return lower;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, {}, lowerCasedLetter, lowerCasedLetter);
}

bool matchesAny(const std::vector<std::string> &patterns, std::string_view text)
{
    const auto matches = [text](std::string_view pattern) {
        std::size_t star = pattern.find('*');
        if (star == std::string_view::npos)
            return pattern == text;
        if (!text.starts_with(pattern.substr(0, star)))
            return false;
        std::string_view rest = text.substr(star);
        for (pattern.remove_prefix(star + 1); (star = pattern.find('*')) != std::string_view::npos;
             pattern.remove_prefix(star + 1)) {
            const std::size_t found = rest.find(pattern.substr(0, star));
            if (found == std::string_view::npos)
                return false;
            rest.remove_prefix(found + star);
        }
        return rest.ends_with(pattern);
    };
    const auto isException = [](std::string_view pattern) { return pattern.starts_with('!'); };
    const auto takes = [&](std::string_view pattern) { return !isException(pattern) && matches(pattern); };
    const auto refuses = [&](std::string_view pattern) { return isException(pattern) && matches(pattern.substr(1)); };
    return (std::ranges::all_of(patterns, isException) || std::ranges::any_of(patterns, takes))
           && std::ranges::none_of(patterns, refuses);
}

} // namespace corehour
