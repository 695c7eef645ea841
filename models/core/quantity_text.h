#pragma once

#include "models/core/money.h"
#include "models/core/units.h"

#include <optional>
#include <string>
#include <string_view>

// Quantities as people read and type them.

namespace corehour {

/// As 22,472.
std::string formatCount(std::int64_t count);
/// With thousands grouped and a fixed number of decimals.
std::string formatFixed(double number, int decimals);
/// Rounded to so many significant digits, never with an exponent: 0.0123, 45.7, 12,300.
std::string formatSignificant(double number, int digits = 3);
/// A share of 1 as a whole percentage, or as "<1%" or ">99%" where rounding would hide that it is neither 0 nor 1.
std::string formatPercent(double share);
/// Cents appear only when there are some.
std::string formatMoney(Money money);
/// A currency sign goes before the amount, a code such as CHF with a space.
std::string withCurrency(std::string_view amount, std::string_view currency);

/// Exact, in the largest unit that divides it: "14 days", "90 min".
std::string formatDuration(Seconds duration);
/// To two digits, for results: "3.4 h".
std::string formatRoughDuration(double seconds);
/// Exact, in the largest unit that divides it: "256 GiB", "4000 MiB".
std::string formatMemory(Mebibytes memory);
/// To three digits, for totals: "1.25 TiB".
std::string formatRoughMemory(Mebibytes memory);

/// A finite number whose thousands may be grouped with commas. Any other comma is refused, as it may be a decimal one.
std::optional<double> parseTypedNumber(std::string_view text);
/// "14 days", "1.5h", "2h 30min", "3-00:00:00" or "08:00:00". Only zero may go without a unit.
std::optional<Seconds> parseTypedDuration(std::string_view text);
/// "256 GB", "1.5T" or "4000 MiB", all in powers of two as in Slurm. Only zero may go without a unit.
std::optional<Mebibytes> parseTypedMemory(std::string_view text);

} // namespace corehour
