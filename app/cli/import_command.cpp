#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/project/import_text.h"
#include "models/project/results.h"
#include "models/project/site_import.h"
#include "models/scenario/plan/provenance.h"
#include "models/sections/design/design_tables.h"
#include "models/sections/design/workload_text.h"
#include "models/sections/outlines.h"
#include "models/sections/sections.h"

namespace corehour::cli {
namespace {

struct ImportArguments {
    std::string project;
    Names files;
    HistoryOptions history;
    bool useLogMachine = false;
};

void printCluster(const Plan &plan)
{
    printTable(hardwareTable(plan.baseline));
    printLine();
    printTable(partitionTable(plan.baseline));
    printLine();
    std::ranges::for_each(clusterRemarks(plan), printLine);
}

void printWhatHistoryDecided(const Plan &plan, const Names &oldNotes)
{
    for (const std::string &note : plan.importNotes) {
        if (std::ranges::count(oldNotes, note) == 0)
            printLine(note);
    }
    std::ranges::for_each(pseudonymWarnings(plan), printWarning);
}

void printHistory(const Reconciliation &reconciliation, const Names &files)
{
    printTable(reconciliationTable(reconciliation, files));
    printLine();
    printTable(monthlyUsageTable(reconciliation));
    printLine();
    std::ranges::for_each(reconciliation.assumptions, printLine);
}

void printFit(const Workload &jobs, const Scenario &baseline)
{
    std::ranges::for_each(notesOnRecord(jobs), printLine);
    if (const std::string warning = gpuWarning(jobs, baseline); !warning.empty())
        printWarning(warning);
}

void printWhatWasLearned(const Project &project)
{
    if (!project.plan.baseline.inferred.isLearned)
        return;
    printLine();
    sectionsFor({project}, {outlineOf(View::AfterImport)}, terminalProgress()).map(printSections);
}

Status takeImport(Project &project, const SiteImport &import, bool useLogMachine)
{
    const std::string replaced = replacedHistoryNote(project, import);
    const auto learn = [](Project imported) { return learned(std::move(imported), terminalProgress()); };
    return withImport(project, import, useLogMachine).and_then(learn).map([&](Project imported) {
        const Names oldNotes = project.plan.importNotes;
        project = std::move(imported);
        if (!replaced.empty())
            printWarning(replaced);
        if (import.cluster)
            printCluster(project.plan);
        else
            printWhatHistoryDecided(project.plan, oldNotes);
        if (import.reconciliation)
            printHistory(*import.reconciliation, import.workload.jobs->origin.files);
        if (project.workload.jobs)
            printFit(*project.workload.jobs, project.plan.baseline);
        if (const Source *growth = sourceOf(project.plan, baselineId, "demand.middleGrowth");
            growth && import.workload.jobs)
            printLine(growth->note);
        printWhatWasLearned(project);
        std::ranges::for_each(import.warnings, printWarning);
    });
}

Status importFiles(const ImportArguments &arguments)
{
    return changeProject(arguments.project, [&arguments](Project &project) {
        return readSiteImport(arguments.files, arguments.history, terminalProgress())
            .and_then([&](const SiteImport &import) { return takeImport(project, import, arguments.useLogMachine); });
    });
}

Status generateJobs(const ProjectArguments &arguments)
{
    return changeProject(arguments.project, [](Project &project) {
        return currentWorkload({.plan = project.plan}, terminalProgress()).map([&project](SharedWorkload workload) {
            std::ranges::for_each(notesOn(*workload.jobs, project.plan.baseline), printLine);
            project.workload = std::move(workload);
        });
    });
}

} // namespace

Command importCommand()
{
    const auto given = std::make_shared<ImportArguments>();
    return {.name = "import",
            .summary = "Read a site's configuration or job history into a project",
            .examples = {"site.corehour slurm.conf sacct.txt.gz"},
            .arguments = withHistoryOptions(
                {projectFile(given->project),
                 siteFiles(given->files),
                 {"--log-machine", "", "Replace the nodes with those of an SWF log's header", &given->useLogMachine}},
                given->history),
            .run = [given] { return importFiles(*given); }};
}

Command generateCommand()
{
    const auto given = std::make_shared<ProjectArguments>();
    return {.name = "generate",
            .summary = "Replace the jobs with generated ones, sized on the baseline",
            .arguments = {projectFile(given->project)},
            .run = [given] { return generateJobs(*given); }};
}

} // namespace corehour::cli
