#include "models/formats/text/written_time.h"

#include "models/core/calendar.h"
#include "models/core/strings.h"
#include "models/formats/text/text_taking.h"
#include "models/formats/text/written_number.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace corehour {
namespace {

bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

std::optional<int> takeNumber(std::string_view &text)
{
    return parseNumber<int>(takeWhile(text, isDigit));
}

/// Takes a time of day, a date's numbers, a month's name and an offset in whatever order they come.
class TimeScanner
{
public:
    bool scan(std::string_view text)
    {
        while (!text.empty()) {
            if (!takePart(text))
                return false;
        }
        return true;
    }

    std::optional<WrittenTime> result(DateOrder order) const
    {
        if (m_numberCount != (m_namedMonth ? 2U : 3U))
            return std::nullopt;
        Date date = dateIn(order);
        if (date.year < 100)
            date.year += date.year < 70 ? 2000 : 1900;
        if (!isValid(date))
            return std::nullopt;
        return WrittenTime{startOf(date) + m_timeOfDay.value_or(0), m_offset, needsOrder()};
    }

    bool needsOrder() const { return !m_namedMonth && !isYearFirst() && !m_hasDots; }

private:
    bool takePart(std::string_view &text)
    {
        const char next = text.front();
        if (isDigit(next))
            return takeDigits(text);
        if (isLetter(next))
            return takeWord(takeWhile(text, isLetter));
        text.remove_prefix(1);
        if (m_timeOfDay && (next == '+' || next == '-'))
            return takeOffset(text, next == '+' ? 1 : -1);
        m_hasDots = m_hasDots || next == '.';
        return std::string_view("-/., ").find(next) != std::string_view::npos;
    }

    bool takeDigits(std::string_view &text)
    {
        const auto number = takeNumber(text);
        if (number && takePrefix(text, ":"))
            return takeClock(text, *number);
        if (!number || m_numberCount == m_numbers.size())
            return false;
        m_numbers[m_numberCount++] = *number;
        return true;
    }

    bool takeClock(std::string_view &text, int hours)
    {
        const auto minutes = takeNumber(text);
        const auto seconds = takePrefix(text, ":") ? takeNumber(text) : 0;
        if (takePrefix(text, "."))
            takeWhile(text, isDigit);
        if (m_timeOfDay || !minutes || !seconds || hours > 23 || *minutes > 59 || *seconds > 60)
            return false;
        m_timeOfDay = hours * hour + *minutes * minute + *seconds;
        return true;
    }

    bool takeOffset(std::string_view &text, int sign)
    {
        const bool isPacked = text.size() >= 4 && isDigit(text[2]);
        const auto number = takeNumber(text);
        const auto minutes = takePrefix(text, ":") ? takeNumber(text) : 0;
        if (!number || !minutes)
            return false;
        const Seconds size =
            isPacked ? *number / 100 * hour + *number % 100 * minute : *number * hour + *minutes * minute;
        m_offset = sign * size;
        return size < day;
    }

    bool takeWord(std::string_view word)
    {
        if (word == "T")
            return true;
        const std::string lower = lowerCased(word);
        if (lower == "z" || lower == "utc" || lower == "gmt") {
            m_offset = m_offset.value_or(0);
            return true;
        }
        if (m_timeOfDay && (lower == "am" || lower == "pm")) {
            m_timeOfDay = *m_timeOfDay % (12 * hour) + (lower == "pm" ? 12 * hour : 0);
            return true;
        }
        const std::string key = " " + lower.substr(0, 3) + " ";
        constexpr std::string_view months = " jan feb mar apr may jun jul aug sep oct nov dec ";
        if (const std::size_t at = months.find(key); at != std::string_view::npos)
            return !std::exchange(m_namedMonth, static_cast<int>(at / 4) + 1);
        return std::string_view(" mon tue wed thu fri sat sun ").find(key) != std::string_view::npos;
    }

    bool isYearFirst() const { return m_numbers[0] > 31; }

    Date dateIn(DateOrder order) const
    {
        const auto [first, second, third] = m_numbers;
        if (m_namedMonth)
            return isYearFirst() ? Date{first, *m_namedMonth, second} : Date{second, *m_namedMonth, first};
        if (isYearFirst())
            return {first, second, third};
        return m_hasDots || order == DateOrder::DayFirst ? Date{third, second, first} : Date{third, first, second};
    }

    std::array<int, 3> m_numbers{};
    std::size_t m_numberCount = 0;
    std::optional<int> m_namedMonth;
    bool m_hasDots = false;
    std::optional<Seconds> m_timeOfDay;
    std::optional<Seconds> m_offset;
};

TimeReadings timeOfNumber(std::string_view text, double number)
{
    if (text.size() == 8 && std::ranges::all_of(text, isDigit))
        return parseWrittenTime(fmt::format("{}-{}-{}", text.substr(0, 4), text.substr(4, 2), text.substr(6)));
    auto time = wallTimeOfSpreadsheetDay(number);
    if (number > 1e8 && instantOfCount(number) < 10'000'000'000 && !hasLostDigits(text, number))
        time = instantOfCount(number);
    return time ? TimeReadings{WrittenTime{*time}, WrittenTime{*time}} : TimeReadings();
}

std::string withoutZoneName(std::string_view text)
{
    std::vector<std::string> words = splitList(text, ' ');
    const auto clock =
        std::ranges::find_if(words, [](const std::string &word) { return word.find(':') != std::string::npos; });
    words.erase(std::remove_if(clock, words.end(),
                               [](const std::string &word) { return word.size() > 2 && word.ends_with('T'); }),
                words.end());
    return joined(words, " ");
}

} // namespace

TimeReadings parseWrittenTime(std::string_view text)
{
    TimeScanner scanner;
    if (!scanner.scan(text))
        return {};
    const auto dayFirst = scanner.result(DateOrder::DayFirst);
    return {dayFirst, scanner.needsOrder() ? scanner.result(DateOrder::MonthFirst) : dayFirst};
}

TimeReadings parseRoughTime(std::string_view text)
{
    if (const auto number = parseWrittenNumber(text).settled())
        return timeOfNumber(text, *number);
    if (const TimeReadings time = parseWrittenTime(withoutZoneName(text)))
        return time;
    if (text.size() == 7 && text[4] == '-')
        return parseWrittenTime(std::string(text) + "-01");
    const bool isMonth =
        text.size() > 4 && !isDigit(text.front()) && std::ranges::all_of(text.substr(text.size() - 4), isDigit);
    return isMonth ? parseWrittenTime("1 " + std::string(text)) : TimeReadings();
}

Result<WrittenTime> readRoughTime(std::string_view text, std::optional<DateOrder> order)
{
    const TimeReadings readings = parseRoughTime(text);
    if (const auto time = order ? readings.under(*order) : readings.settled())
        return *time;
    return fail(readings.isAmbiguous()
                    ? userText("In “{}” the day or the month may come first. Choose the order of dates.", text)
                    : userText("“{}” is not a date such as 2026-03-01.", text));
}

std::optional<Seconds> wallTimeOfSpreadsheetDay(double number)
{
    constexpr double dayOf1970 = 25'569;
    return number >= 30'000 && number < 73'000 ? std::optional<Seconds>(std::llround((number - dayOf1970) * day))
                                               : std::nullopt;
}

Seconds instantOfCount(double number)
{
    for (int step = 0; step < 3 && number > 1e11; ++step)
        number /= 1000;
    return std::llround(std::clamp(number, -1e11, 1e11));
}

} // namespace corehour
