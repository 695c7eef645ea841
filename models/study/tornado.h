#pragma once

#include "models/analysis/comparison.h"
#include "models/study/trial_runner.h"

namespace corehour {

/// Each assumption is moved by this share, down and up.
constexpr double tornadoStep = 0.2;

/// How a figure changes when one assumption is lower, and when it is higher.
struct Swing {
    /// Of the field; empty for the demand.
    std::string path;
    double whenLower = 0;
    double whenHigher = 0;
};

// Both give the widest swings first, a dozen at most, and none that changes nothing.

/// Of the option's whole-life cost, for every price, rate and power figure. It needs no simulation.
std::vector<Swing> costSwings(const Outcome &outcome, const Scenario &baseline);

/// Of the design's wait in seconds, for the demand, the speed of the nodes that it adds, the job classes'
/// communication, and the bandwidth of storage.
Result<std::vector<Swing>> waitSwings(TrialRunner &runner, const Scenario &design, const Situation &situation,
                                      const Progress &progress = {});

} // namespace corehour
