#include "models/project/site_import.h"

#include "models/core/field_path.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/formats/history/pseudonyms.h"
#include "models/scenario/provenance.h"
#include "models/scenario/totals.h"

namespace corehour {
namespace {

Scenario withMachine(Scenario baseline, const Scenario &machine)
{
    baseline.nodeTypes = machine.nodeTypes;
    baseline.groups = machine.groups;
    baseline.partitions = machine.partitions;
    baseline.scheduling = machine.scheduling;
    return baseline;
}

/// A blank cluster comes with a type to fill in, which is only clutter beside a site's own.
void dropPlaceholderTypes(Scenario &scenario)
{
    std::erase_if(scenario.nodeTypes, [&scenario](const NodeType &type) {
        return !type.price && std::ranges::count(scenario.groups, type.id, &NodeGroup::type) == 0;
    });
}

void replaceOlderNames(Project &project, bool inWorkload)
{
    applyPseudonyms(project.plan.baseline);
    if (inWorkload && project.workload.jobs && !project.workload.jobs->origin.recipeHash) {
        Workload workload = *project.workload.jobs;
        applyPseudonyms(workload);
        project.workload = SharedWorkload(std::move(workload));
    }
}

/// A value that the import replaces no longer comes from its old source.
void replaceBaseline(Plan &plan, Scenario baseline, Names notes)
{
    for (const Source &source : std::vector(plan.sources)) {
        for (const std::string &path : source.paths) {
            const auto before = locate(plan.baseline, path);
            const auto after = locate(baseline, path);
            if (before && before->member->holdsValue() && (!after || after->value() != before->value()))
                forgetSources(plan, path);
        }
    }
    plan.baseline = std::move(baseline);
    plan.importNotes = std::move(notes);
}

} // namespace

Result<SiteImport> readSiteImport(std::span<const std::string> paths, const HistoryOptions &options,
                                  const Progress &progress)
{
    return readSiteFiles(paths, options, progress).map([&options](SiteFiles files) {
        SiteImport import{.cluster = std::move(files.cluster), .pseudonyms = options.pseudonyms};
        if (files.history) {
            import.logMachine = std::move(files.history->machine);
            import.workload = SharedWorkload(std::move(files.history->workload));
            import.reconciliation = std::move(files.history->reconciliation);
        }
        return import;
    });
}

Project withImport(Project project, const SiteImport &import, bool useLogMachine)
{
    const Scenario &baseline = project.plan.baseline;
    const bool hadNodes = totalsOf(baseline, baseline).nodes > 0;
    if (import.cluster) {
        Scenario updated = withImportedCluster(baseline, *import.cluster);
        if (!hadNodes)
            dropPlaceholderTypes(updated);
        replaceBaseline(project.plan, std::move(updated), notesOnUpdate(baseline, *import.cluster));
    } else if (import.logMachine && (useLogMachine || !hadNodes)) {
        replaceBaseline(project.plan, withMachine(baseline, *import.logMachine),
                        {userText("The cluster is the one in the log's header, as one-core nodes.")});
    }
    if (import.workload.jobs)
        project.workload = import.workload;
    if (import.pseudonyms)
        replaceOlderNames(project, !import.workload.jobs);
    return project;
}

TextTable reconciliationTable(const Reconciliation &reconciliation, const Names &files)
{
    TextTable table{.headings = {userText("Rows"), userText("Where"), userText("Count")}, .wordColumns = 2};
    table.add({userText("Rows read"), "", formatCount(reconciliation.rowsRead)}, TextTable::RowStyle::Total);
    table.add({userText("Kept: jobs that ran"), "", formatCount(reconciliation.jobs)});
    if (reconciliation.jobsThatGaveUp > 0)
        table.add({userText("Kept: jobs cancelled while they waited"), "", formatCount(reconciliation.jobsThatGaveUp)});
    for (const auto &[omission, rows] : reconciliation.leftOut)
        table.add({userText("Left out: {}", describeOmission(omission)), rows.describePlaces(files),
                   formatCount(rows.count)});
    return table;
}

std::string formatMonth(Date date)
{
    return fmt::format("{}-{:02}", date.year, date.month);
}

TextTable monthlyUsageTable(const Reconciliation &reconciliation)
{
    TextTable table{.headings = {userText("Month"), userText("Core-hours"), userText("GPU-hours")}};
    for (const auto &[month, usage] : reconciliation.usageByMonth)
        table.add({formatMonth(month), formatFixed(usage.coreHours, 0), formatFixed(usage.gpuHours, 0)});
    table.add({userText("All"), formatFixed(reconciliation.usage.coreHours, 0),
               formatFixed(reconciliation.usage.gpuHours, 0)},
              TextTable::RowStyle::Total);
    return table;
}

Names clusterRemarks(const Plan &plan)
{
    Names remarks = plan.importNotes;
    if (const Names &settings = plan.baseline.scheduling.notModelled; !settings.empty())
        remarks.push_back(userText("These settings affect scheduling and are not modelled: {}.", joined(settings)));
    return remarks;
}

} // namespace corehour
