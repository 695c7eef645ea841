#pragma once

#include "models/analysis/comparison.h"
#include "models/analysis/text_table.h"

#include <array>

namespace corehour {

/// One of the reasons for which jobs run longer or shorter than recorded.
struct RunTimeReason {
    std::string heading;
    /// As it stands in a sentence.
    std::string phrase;
    double RunTimeEffect::*coreHours = nullptr;
};

std::array<RunTimeReason, 3> runTimeReasons();

/// For each option in which any run time changes: by how much, by job class and by reason. No rows if there is none.
TextTable runTimeTable(const Comparison &comparison);

/// How much longer or shorter the jobs run, and why. Empty if there is next to no change.
std::string runTimeFinding(const RunTimeEffect &effect);

} // namespace corehour
