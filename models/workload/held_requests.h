#pragma once

#include "models/scenario/plan/scenario.h"
#include "models/workload/workload.h"

namespace corehour {

/// Makes each job hold what the record says that it was given, and keeps the reason as its request, so that it also
/// lands rightly on other hardware: whole nodes, all of a node's memory, or else the larger amount itself. What the
/// site's own rules explain, as whole cores do, is left to them.
///
/// The record shows how large the nodes are in a partition that the site lacks. It starts from the requests as they
/// were read, so it can be done again when the site is better known.
Workload withHeldRequests(Workload workload, const Scenario &site);

/// How many jobs withHeldRequests() has changed, by how.
struct HeldRequestCounts {
    std::int64_t wholeNodes = 0;
    std::int64_t allMemory = 0;
    std::int64_t otherAmounts = 0;
};

HeldRequestCounts countHeldRequests(const Workload &workload);

} // namespace corehour
