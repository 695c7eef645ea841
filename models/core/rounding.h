#pragma once

#include "models/core/strings.h"

#include <fmt/core.h>

namespace corehour {

/// To so many significant digits, such that it prints with no more: 0.3, and never 0.30000000000000004.
inline double roundedToDigits(double number, int digits)
{
    return parseNumber<double>(fmt::format("{:.{}g}", number, digits)).value_or(number);
}

} // namespace corehour
