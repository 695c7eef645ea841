#pragma once

#include "models/core/schema.h"

namespace corehour {

/// Service units that pay for some jobs.
struct Budget {
    std::string id;
    std::string name;

    static const Schema &describe();
    bool operator==(const Budget &) const = default;
};

} // namespace corehour
