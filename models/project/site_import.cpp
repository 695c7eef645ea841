#include "models/project/site_import.h"

#include "models/analysis/growth_fit.h"
#include "models/core/field_path.h"
#include "models/core/strings.h"
#include "models/formats/site/cluster_fit.h"
#include "models/inference/learn.h"
#include "models/project/deliveries.h"
#include "models/project/pseudonym_secrets.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/scenario/plan/provenance.h"
#include "models/workload/held_requests.h"
#include "models/workload/joined_history.h"

namespace corehour {
namespace {

/// A machine taken from a log before keeps the price and power that were entered for it.
Scenario withMachine(Scenario baseline, const Scenario &machine)
{
    const std::vector<NodeType> known = std::exchange(baseline.nodeTypes, machine.nodeTypes);
    for (NodeType &type : baseline.nodeTypes) {
        if (const NodeType *entered = findById(known, type.id); entered && entered->cores == type.cores)
            type = *entered;
    }
    baseline.groups = machine.groups;
    baseline.partitions = machine.partitions;
    baseline.scheduling = machine.scheduling;
    baseline.qos.clear();
    baseline.associations.clear();
    return baseline;
}

/// A template's allocations, storage, room and running costs would pass for those of the site that replaces it. Figures
/// that the user has entered stay.
void forgetOldSite(Plan &plan)
{
    Scenario &baseline = plan.baseline;
    const Scenario blank;
    forEachValue(blank, [&](const std::string &path, const Location &at) {
        if (sourceOf(plan, baselineId, path) && !isWithin(path, "scheduling"))
            std::ignore = setValue(plan, baselineId, path, at.value());
    });
    baseline.study.title.clear();
    baseline.study.summary.clear();
    baseline.facility.hplTflops.reset();
    std::erase_if(baseline.groups, [](const NodeGroup &group) { return group.count == 0; });
    baseline.allocations.clear();
    baseline.fabrics.clear();
    baseline.storage.clear();
    baseline.serviceNodes.clear();
    baseline.jobClasses.clear();
    baseline.search.growingTiers.clear();
    baseline.demand.planned.clear();
    std::erase_if(plan.sources, [](const Source &source) { return source.basis != Basis::Assumed; });
    for (const char *part : {"budgets", "fabrics", "storage", "serviceNodes", "jobClasses"})
        forgetSources(plan, part);
}

/// What a template or a blank cluster said of its own nodes is false, or clutter, once none of them is left.
void forgetOldCluster(Plan &plan)
{
    if (std::ranges::any_of(plan.sources, [](const Source &source) { return source.basis != Basis::Assumed; }))
        forgetOldSite(plan);
    Scenario &baseline = plan.baseline;
    std::erase_if(baseline.nodeTypes, [&baseline](const NodeType &type) {
        return std::ranges::count(baseline.groups, type.id, &NodeGroup::type) == 0;
    });
    for (Partition &partition : baseline.partitions) {
        partition.rates.clear();
        partition.coreStep.reset();
        partition.promisedStart.reset();
    }
    std::erase_if(baseline.generator.classes, [&baseline](const GeneratedClass &jobs) {
        return (!jobs.partition.empty() && !findById(baseline.partitions, jobs.partition))
               || (!jobs.qos.empty() && !findById(baseline.qos, jobs.qos));
    });
    std::erase_if(baseline.search.candidates,
                  [&baseline](const std::string &id) { return !findById(baseline.groups, id); });
    for (const char *part : {"groups", "partitions", "scheduling", "qos", "generator"})
        forgetSources(plan, part);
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
    const bool keepsNodes = std::ranges::any_of(plan.baseline.groups, [&baseline](const NodeGroup &old) {
        return old.count > 0 && (nodesOfType(baseline, old.type) > 0 || findById(baseline.groups, old.id));
    });
    const bool bringsNodes = baseline.groups != plan.baseline.groups;
    const Plan before = plan;
    const bool keepsHosts = std::ranges::any_of(before.baseline.groups, [&baseline](const NodeGroup &old) {
        return old.owned && !old.hosts.empty() && findById(baseline.groups, old.id);
    });
    plan.baseline = std::move(baseline);
    plan.importNotes = std::move(notes);
    if (bringsNodes && !keepsNodes)
        forgetOldCluster(plan);
    else if (keepsHosts)
        std::ranges::move(matchDeliveries(plan, before), std::back_inserter(plan.importNotes));
}

/// In the plan, and in the jobs that the project is to hold. Nothing where it keeps real names.
Result<std::optional<Pseudonyms>> replaceNames(Project &project, SiteImport &import)
{
    if (!import.pseudonyms && !project.plan.usesPseudonyms)
        return std::nullopt;
    return pseudonymsFor(project.plan.pseudonymKeyId).map([&](Pseudonyms pseudonyms) {
        SharedWorkload &shared = import.workload.jobs ? import.workload : project.workload;
        const bool isKeyed = !import.workload.jobs && !project.plan.pseudonymKeyId.empty();
        if (shared.jobs && !isKeyed && !shared.jobs->origin.recipeHash) {
            Workload workload = *shared.jobs;
            pseudonyms.learnSpellings(workload);
            pseudonyms.applyTo(workload);
            shared = SharedWorkload(std::move(workload));
        }
        pseudonyms.applyTo(project.plan);
        return std::optional(std::move(pseudonyms));
    });
}

/// Once a plan is approved, a later history shows how it went.
bool extendsHistory(const Project &project, const SiteImport &import)
{
    const auto &old = project.workload.jobs;
    const auto &added = import.workload.jobs;
    return project.plan.approval && old && added && old->size() > 0 && added->size() > 0 && !old->origin.recipeHash
           && added->jobs.submit.back() > old->jobs.submit.back();
}

/// What was decided from the former history gives way to what is decided now.
void fitToRecord(Project &project, const Project &before)
{
    const Workload none;
    Scenario former = before.plan.baseline;
    Names &notes = project.plan.importNotes;
    for (const std::string &stale : fitClusterToRecord(former, before.workload.jobs ? *before.workload.jobs : none))
        std::erase(notes, stale);
    std::ranges::move(fitClusterToRecord(project.plan.baseline, project.workload.jobs ? *project.workload.jobs : none),
                      std::back_inserter(notes));
}

} // namespace

Result<SiteImport> readSiteImport(std::span<const std::string> paths, const HistoryOptions &options,
                                  const Progress &progress)
{
    return readSiteFiles(paths, options, progress).map([&options](SiteFiles files) {
        SiteImport import{
            .cluster = std::move(files.cluster), .pseudonyms = options.pseudonyms, .warnings = files.warnings};
        if (files.history) {
            std::ranges::copy(files.warnings, std::back_inserter(files.history->workload.origin.notes));
            import.logMachine = std::move(files.history->machine);
            import.workload = SharedWorkload(std::move(files.history->workload));
            import.reconciliation = std::move(files.history->reconciliation);
        }
        return import;
    });
}

Result<Project> withImport(Project project, SiteImport import, bool useLogMachine)
{
    forgetLearned(project.plan);
    const bool extends = extendsHistory(project, import);
    if (project.workload.jobs && (extends || !import.workload.jobs) && !project.workload.jobs->delays.empty()) {
        Workload jobs = *project.workload.jobs;
        forgetLearned(jobs);
        project.workload = SharedWorkload(std::move(jobs));
    }
    const Project before = project;
    Plan &plan = project.plan;
    // The earlier jobs have their pseudonyms already, which stay as they are.
    if (extends)
        import.workload = SharedWorkload(joinedHistory(*project.workload.jobs, *import.workload.jobs));
    const auto pseudonyms = replaceNames(project, import);
    if (!pseudonyms)
        return failureOf(pseudonyms);
    if (import.cluster) {
        Scenario updated = withImportedCluster(plan.baseline, *import.cluster);
        if (*pseudonyms)
            (*pseudonyms)->applyTo(updated);
        replaceBaseline(plan, std::move(updated), notesOnUpdate(plan.baseline, *import.cluster));
    } else if (import.logMachine && (useLogMachine || totalsOf(plan.baseline, plan.baseline).nodes == 0)) {
        replaceBaseline(
            plan, withMachine(plan.baseline, *import.logMachine),
            {userText("The cluster was first taken from the log's header, with a one-core node for each processor. The "
                      "header gives no memory, so that figure is a stand-in and is not counted.")});
    }
    if (import.workload.jobs) {
        project.workload = import.workload;
        forgetSources(plan, "generator");
        takeGrowthFrom(*project.workload.jobs, plan);
    }
    if (project.workload.jobs)
        dateDeliveries(plan, *project.workload.jobs);
    fitToRecord(project, before);
    if (!project.workload.jobs)
        return project;
    if (const Status settled = checkTimeZoneIsSettled(plan.baseline, *project.workload.jobs); !settled)
        return failureOf(settled);
    if (project.workload.jobs->hasHoldings())
        project.workload = SharedWorkload(withHeldRequests(*project.workload.jobs, plan.baseline));
    return project;
}

std::string replacedHistoryNote(const Project &project, const SiteImport &import)
{
    const auto &old = project.workload.jobs;
    if (extendsHistory(project, import))
        return userText("This history is added to the one from {}, as the project has an approved plan.",
                        joined(old->origin.files));
    if (!import.workload.jobs || !old || old->origin.files.empty()
        || old->origin.files == import.workload.jobs->origin.files)
        return {};
    return userText("This history replaces the one from {}. To have both, import their files together.",
                    joined(old->origin.files));
}

} // namespace corehour
