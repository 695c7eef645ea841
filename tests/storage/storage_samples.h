#pragma once

#include "models/scenario/storage/storage.h"

#include <QtGlobal>

#include <cmath>

namespace corehour::test {

constexpr DataLife neverRead{.rereadDays = {}};

/// Within that share of the expected value; logs both where they are not.
inline bool isRelativelyNear(double actual, double expected, double tolerance = 1e-9)
{
    const bool near = std::abs(actual - expected) <= tolerance * std::abs(expected) + 1e-9;
    if (!near)
        qWarning("%.10g is not near %.10g", actual, expected);
    return near;
}

} // namespace corehour::test
