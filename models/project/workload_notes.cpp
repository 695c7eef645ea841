#include "models/project/workload_notes.h"

#include "models/core/quantity_text.h"
#include "models/scenario/hardware/totals.h"

namespace corehour {
namespace {

double coreSecondsOf(const Workload &workload)
{
    double total = 0;
    for (JobIndex job = 0; job < workload.size(); ++job)
        total += static_cast<double>(workload.jobs.runTime[job]) * workload.requestOf(job).cores;
    return total;
}

} // namespace

Names notesOn(const Workload &workload, const Scenario &baseline)
{
    if (!workload.origin.recipeHash || workload.size() == 0)
        return workload.origin.notes;
    const Seconds weeks = divideRoundingUp(workload.jobs.submit.back() + 1 - workload.jobs.submit.front(), week);
    Names notes{userPlural("The jobs are generated, not recorded: {1} over {0} week.",
                           "The jobs are generated, not recorded: {1} over {0} weeks.", weeks,
                           formatCount(std::ssize(workload)))};
    if (const std::int64_t cores = totalsOf(baseline, baseline).schedulableCores; cores > 0) {
        const double load = coreSecondsOf(workload) / static_cast<double>(cores * weeks * week);
        notes.push_back(userPlural("They ask for {1} of the baseline's {0} core.",
                                   "They ask for {1} of the baseline's {0} cores.", cores, formatPercent(load)));
    }
    return notes;
}

} // namespace corehour
