#pragma once

#include "models/core/calendar.h"
#include "models/core/units.h"

#include <optional>
#include <string>
#include <string_view>

// Quantities as people type them, in the current language.

namespace corehour {

/// Nothing unless every group but the first has three digits or, in the middle and as in India, two.
std::optional<std::string> withoutGroups(std::string_view whole, std::string_view mark, bool mayBeByTwos = false);
/// Spelt with a decimal point and no groups. The language's own marks come first. A decimal point is taken too, where
/// it cannot be the mark between thousands; a comma that fits neither is refused.
std::optional<std::string> plainSpelling(std::string_view typedNumber);
/// A finite number, spelt as plainSpelling() allows.
std::optional<double> parseTypedNumber(std::string_view text);
/// [days-]hours:minutes:seconds. As in Slurm, fewer numbers begin with hours after days, and else with minutes.
std::optional<Seconds> parseClockDuration(std::string_view text);
/// "14 days", "1.5h", "2h 30min", "3-00:00:00" or "08:00:00". Only zero may go without a unit.
std::optional<Seconds> parseTypedDuration(std::string_view text);
/// "256 GB", "1.5T" or "4000 MiB", all in powers of two as in Slurm. Only zero may go without a unit.
std::optional<Mebibytes> parseTypedMemory(std::string_view text);
/// A size, a data rate, a power or a time typed in another unit of its kind, as "1.5 PB" for a `unit` of "TB".
/// Here a TB is 10^12 bytes, and a TiB 2^40.
std::optional<double> parseInOtherUnit(std::string_view text, std::string_view unit);
/// 2026-03-01 or 1.3.2026. Slashes are refused, as the order of day and month would be a guess.
std::optional<Date> parseTypedDay(std::string_view text);
/// A day, and perhaps a time of day in UTC.
std::optional<Seconds> parseTypedMoment(std::string_view text);

} // namespace corehour
