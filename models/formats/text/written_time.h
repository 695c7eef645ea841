#pragma once

#include "models/core/units.h"

#include <optional>
#include <string_view>

// Dates, times and durations as Slurm, spreadsheets and scripts write them.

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
};

/// A date, as 2025-02-03, 2025/02/03, 03.02.2025, 2/3/25, "3 Feb 2025" or "Mon Feb 3 08:00:00 2025", with a time of day
/// and an offset or without.
std::optional<WrittenTime> parseWrittenTime(std::string_view text, DateOrder order);

/// As Slurm writes it, or as "2 days 05:00:00" or "1h 30min". A bare number is not one.
std::optional<Seconds> parseWrittenDuration(std::string_view text);

} // namespace corehour
