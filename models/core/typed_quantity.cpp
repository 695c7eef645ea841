#include "models/core/typed_quantity.h"

#include "models/core/language.h"
#include "models/core/strings.h"
#include "models/core/user_text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

namespace corehour {

namespace {

// Doubles hold every whole number up to here exactly.
constexpr double largestTypedNumber = 9e15;

struct TimeUnit {
    /// English ones are taken in every language.
    Phrase spellings;
    Seconds size = 1;
};

constexpr std::array timeUnits{
    // Translators: all the ways to type this unit, in lower case, with spaces between them.
    TimeUnit{Phrase("s sec secs second seconds"), 1}, TimeUnit{Phrase("m min mins minute minutes"), minute},
    TimeUnit{Phrase("h hr hrs hour hours"), hour},    TimeUnit{Phrase("d day days"), day},
    TimeUnit{Phrase("w week weeks"), week},           TimeUnit{Phrase("y year years"), year}};

struct SymbolUnit {
    std::string_view spellings;
    double size = 1;
};

constexpr std::array<SymbolUnit, 3> memoryUnits{{{"m mb mib", 1}, {"g gb gib", gibibyte}, {"t tb tib", tebibyte}}};
constexpr std::array<SymbolUnit, 10> sizeUnits{{{"k kb", 1e3},
                                                {"m mb", 1e6},
                                                {"g gb", 1e9},
                                                {"t tb", 1e12},
                                                {"p pb", 1e15},
                                                {"kib", 0x1p10},
                                                {"mib", 0x1p20},
                                                {"gib", 0x1p30},
                                                {"tib", 0x1p40},
                                                {"pib", 0x1p50}}};
constexpr std::array<SymbolUnit, 3> powerUnits{{{"w", 1}, {"kw", 1e3}, {"mw", 1e6}}};

using SizeOfUnit = std::function<std::optional<double>(std::string_view word)>;

bool isAmong(std::string_view spellings, std::string_view word)
{
    return std::ranges::count(split(spellings, ' '), lowerCased(word)) > 0;
}

std::optional<double> secondsIn(std::string_view word)
{
    for (const TimeUnit &unit : timeUnits) {
        if (isAmong(unit.spellings.english(), word) || isAmong(unit.spellings.text(), word))
            return static_cast<double>(unit.size);
    }
    return std::nullopt;
}

SizeOfUnit sizeAmong(std::span<const SymbolUnit> units)
{
    return [units](std::string_view word) -> std::optional<double> {
        const auto unit =
            std::ranges::find_if(units, [word](const SymbolUnit &known) { return isAmong(known.spellings, word); });
        return unit == units.end() ? std::nullopt : std::optional(unit->size);
    };
}

/// Only a capital B tells bytes from the bits in which links are rated.
std::optional<double> bytesPerSecondIn(std::string_view word)
{
    return word.ends_with("B/s") ? sizeAmong(sizeUnits)(word.substr(0, word.size() - 2)) : std::nullopt;
}

/// Up to the first letter, or up to the first digit.
std::string_view takePart(std::string_view &text, bool isNumber)
{
    const auto ends = [isNumber](char c) {
        return isNumber ? std::isalpha(static_cast<unsigned char>(c)) != 0 : isDigit(c);
    };
    const std::string_view taken = text.substr(0, std::ranges::find_if(text, ends) - text.begin());
    text.remove_prefix(taken.size());
    return trimmed(taken);
}

/// The sum of one or more numbers, each followed by its unit.
std::optional<double> parseWithUnits(std::string_view text, const SizeOfUnit &sizeOf)
{
    if (text == "0")
        return 0;
    double total = 0;
    do {
        const auto number = parseTypedNumber(takePart(text, true));
        const auto size = sizeOf(takePart(text, false));
        if (!number || *number < 0 || !size)
            return std::nullopt;
        total += *number * *size;
    } while (!text.empty());
    return total;
}

std::optional<std::int64_t> rounded(std::optional<double> number)
{
    return number && *number <= largestTypedNumber ? std::optional<std::int64_t>(std::llround(*number)) : std::nullopt;
}

} // namespace

std::optional<std::string> withoutGroups(std::string_view whole, std::string_view mark, bool mayBeByTwos)
{
    std::string digits;
    for (std::size_t at = whole.rfind(mark); at != std::string_view::npos; at = whole.rfind(mark)) {
        const std::string_view group = whole.substr(at + mark.size());
        const bool isPair = group.size() == 2 && mayBeByTwos && !digits.empty();
        if (group.size() != 3 && !isPair)
            return std::nullopt;
        digits.insert(0, group);
        whole = whole.substr(0, at);
    }
    const std::string_view first = whole.substr(whole.starts_with('-') ? 1 : 0);
    if (!digits.empty() && (first.empty() || first.size() > 3 || first.starts_with('0')))
        return std::nullopt;
    return std::string(whole) + digits;
}

std::optional<std::string> plainSpelling(std::string_view typedNumber)
{
    std::string_view text = trimmed(typedNumber);
    if (text.starts_with('+'))
        text.remove_prefix(1);
    const Language &language = currentLanguage();
    const std::size_t mark = text.find(language.decimalMark);
    std::string digits =
        withoutGroups(text.substr(0, mark), language.groupMark).value_or(std::string(text.substr(0, mark)));
    if (mark != std::string_view::npos)
        digits.append(".").append(text.substr(mark + language.decimalMark.size()));
    return parseNumber<double>(digits) ? std::optional(digits) : std::nullopt;
}

std::optional<double> parseTypedNumber(std::string_view text)
{
    const auto number = parseNumber<double>(plainSpelling(text).value_or(""));
    return number && std::abs(*number) <= largestTypedNumber ? number : std::nullopt;
}

std::optional<Seconds> parseClockDuration(std::string_view text)
{
    const std::size_t dash = text.find('-');
    const bool hasDays = dash != std::string_view::npos;
    const auto days = hasDays ? parseNumber<unsigned>(text.substr(0, dash)) : 0U;
    text.remove_prefix(hasDays ? dash + 1 : 0);
    const auto colons = std::ranges::count(text, ':');
    if (!days || colons > 2)
        return std::nullopt;
    Seconds duration = *days * day;
    for (Seconds unit = hasDays || colons == 2 ? hour : minute;; unit /= 60) {
        const std::size_t colon = text.find(':');
        const auto number = parseNumber<unsigned>(text.substr(0, colon));
        if (!number)
            return std::nullopt;
        duration += *number * unit;
        if (colon == std::string_view::npos)
            return duration;
        text.remove_prefix(colon + 1);
    }
}

std::optional<Seconds> parseTypedDuration(std::string_view text)
{
    text = trimmed(text);
    // Two numbers alone are refused: Slurm reads 8:00 as minutes, and most people as hours.
    const bool isClock = text.find('-') != std::string_view::npos || std::ranges::count(text, ':') == 2;
    return isClock ? parseClockDuration(text) : rounded(parseWithUnits(text, secondsIn));
}

std::optional<Mebibytes> parseTypedMemory(std::string_view text)
{
    return rounded(parseWithUnits(trimmed(text), sizeAmong(memoryUnits)));
}

std::optional<double> parseInOtherUnit(std::string_view text, std::string_view unit)
{
    for (const SizeOfUnit &sizeOf : {sizeAmong(sizeUnits), sizeAmong(powerUnits), SizeOfUnit(bytesPerSecondIn)}) {
        if (const auto own = sizeOf(unit)) {
            const auto typed = parseWithUnits(trimmed(text), sizeOf);
            return typed ? std::optional(*typed / *own) : std::nullopt;
        }
    }
    const auto own = secondsIn(unit);
    const auto duration = parseTypedDuration(text);
    return own && duration ? std::optional(static_cast<double>(*duration) / *own) : std::nullopt;
}

std::optional<Date> parseTypedDay(std::string_view text)
{
    const auto parts = split(trimmed(text), '.');
    return parseDate(parts.size() == 3 ? fmt::format("{}-{}-{}", parts[2], parts[1], parts[0]) : std::string(text));
}

std::optional<Seconds> parseTypedMoment(std::string_view text)
{
    text = trimmed(text);
    const std::string_view dayPart = text.substr(0, text.find_first_of(" T"));
    const auto date = parseTypedDay(dayPart);
    return date ? parseInstant(formatDate(*date).append(text.substr(dayPart.size()))) : std::nullopt;
}

} // namespace corehour
