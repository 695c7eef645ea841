#pragma once

#include "models/core/error.h"

#include <cstdint>

namespace corehour {

struct FatTree {
    std::int64_t leaf = 0;
    std::int64_t spine = 0;
    std::int64_t core = 0;
    /// The links that cross when the endpoints are split into two halves.
    double bisectionLinks = 0;

    std::int64_t switches() const { return leaf + spine + core; }
};

/// The tree of fewest levels, up to three, that connects the endpoints. Fails if three are too few.
Result<FatTree> sizeFatTree(std::int64_t endpoints, std::int64_t ports, double blocking);

} // namespace corehour
