#pragma once

#include "models/scenario/plan/scenario.h"
#include "models/workload/workload.h"

namespace corehour {

/// Settles from a history what the cluster's files leave open, and returns sentences on what was decided. Call it after
/// each import of either, with an empty workload where there is none. A second call changes nothing, and repeats only
/// the sentences that another history could overturn.
Names fitClusterToRecord(Scenario &scenario, const Workload &workload);

/// After that, fails if the reservations' time zone is still unknown and would change the replay.
Status checkTimeZoneIsSettled(const Scenario &scenario, const Workload &workload);

} // namespace corehour
