#pragma once

#include "models/study/trial_runner.h"
#include "models/study/wait_curve.h"

namespace corehour {

/// What the trials show of a design between two turning points.
struct StageCurves {
    /// By pool, and then as Readings are.
    std::vector<std::vector<WaitCurve>> pools;
    double unrunnableShare = 0;
    PoolCapacity::Supply supply;
    /// Whether any enter service as it begins.
    bool bringsNodes = false;
};

/// Runs the few trials that show where each pool's wait reaches its target. One trial serves all pools, each at the
/// load that its curve so far points to. The stage is a place among the design's turningPoints().
Result<StageCurves> studyStage(TrialRunner &runner, const Scenario &design, std::size_t stage,
                               const std::stop_token &stop);

} // namespace corehour
