#pragma once

#include "models/scenario/plan/plan.h"
#include "models/study/evaluation.h"

namespace corehour {

/// What the trials show of each option. No price affects it.
struct PlanEvaluation {
    EvaluationBasis basis;
    /// The baseline first.
    std::vector<Evaluation> options;

    /// These two are against the baseline's. The gain is a share of its load.
    Estimate waitChangeOf(std::size_t option) const;
    Estimate loadGainOf(std::size_t option) const;
};

Situation situationToShow(const TrialRunner &runner, std::span<const Design> designs);

Result<PlanEvaluation> evaluatePlan(TrialRunner &runner, std::span<const Design> designs,
                                    const Progress &progress = {});

} // namespace corehour
