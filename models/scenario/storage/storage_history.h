#pragma once

#include "models/core/error.h"
#include "models/core/units.h"

#include <vector>

namespace corehour {

/// How full one file system has been.
struct FullnessHistory {
    struct Sample {
        Seconds at = 0;
        /// In TB, or as a share of 1.
        double used = 0;
    };

    /// Empty where the file names none.
    std::string name;
    bool isInShares = false;
    /// In the order of time, and no two at the same one.
    std::vector<Sample> samples;
    /// These two are as last seen.
    std::optional<double> sizeTb;
    std::optional<double> files;
};

struct FullnessTrend {
    /// Between the purges, in the history's unit. Negative for a file system that is being emptied.
    double risePerDay = 0;
    int purges = 0;
    /// Of what each purge leaves; zero with fewer than two.
    double floorRisePerDay = 0;
};

/// A fall counts as a purge if it is over 1% of what was held, and far outside the scatter of the rises. The rise is
/// the one slope that best fits all the stretches between purges. Fails if no stretch spans a day.
Result<FullnessTrend> trendOf(const FullnessHistory &history);

} // namespace corehour
