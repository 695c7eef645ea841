#pragma once

#include "models/project/extras.h"

namespace corehour::test {

/// Twelve CPU nodes at $1,000, one large-memory node at $2,000 and two GPU nodes at $4,000, all of 16 cores, in one
/// partition under EASY. A budget of $12,000 may buy more of each. The generator's shares set what the jobs lack.
Plan mixedSite(double cpuShare, double memoryShare, double gpuShare, double loadPercent);

/// With its history replayed.
Project simulated(Plan plan);
Project simulated(Plan plan, Workload workload);

/// With the replicas.
Results evaluated(const Project &project);

/// For six weeks, four users each submit a one-core job of an hour, every two hours: two cores' worth of work.
Workload clockwork();
/// One-core nodes for it.
Plan clockworkSite(int cores);

/// Named as “gpu-2”.
Option adding(const std::string &group, std::int64_t nodes);

} // namespace corehour::test
