#pragma once

#include "models/study/trial_runner.h"

namespace corehour {

/// The least and the most sustainable load that is looked for.
constexpr double leastLoad = 0.25;
constexpr double mostLoad = 8;

/// How one design does on some replicas. Each list has a value for each replica.
struct Evaluation {
    /// In seconds, by the measure of the wait target.
    std::vector<double> waits;
    /// The most demand, as a multiple of the history's, that stays within the target. Empty unless asked for.
    std::vector<double> loads;
    /// The mean over the replicas.
    double unrunnableShare = 0;
};

/// What the figures of a study stand for.
struct EvaluationBasis {
    Situation situation;
    ReplicaSource source;
    std::vector<Replica> replicas;
};

struct EvaluationOrder {
    Situation situation;
    std::vector<Replica> replicas;
    bool needsWait = true;
    bool needsLoad = false;
    /// The replicas from which the WaitScale is taken; the study's own if there are none.
    std::vector<Replica> yardstick;
};

/// Makes a design when it is needed, as there may be thousands.
using DesignSource = std::function<Scenario(std::size_t index)>;

/// Evaluates so many designs, on all cores.
Result<std::vector<Evaluation>> evaluate(TrialRunner &runner, std::size_t count, const DesignSource &designAt,
                                         const EvaluationOrder &order, const Progress &progress);

/// Resampling shifts the level of waits, so they are put on the scale of the history's replay: the baseline's mean
/// over the replicas becomes its wait on the history. Waits up to its longest scale with that; longer ones shift.
struct WaitScale {
    double meanOnReplicas = 0;
    double longestOnReplicas = 0;
    double onHistory = 0;

    double operator()(double wait) const;
};

/// The load at which the wait reaches the target, between leastLoad and mostLoad. Only loads on a fixed ladder are
/// tried, so that studies share their trials.
Result<double> findSustainableLoad(const std::function<Result<double>(double load)> &waitAt, double target);

} // namespace corehour
