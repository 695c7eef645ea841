#pragma once

#include "models/scenario/plan/scenario.h"

namespace corehour::cluster {

/// The cluster-wide lines of slurm.conf.
std::string schedulingLines(const Scenario &scenario);

/// Whether a limit or a billing weight names GPUs, which Slurm must then be told to account for.
bool tracksGpus(const Scenario &scenario);

} // namespace corehour::cluster
