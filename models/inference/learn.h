#pragma once

#include "models/core/progress.h"
#include "models/scenario/plan/plan.h"
#include "models/workload/workload.h"

namespace corehour {

/// Works out from the recorded starts what the files do not state, and adds it to the baseline and the jobs. The
/// baseline must be one that can be simulated. It takes up to four replays. After a failure both are to be thrown away.
Status learnFromRecord(Plan &plan, Workload &jobs, const Progress &progress = {});

/// These take back what was learned. What the user has added, corrected or switched off stays.
void forgetLearned(Plan &plan);
void forgetLearned(Workload &jobs);

} // namespace corehour
