#pragma once

#include "models/analysis/study/appraisal.h"
#include "models/analysis/study/growth.h"
#include "models/scenario/plan/plan.h"

namespace corehour {

struct OptionAssessment {
    /// Its wait and its sustainable load in the situation that is judged.
    Appraisal appraisal;
    /// Through the whole horizon.
    std::vector<Stage> stages;
};

/// What the replicas show of each option. No price affects it.
struct Assessment {
    Situation situation;
    ReplicaSource source;
    std::vector<Replica> replicas;
    /// The baseline first.
    std::vector<OptionAssessment> options;
};

Situation situationToJudge(std::span<const Design> designs);

/// Runs one design on the replicas, in that situation and at each of its turning points.
Result<OptionAssessment> assessOption(TrialRunner &runner, const Scenario &design, const Situation &situation,
                                      const std::vector<Replica> &replicas, const Progress &progress);

Result<Assessment> assess(TrialRunner &runner, std::span<const Design> designs, const Progress &progress = {});

} // namespace corehour
