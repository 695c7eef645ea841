#pragma once

#include "models/analysis/estimate.h"
#include "models/analysis/replay/period.h"
#include "models/scenario/plan/scenario.h"

namespace corehour {

/// The part of a history that a study runs, and the replicas into which it is cut to see how much its figures vary.
class Replicas
{
public:
    Replicas(const Period &scored, const Scenario &baseline);

    /// All of the history's, unless that is longer than the replicas together.
    const Period &period() const { return m_period; }
    /// The times of submission to simulate, with their warm-ups. Empty for the whole history.
    const std::vector<std::pair<Seconds, Seconds>> &spans() const { return m_spans; }
    /// Zero where the history is too short for ranges.
    std::size_t count() const { return m_count; }
    /// The time must lie in the period.
    std::size_t indexAt(Seconds time) const;

private:
    Period m_period;
    std::vector<std::pair<Seconds, Seconds>> m_spans;
    std::size_t m_count = 0;
};

/// A queue carries over from one replica into the next, and a short history has seldom seen its worst weeks. Ranges are
/// widened by these factors, so that they cover what they claim: see docs/accuracy.md. A figure that is read from a
/// curve of a few trials needs more.
constexpr double wideningOfWait = 1.25;
constexpr double wideningOfCurve = 1.42;

/// Takes a figure of the whole period, and then the same without each replica in turn. Gives a value for each replica
/// (the jackknife's), so that their mean is the figure and estimateOf() gives its range.
std::vector<double> valuesByReplica(std::span<const double> variants, double widening);

} // namespace corehour
