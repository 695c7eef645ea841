#pragma once

#include "models/study/evaluation.h"
#include "models/study/growth.h"

namespace corehour {

/// A design's wait and sustainable load in the situation that is judged, and how it fares through the horizon.
struct HorizonEvaluation : Evaluation {
    std::vector<Stage> stages;
    /// In the order of growthCases.
    std::array<Breach, growthCases.size()> breaches;

    const Breach &breachUnder(Growth growth) const { return breaches.at(static_cast<std::size_t>(growth)); }
};

/// What the replicas show of each option. No price affects it.
struct PlanEvaluation {
    EvaluationBasis basis;
    /// The baseline first.
    std::vector<HorizonEvaluation> options;

    /// These two are against the baseline's. The gain is a share of its load.
    Estimate waitChangeOf(std::size_t option) const;
    Estimate loadGainOf(std::size_t option) const;
};

Situation situationToJudge(std::span<const Design> designs);

/// Runs one design on the replicas, in that situation and at each of its turning points.
Result<HorizonEvaluation> evaluateOverHorizon(TrialRunner &runner, const Scenario &design, const Situation &situation,
                                              const std::vector<Replica> &replicas, const Progress &progress);

Result<PlanEvaluation> evaluatePlan(TrialRunner &runner, std::span<const Design> designs,
                                    const Progress &progress = {});

} // namespace corehour
