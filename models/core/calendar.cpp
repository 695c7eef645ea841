#include "models/core/calendar.h"

#include "models/core/strings.h"

#include <fmt/core.h>

#include <chrono>

namespace corehour {
namespace {

std::chrono::year_month_day toChrono(Date date)
{
    return std::chrono::year(date.year) / date.month / date.day;
}

std::chrono::sys_days dayOf(Seconds instant)
{
    return std::chrono::floor<std::chrono::days>(std::chrono::sys_seconds(std::chrono::seconds(instant)));
}

std::optional<Seconds> parseTimeOfDay(std::string_view text)
{
    const auto parts = split(text, ':');
    if (parts.size() < 2 || parts.size() > 3)
        return std::nullopt;
    Seconds time = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const auto number = i < parts.size() ? parseNumber<int>(parts[i]) : 0;
        if (!number || *number < 0 || *number >= (i == 0 ? 24 : 60))
            return std::nullopt;
        time = time * 60 + *number;
    }
    return time;
}

} // namespace

bool isValid(Date date)
{
    // std::chrono keeps months and days in a byte, so large ones would wrap around before ok() saw them.
    return date.year >= 1900 && date.year <= 9999 && date.month >= 1 && date.month <= 12 && date.day >= 1
           && date.day <= 31 && toChrono(date).ok();
}

Seconds startOf(Date date)
{
    return std::chrono::sys_days(toChrono(date)).time_since_epoch().count() * day;
}

Date dateOf(Seconds instant)
{
    const std::chrono::year_month_day date(dayOf(instant));
    return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
            static_cast<int>(static_cast<unsigned>(date.day()))};
}

int weekdayOf(Seconds instant)
{
    return static_cast<int>(std::chrono::weekday(dayOf(instant)).iso_encoding()) - 1;
}

std::string formatDate(Date date)
{
    return fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day);
}

std::optional<Date> parseDate(std::string_view text)
{
    const auto parts = split(trimmed(text), '-');
    if (parts.size() != 3)
        return std::nullopt;
    const Date date{parseNumber<int>(parts[0]).value_or(0), parseNumber<int>(parts[1]).value_or(0),
                    parseNumber<int>(parts[2]).value_or(0)};
    return isValid(date) ? std::optional(date) : std::nullopt;
}

std::string formatInstant(Seconds instant)
{
    const Date date = dateOf(instant);
    const Seconds time = instant - startOf(date);
    return fmt::format("{} {:02}:{:02}:{:02}", formatDate(date), time / hour, time % hour / minute, time % minute);
}

std::optional<Seconds> parseInstant(std::string_view text)
{
    text = trimmed(text);
    const std::size_t gap = text.find_first_of(" T");
    const auto date = parseDate(text.substr(0, gap));
    const auto time = gap == std::string_view::npos ? 0 : parseTimeOfDay(trimmed(text.substr(gap + 1)));
    if (!date || !time)
        return std::nullopt;
    return startOf(*date) + *time;
}

} // namespace corehour
