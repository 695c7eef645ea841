#pragma once

#include "models/core/units.h"

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace corehour {

struct Date {
    int year = 1970;
    int month = 1;
    int day = 1;

    auto operator<=>(const Date &) const = default;
};

bool isValid(Date date);

/// Midnight UTC. The date must be valid.
Seconds startOf(Date date);
Date dateOf(Seconds instant);

/// 0 for Monday.
int weekdayOf(Seconds instant);

/// As 2026-03-01.
std::string formatDate(Date date);
std::optional<Date> parseDate(std::string_view text);

/// As 2026-03-01 14:30:00, in UTC. Seconds, or the whole time of day, may be left out when typing.
std::string formatInstant(Seconds instant);
std::optional<Seconds> parseInstant(std::string_view text);

} // namespace corehour
