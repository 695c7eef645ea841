#pragma once

#include "models/scenario/policy/inferred.h"
#include "models/workload/workload.h"

namespace corehour {

/// Until when the job's delay holds it, before it may arrive. Its submission where it has none.
inline Seconds endOfHold(const Workload &workload, JobIndex job, const Inferred &inferred)
{
    const Delay *delay = workload.delayOf(job);
    const bool isHeld =
        delay
        && (delay->follows ? !inferred.usesChains && delay->isStated != 0 : inferred.usesHolds || delay->isStated != 0);
    return workload.jobs.submit[job] + (isHeld ? delay->hold : 0);
}

} // namespace corehour
