#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/project_access.h"
#include "models/analysis/design_tables.h"
#include "models/project/run.h"
#include "models/project/site_import.h"

namespace corehour::cli {
namespace {

void printCluster(const Plan &plan)
{
    printTable(hardwareTable(plan.baseline));
    printLine();
    printTable(partitionTable(plan.baseline));
    printLine();
    std::ranges::for_each(clusterRemarks(plan), printLine);
}

void printHistory(const Reconciliation &reconciliation, const Names &files)
{
    printTable(reconciliationTable(reconciliation, files));
    printLine();
    printTable(monthlyUsageTable(reconciliation));
    printLine();
    std::ranges::for_each(reconciliation.assumptions, printLine);
}

} // namespace

Status importFiles(const ImportArguments &arguments)
{
    return changeProject(arguments.project, [&arguments](Project &project) {
        return readSiteImport(arguments.files, arguments.history, terminalProgress())
            .map([&](const SiteImport &import) {
                if (const std::string replaced = replacedHistoryNote(project, import); !replaced.empty())
                    printWarning(replaced);
                project = withImport(std::move(project), import, arguments.useLogMachine);
                if (import.cluster)
                    printCluster(project.plan);
                else
                    std::ranges::for_each(pseudonymWarnings(project.plan), printWarning);
                if (import.reconciliation)
                    printHistory(*import.reconciliation, import.workload.jobs->origin.files);
            });
    });
}

Status generateJobs(const ProjectArguments &arguments)
{
    return changeProject(arguments.project, [](Project &project) {
        return currentWorkload({.plan = project.plan}, terminalProgress()).map([&project](SharedWorkload workload) {
            std::ranges::for_each(workload.jobs->origin.notes, printLine);
            project.workload = std::move(workload);
        });
    });
}

} // namespace corehour::cli
