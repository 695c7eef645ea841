#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace corehour {

std::string_view trimmed(std::string_view text);

/// Keeps empty parts, so there is always one more part than separators.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The trimmed parts that are not empty.
std::vector<std::string> splitList(std::string_view text, char separator = ',');

std::string joined(std::span<const std::string> parts, std::string_view separator = ", ");

/// Only ASCII letters change, whatever the locale.
std::string lowerCased(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// The whole text as a number, the same in every locale.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text)
{
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Whether the text fits one of the patterns, in which * stands for any text. With no pattern, all text does.
bool matchesAny(const std::vector<std::string> &patterns, std::string_view text);

} // namespace corehour
