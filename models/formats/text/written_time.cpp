#include "models/formats/text/written_time.h"

#include "models/core/calendar.h"
#include "models/core/language.h"
#include "models/core/strings.h"
#include "models/core/typed_quantity.h"
#include "models/formats/slurm/slurm_values.h"
#include "models/formats/text/text_taking.h"

#include <algorithm>
#include <array>
#include <utility>

namespace corehour {
namespace {

bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool skip(std::string_view &text, char c)
{
    const bool found = text.starts_with(c);
    text.remove_prefix(found ? 1 : 0);
    return found;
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
        return WrittenTime{startOf(date) + m_timeOfDay.value_or(0), m_offset,
                           !m_namedMonth && !isYearFirst() && !m_hasDots};
    }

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
        if (number && skip(text, ':'))
            return takeClock(text, *number);
        if (!number || m_numberCount == m_numbers.size())
            return false;
        m_numbers[m_numberCount++] = *number;
        return true;
    }

    bool takeClock(std::string_view &text, int hours)
    {
        const auto minutes = takeNumber(text);
        const auto seconds = skip(text, ':') ? takeNumber(text) : 0;
        if (skip(text, '.'))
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
        const auto minutes = skip(text, ':') ? takeNumber(text) : 0;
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

} // namespace

std::optional<WrittenTime> parseWrittenTime(std::string_view text, DateOrder order)
{
    TimeScanner scanner;
    return scanner.scan(text) ? scanner.result(order) : std::nullopt;
}

std::optional<Seconds> parseWrittenDuration(std::string_view text)
{
    const PlainEnglish english;
    if (text.find(':') == std::string_view::npos)
        return text.find('-') == std::string_view::npos ? parseTypedDuration(text) : parseSlurmDuration(text);
    const std::size_t gap = text.rfind(' ');
    if (gap == std::string_view::npos)
        return parseSlurmDuration(text);
    const auto days = parseTypedDuration(text.substr(0, std::min(gap, text.find(','))));
    const auto clock = parseSlurmDuration(text.substr(gap + 1));
    return days && clock ? std::optional(*days + *clock) : std::nullopt;
}

} // namespace corehour
