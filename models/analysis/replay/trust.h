#pragma once

#include "models/analysis/replay/backtest.h"

namespace corehour {

enum class TrustGrade { Good, Fair, Poor };

/// How far predicted waits can be believed, on the measure by which options are ranked.
struct Trust {
    TrustGrade grade = TrustGrade::Poor;
    /// The replay's wait over the recorded one, less 1.
    double error = 0;
    /// Of the recorded wait: holds with no known cause, and what the replay misses.
    double unexplainedShare = 0;
    /// Of the replayed wait: those holds.
    double heldShare = 0;

    /// From the lesser to the greater of two cases: the unexplained wait stays as it is, or it shrinks like the rest.
    /// Both waits are replayed ones.
    std::pair<double, double> rangeOf(double predicted, double today) const;
};

/// Nothing where no job has both a recorded and a replayed start.
std::optional<Trust> trustIn(const Backtest &backtest, WaitMeasure measure);

} // namespace corehour
