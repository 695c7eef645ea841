#pragma once

#include "models/analysis/study/appraisal.h"

namespace corehour {

// Words that the assessment, the search and the sweep share.

/// As "Wait, weighted by core-hours".
std::string waitLabel(WaitMeasure measure);
/// As "1.24 ± 0.05 ×", or "over 8 ×" at the end of the range that is tried.
std::string loadText(std::span<const double> loads);
/// A share of the work, or "none".
std::string unrunnableText(const Appraisal &appraisal);
/// Which day, which demand and which replicas the figures stand for.
std::string basisText(const Situation &situation, ReplicaSource source, std::span<const Replica> replicas,
                      const Scenario &baseline);

} // namespace corehour
