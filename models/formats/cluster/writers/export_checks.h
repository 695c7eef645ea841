#pragma once

#include "models/scenario/hardware/node_layout.h"

namespace corehour::cluster {

/// Passes only names that mean nothing to Slurm's parser or to a shell, so that the writers need no quoting.
Status checkExportable(const Scenario &scenario, const NodeLayout &layout);

} // namespace corehour::cluster
