#pragma once

#include "models/formats/cluster/findings.h"
#include "models/formats/cluster/records.h"
#include "models/scenario/policy/scheduling.h"

namespace corehour::cluster {

/// The cluster-wide settings and the topology, laid over those given.
Scheduling importScheduling(Scheduling scheduling, const Records &records, Findings &findings);

} // namespace corehour::cluster
