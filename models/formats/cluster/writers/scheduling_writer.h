#pragma once

#include "models/scenario/plan/scenario.h"

namespace corehour::cluster {

/// The cluster-wide lines of slurm.conf.
std::string schedulingLines(const Scenario &scenario);

/// From Slurm 24.05, select/linear is fatal beside a tree of switches, so each partition must give whole nodes instead.
bool needsExclusivePartitions(const Scheduling &scheduling);

/// Whether a limit or a weight names GPUs, which Slurm must then be told to account for.
bool tracksGpus(const Scenario &scenario);

} // namespace corehour::cluster
