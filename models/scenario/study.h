#pragma once

#include "models/core/schema.h"

namespace corehour {

/// The terms on which all options are compared.
struct Study {
    std::string title;
    std::string currency = "$";
    int firstYear = 2027;
    int years = 5;
    Seconds warmUp = week;

    static const Schema &describe();
    bool operator==(const Study &) const = default;
};

} // namespace corehour
