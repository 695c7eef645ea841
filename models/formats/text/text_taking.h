#pragma once

#include <algorithm>
#include <string_view>

// Each of these removes something from the start of a text and returns it.

namespace corehour {

template <typename Predicate>
std::string_view takeWhile(std::string_view &text, Predicate holds)
{
    const std::string_view part(text.begin(), std::ranges::find_if_not(text, holds));
    text.remove_prefix(part.size());
    return part;
}

/// Returns whether it was there.
inline bool takePrefix(std::string_view &text, std::string_view prefix)
{
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

/// The blanks before the word go too.
inline std::string_view takeWord(std::string_view &text)
{
    takeWhile(text, [](char c) { return c == ' ' || c == '\t' || c == '\n'; });
    return takeWhile(text, [](char c) { return c != ' ' && c != '\t' && c != '\n'; });
}

/// The separator goes too, if there is one.
inline std::string_view takeUntil(std::string_view &text, char separator)
{
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

} // namespace corehour
