#pragma once

#include "models/project/project.h"
#include "models/scenario/plan/problems.h"

namespace corehour {

/// For each step of the work (the site, the needs, the options and the decision): what it still lacks, in a few words.
/// Empty for one that is done.
Names missingInSteps(const Project &project, std::span<const Problem> problems, bool isFullyRun);

} // namespace corehour
