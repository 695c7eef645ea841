#include "models/project/site_import.h"

#include "models/scenario/provenance.h"
#include "models/scenario/totals.h"

namespace corehour {
namespace {

void adoptMachine(Plan &plan, Scenario machine)
{
    Scenario &baseline = plan.baseline;
    baseline.nodeTypes = std::move(machine.nodeTypes);
    baseline.groups = std::move(machine.groups);
    baseline.partitions = std::move(machine.partitions);
    baseline.scheduling = std::move(machine.scheduling);
    for (const char *replaced : {"nodeTypes", "groups", "partitions", "scheduling"})
        forgetSources(plan, replaced);
}

} // namespace

Project withSiteFiles(Project project, SiteFiles files, LogMachine logMachine)
{
    const Scenario &baseline = project.plan.baseline;
    if (files.history) {
        const bool hasNodes = totalsOf(baseline, baseline).nodes > 0;
        if (files.history->machine
            && (logMachine == LogMachine::Always || (logMachine == LogMachine::IfNoNodes && !hasNodes)))
            adoptMachine(project.plan, std::move(*files.history->machine));
        project.workload = SharedWorkload(std::move(files.history->workload));
    }
    return project;
}

} // namespace corehour
