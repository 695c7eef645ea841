#pragma once

#include "models/core/calendar.h"
#include "models/core/money.h"
#include "models/core/units.h"

#include <optional>
#include <string>
#include <string_view>

// Quantities as people read them, in the current language. The examples are English.

namespace corehour {

/// As 22,472.
std::string formatCount(std::int64_t count);
/// With thousands grouped and a fixed number of decimals.
std::string formatFixed(double number, int decimals);
/// Rounded to so many significant digits, never with an exponent: 0.0123, 45.7, 12,300.
std::string formatSignificant(double number, int digits = 3);
/// With all the digits that tell it from its neighbours, and no groups: 0.125, 1500.
std::string formatExact(double number);
/// A share of 1 as a whole percentage, or as "<1%" or ">99%" where rounding would hide that it is neither 0 nor 1.
std::string formatPercent(double share);
/// Cents appear only when there are some.
std::string formatMoney(Money money);
/// As $1,200 or CHF 1,200.
std::string withCurrency(std::string_view amount, std::string_view currency);

/// Exact, in the largest unit that divides it: "14 days", "90 min".
std::string formatDuration(Seconds duration);
/// To two digits, for results: "3.4 h".
std::string formatRoughDuration(double seconds);
/// Exact, in the largest unit that divides it: "256 GiB", "4000 MiB".
std::string formatMemory(Mebibytes memory);
/// To three digits, for totals: "1.25 TiB".
std::string formatRoughMemory(Mebibytes memory);

/// As 2026-03-01.
std::string formatDay(Date date);
/// As 2026-03-01 14:30:00, in UTC.
std::string formatMoment(Seconds instant);
/// As March 2026.
std::string formatMonth(Date date);
/// As Mar 2026.
std::string formatShortMonth(Date date);

} // namespace corehour
