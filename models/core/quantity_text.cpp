#include "models/core/quantity_text.h"

#include "models/core/language.h"
#include "models/core/strings.h"
#include "models/core/user_text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace corehour {
namespace {

/// From digits with a decimal point.
std::string withMarks(std::string digits)
{
    const Language &language = currentLanguage();
    const std::size_t first = digits.starts_with('-') ? 1 : 0;
    std::size_t at = std::min(digits.find('.'), digits.size());
    if (at < digits.size())
        digits.replace(at, 1, language.decimalMark);
    while (at > first + 3) {
        at -= 3;
        digits.insert(at, language.groupMark);
    }
    return digits;
}

constexpr std::array monthNames{Phrase("January"),   Phrase("February"), Phrase("March"),    Phrase("April"),
                                Phrase("May"),       Phrase("June"),     Phrase("July"),     Phrase("August"),
                                Phrase("September"), Phrase("October"),  Phrase("November"), Phrase("December")};
constexpr std::array shortMonthNames{Phrase("Jan"), Phrase("Feb"), Phrase("Mar"), Phrase("Apr"),
                                     Phrase("May"), Phrase("Jun"), Phrase("Jul"), Phrase("Aug"),
                                     Phrase("Sep"), Phrase("Oct"), Phrase("Nov"), Phrase("Dec")};

} // namespace

std::string formatCount(std::int64_t count)
{
    return withMarks(std::to_string(count));
}

std::string formatFixed(double number, int decimals)
{
    return withMarks(fmt::format("{:.{}f}", number, decimals));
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

std::string formatExact(double number)
{
    std::string digits = fmt::format("{}", number);
    const std::size_t point = digits.find('.');
    return point == std::string::npos ? digits : digits.replace(point, 1, currentLanguage().decimalMark);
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
           + (cents % 100 == 0 ? "" : fmt::format("{}{:02}", currentLanguage().decimalMark, cents % 100));
}

std::string withCurrency(std::string_view amount, std::string_view currency)
{
    if (currentLanguage().currencyFollows && !currency.empty())
        return fmt::format("{}\u00A0{}", amount, currency);
    const std::string_view sign = amount.starts_with('-') ? "-" : "";
    amount.remove_prefix(sign.size());
    const bool isCode = !currency.empty() && currency.back() >= 'A' && currency.back() <= 'z';
    return fmt::format("{}{}{}{}", sign, currency, isCode ? " " : "", amount);
}

std::string formatDuration(Seconds duration)
{
    if (duration == 0 || duration % minute != 0)
        return userText("{} s", duration);
    if (duration % hour != 0)
        return userText("{} min", duration / minute);
    if (duration % day != 0)
        return userText("{} h", duration / hour);
    return userPlural("{} day", "{} days", duration / day);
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

std::string formatDay(Date date)
{
    // Translators: the year, the month and the day. What is typed must be in this order, or day first with full stops.
    return userText("{0:04}-{1:02}-{2:02}", date.year, date.month, date.day);
}

std::string formatMoment(Seconds instant)
{
    const std::string plain = formatInstant(instant);
    return formatDay(dateOf(instant)) + plain.substr(plain.find(' '));
}

std::string formatMonth(Date date)
{
    return fmt::format("{} {}", monthNames.at(date.month - 1).text(), date.year);
}

std::string formatShortMonth(Date date)
{
    return fmt::format("{} {}", shortMonthNames.at(date.month - 1).text(), date.year);
}

} // namespace corehour
