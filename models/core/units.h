#pragma once

#include <cstdint>

namespace corehour {

/// A length of time, or an instant counted from 1970-01-01 UTC.
using Seconds = std::int64_t;
constexpr Seconds minute = 60;
constexpr Seconds hour = 60 * minute;
constexpr Seconds day = 24 * hour;
constexpr Seconds week = 7 * day;
constexpr Seconds year = 365 * day;

using Mebibytes = std::int64_t;
constexpr Mebibytes gibibyte = 1024;
constexpr Mebibytes tebibyte = 1024 * gibibyte;

constexpr double toHours(Seconds seconds)
{
    return static_cast<double>(seconds) / static_cast<double>(hour);
}

constexpr double toDays(Seconds seconds)
{
    return static_cast<double>(seconds) / static_cast<double>(day);
}

/// Both numbers must be positive, or the dividend zero.
template <typename Integer>
constexpr Integer divideRoundingUp(Integer dividend, Integer divisor)
{
    return (dividend + divisor - 1) / divisor;
}

} // namespace corehour
