#pragma once

#include "models/core/error.h"
#include "models/formats/text/two_readings.h"
#include "models/workload/time_zone.h"

#include <string_view>

// Dates and times as Slurm, spreadsheets and scripts write them.

namespace corehour {

/// Of a date such as 03/02/2025.
enum class DateOrder : std::uint8_t { DayFirst, MonthFirst };

struct WrittenTime {
    /// Counted as if it were UTC.
    Seconds wallTime = 0;
    /// From UTC, where the text gives one.
    std::optional<Seconds> offset;
    /// The year comes last, after slashes or hyphens, so the day or the month may be first.
    bool needsOrder = false;

    /// The zone counts only where there is no offset.
    Seconds instantIn(const TimeZone &zone, Seconds notBefore = 0) const
    {
        return offset ? wallTime - *offset : zone.instantAt(wallTime, notBefore);
    }

    bool operator==(const WrittenTime &) const = default;
};

using TimeReadings = TwoReadings<WrittenTime, DateOrder>;

/// A date, as 2025-02-03, 2025/02/03, 03.02.2025, 2/3/25, "3 Feb 2025" or "Mon Feb 3 08:00:00 2025", with a time of day
/// and an offset or without.
TimeReadings parseWrittenTime(std::string_view text);

/// For where a few hours make no difference. Also takes 20260301, 2026-03, Mar 2026, what `date` prints, a count since
/// 1970 and a spreadsheet's day number.
TimeReadings parseRoughTime(std::string_view text);
/// The same, in this order or else the one that the text shows. Fails where that would be a guess.
Result<WrittenTime> readRoughTime(std::string_view text, std::optional<DateOrder> order);

/// Nothing but for a day from 1982 to 2099.
std::optional<Seconds> wallTimeOfSpreadsheetDay(double number);
/// Of seconds, milliseconds, microseconds or nanoseconds since 1970.
Seconds instantOfCount(double number);

} // namespace corehour
