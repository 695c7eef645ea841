#include "models/core/quantity_text.h"

#include "models/core/strings.h"
#include "models/core/user_text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace corehour {
namespace {

// Doubles hold every whole number up to here exactly.
constexpr double largestTypedNumber = 9e15;

struct TypedUnit {
    std::string_view spellings;
    std::int64_t size = 1;
};

constexpr std::array<TypedUnit, 6> durationUnits{{{"s sec secs second seconds", 1},
                                                  {"m min mins minute minutes", minute},
                                                  {"h hr hrs hour hours", hour},
                                                  {"d day days", day},
                                                  {"w week weeks", week},
                                                  {"y year years", year}}};
constexpr std::array<TypedUnit, 3> memoryUnits{{{"m mb mib", 1}, {"g gb gib", gibibyte}, {"t tb tib", tebibyte}}};

std::string withGroupedThousands(std::string digits)
{
    const std::size_t first = digits.starts_with('-') ? 1 : 0;
    for (std::size_t at = std::min(digits.find('.'), digits.size()); at > first + 3;) {
        at -= 3;
        digits.insert(at, 1, ',');
    }
    return digits;
}

std::string_view takeWhile(std::string_view &text, bool numeric)
{
    const auto belongs = [numeric](char c) { return (isDigit(c) || c == '.' || c == ',') == numeric; };
    const std::string_view taken = text.substr(0, std::ranges::find_if_not(text, belongs) - text.begin());
    text.remove_prefix(taken.size());
    return trimmed(taken);
}

/// The sum of one or more numbers, each followed by its unit.
std::optional<std::int64_t> parseWithUnits(std::string_view text, std::span<const TypedUnit> units)
{
    if (text == "0")
        return 0;
    double total = 0;
    do {
        const auto number = parseTypedNumber(takeWhile(text, true));
        const std::string word = lowerCased(takeWhile(text, false));
        const auto unit = std::ranges::find_if(
            units, [&](const TypedUnit &known) { return std::ranges::count(split(known.spellings, ' '), word) > 0; });
        if (!number || unit == units.end())
            return std::nullopt;
        total += *number * static_cast<double>(unit->size);
    } while (!text.empty());
    return total <= largestTypedNumber ? std::optional<std::int64_t>(std::llround(total)) : std::nullopt;
}

/// Two numbers alone are refused: Slurm reads 8:00 as minutes, and most people as hours.
std::optional<Seconds> parseClockDuration(std::string_view text)
{
    const std::size_t dash = text.find('-');
    const bool hasDays = dash != std::string_view::npos;
    const auto days = hasDays ? parseNumber<unsigned>(text.substr(0, dash)) : 0U;
    const auto parts = split(hasDays ? text.substr(dash + 1) : text, ':');
    if (!days || parts.size() > 3 || (!hasDays && parts.size() < 3))
        return std::nullopt;
    Seconds time = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const auto number = i < parts.size() ? parseNumber<unsigned>(parts[i]) : 0U;
        if (!number)
            return std::nullopt;
        time = time * 60 + *number;
    }
    return *days * day + time;
}

} // namespace

std::string formatCount(std::int64_t count)
{
    return withGroupedThousands(std::to_string(count));
}

std::string formatFixed(double number, int decimals)
{
    return withGroupedThousands(fmt::format("{:.{}f}", number, decimals));
}

std::string formatSignificant(double number, int digits)
{
    if (number == 0)
        return "0";
    // Round first: 9.996 has one more digit before the point afterwards.
    const double rounded = parseNumber<double>(fmt::format("{:.{}e}", number, digits - 1)).value_or(number);
    const int magnitude = static_cast<int>(std::floor(std::log10(std::abs(rounded))));
    return formatFixed(rounded, std::max(0, digits - 1 - magnitude));
}

std::string formatPercent(double share)
{
    if (share > 0 && share < 0.005)
        return userText("<1%");
    if (share >= 0.995 && share < 1)
        return userText(">99%");
    return userText("{}%", formatFixed(share * 100, 0));
}

std::string formatMoney(Money money)
{
    const std::int64_t cents = std::abs(money.cents);
    return (money.cents < 0 ? "-" : "") + formatCount(cents / 100)
           + (cents % 100 == 0 ? "" : fmt::format(".{:02}", cents % 100));
}

std::string withCurrency(std::string_view amount, std::string_view currency)
{
    const std::string_view sign = amount.starts_with('-') ? "-" : "";
    amount.remove_prefix(sign.size());
    const bool isCode = !currency.empty() && currency.back() >= 'A' && currency.back() <= 'z';
    return fmt::format("{}{}{}{}", sign, currency, isCode ? " " : "", amount);
}

std::string formatDuration(Seconds duration)
{
    if (duration == 0 || duration % minute != 0)
        return fmt::format("{} s", duration);
    if (duration % hour != 0)
        return fmt::format("{} min", duration / minute);
    if (duration % day != 0)
        return fmt::format("{} h", duration / hour);
    return fmt::format("{} {}", duration / day, duration == day ? "day" : "days");
}

std::string formatRoughDuration(double seconds)
{
    const auto in = [seconds](Seconds unit) { return seconds / static_cast<double>(unit); };
    if (std::abs(seconds) < 59.5)
        return userText("{} s", std::llround(seconds));
    if (std::abs(in(minute)) < 59.5)
        return userText("{} min", formatSignificant(in(minute), 2));
    if (std::abs(in(hour)) < 47.5)
        return userText("{} h", formatSignificant(in(hour), 2));
    return userText("{} days", formatSignificant(in(day), 2));
}

std::string formatMemory(Mebibytes memory)
{
    if (memory == 0 || memory % gibibyte != 0)
        return fmt::format("{} MiB", memory);
    return memory % tebibyte == 0 ? fmt::format("{} TiB", memory / tebibyte) : fmt::format("{} GiB", memory / gibibyte);
}

std::string formatRoughMemory(Mebibytes memory)
{
    if (memory < gibibyte)
        return formatMemory(memory);
    const bool large = memory >= tebibyte;
    const double amount = static_cast<double>(memory) / static_cast<double>(large ? tebibyte : gibibyte);
    const bool whole = amount == std::floor(amount) || amount >= 1000;
    return (whole ? formatFixed(amount, 0) : formatSignificant(amount)) + (large ? " TiB" : " GiB");
}

std::optional<double> parseTypedNumber(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('+'))
        text.remove_prefix(1);
    std::string digits(text);
    const bool grouped = std::erase(digits, ',') > 0;
    if (grouped && (digits.starts_with('0') || withGroupedThousands(digits) != text))
        return std::nullopt;
    const auto number = parseNumber<double>(digits);
    return number && std::abs(*number) <= largestTypedNumber ? number : std::nullopt;
}

std::optional<Seconds> parseTypedDuration(std::string_view text)
{
    text = trimmed(text);
    return text.find_first_of("-:") == std::string_view::npos ? parseWithUnits(text, durationUnits)
                                                              : parseClockDuration(text);
}

std::optional<Mebibytes> parseTypedMemory(std::string_view text)
{
    return parseWithUnits(trimmed(text), memoryUnits);
}

} // namespace corehour
