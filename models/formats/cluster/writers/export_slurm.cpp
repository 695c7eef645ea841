#include "models/formats/cluster/writers/export_slurm.h"

#include "models/formats/cluster/node_folding.h"
#include "models/formats/cluster/open_questions.h"
#include "models/formats/cluster/writers/conf_writer.h"
#include "models/formats/cluster/writers/export_checks.h"
#include "models/formats/cluster/writers/sacctmgr_writer.h"
#include "models/formats/cluster/writers/scheduling_writer.h"
#include "models/formats/text/whole_file.h"
#include "models/scenario/hardware/service_life.h"

#include <filesystem>

namespace corehour {
namespace {

using namespace cluster;

Names notesOnWhatSlurmLacks(const Scenario &scenario)
{
    const auto anyPartition = [&](auto predicate) { return std::ranges::any_of(scenario.partitions, predicate); };
    const auto hasDates = [&](const NodeGroup &group) {
        return group.inServiceFrom || serviceLifeOf(group, scenario).until;
    };
    Names notes;
    if (!scenario.allocations.empty() || anyPartition([](const Partition &each) { return !each.rates.empty(); }))
        notes.push_back(userText("Budgets, their prices and rates by node type are not exported: Slurm has no holds, "
                                 "refunds or renewals. GrpTRESMins comes nearest."));
    if (anyPartition([](const Partition &each) { return each.coreStep.has_value(); }))
        notes.push_back(userText("Allocation in steps of cores is not exported: it needs a job_submit plugin."));
    if (anyPartition([](const Partition &each) { return !each.overflowOf.empty(); }))
        notes.push_back(userText("Overflow is not exported: a job_submit plugin must add the partition to each job."));
    if (anyPartition([](const Partition &each) { return each.promisedStart.has_value(); }))
        notes.push_back(userText("Promised starts are not exported: Slurm has no such setting."));
    if (std::ranges::any_of(scenario.groups, hasDates))
        notes.push_back(userText("Service dates are not exported: all nodes are listed, whenever they serve."));
    if (scenario.scheduling.requeuesAfterFailure != Scheduling().requeuesAfterFailure
        && scenario.scheduling.requeuesAfterFailure > 0)
        notes.push_back(userText("The number of requeues after node failures is not exported."));
    return notes;
}

Names notesOn(const Scenario &scenario)
{
    Names notes{userText("slurm.conf holds the scheduler's settings, the nodes and the partitions. Add the site's own "
                         "lines, such as ClusterName and SlurmctldHost, and each node's sockets from slurmd -C.")};
    if (scenario.scheduling.policy == Policy::Easy || scenario.scheduling.policy == Policy::PriorityEasy)
        notes.push_back(userText("Slurm has no EASY scheduler, so its own backfill is set instead."));
    if (tracksGpus(scenario) || !scenario.qos.empty() || !scenario.associations.empty())
        notes.push_back(userText("QOS, accounts and billing for GPUs need slurmdbd. Set AccountingStorageType."));
    if (needsExclusivePartitions(scenario.scheduling))
        notes.push_back(userText("Slurm 24.05 and later refuse select/linear with a tree of switches, so each "
                                 "partition gives whole nodes instead."));
    if (std::ranges::any_of(scenario.qos, &Qos::hasRelativeLimits))
        notes.push_back(userText("The QOS flag Relative needs Slurm 23.11 or later."));
    if (!scenario.reservations.empty())
        notes.push_back(userText("Reservations are not exported."));
    if (std::ranges::any_of(scenario.groups, [](const NodeGroup &group) { return !group.standsInForGpus.empty(); }))
        notes.push_back(
            userText("In Slurm no GPU stands in for another model: jobs must ask for the new one, or any."));
    std::ranges::move(notesOnWhatSlurmLacks(scenario), std::back_inserter(notes));
    if (!settingsNotModelled(scenario.scheduling).empty())
        notes.push_back(userText("The settings that were imported but not modelled are not in these files."));
    return notes;
}

/// Nodes that the design counts are in service. Those that it only names keep the state in which the site listed them.
Scenario withStatesToExport(Scenario design)
{
    for (NodeGroup &group : design.groups) {
        if (group.count > 0 && group.listedAs != ListedState::Cloud)
            group.listedAs = ListedState::Up;
    }
    return withAllListedNodes(std::move(design));
}

} // namespace

Result<SlurmExport> exportSlurm(const Scenario &design)
{
    const Scenario scenario = withStatesToExport(design);
    const auto layout = layOutNodes(scenario);
    if (!layout)
        return failureOf(layout);
    if (const Status expressible = checkExportable(scenario, *layout); !expressible)
        return failureOf(expressible);
    const ConfWriter conf(scenario, *layout);
    const auto topology = conf.topology();
    if (!topology)
        return failureOf(topology);

    SlurmExport exported{.notes = notesOn(scenario)};
    const auto add = [&exported](std::string name, std::string_view heading, const std::string &text) {
        if (!text.empty())
            exported.files.push_back({std::move(name), fmt::format("{}\n\n{}", heading, text)});
    };
    add("slurm.conf", "# Written by Corehour. Add the site's own settings, such as ClusterName and SlurmctldHost.",
        schedulingLines(scenario) + '\n' + conf.nodes() + '\n' + conf.partitions());
    add("gres.conf", "# Written by Corehour for NVIDIA's device files. Check them, or use AutoDetect.", conf.gres());
    add("topology.conf", "# Written by Corehour.", *topology);
    add("sacctmgr.sh",
        "#!/bin/sh\n# Written by Corehour. Adds or changes QOS, associations and limits, and removes none.",
        sacctmgrCommands(scenario));
    return exported;
}

Status saveExport(const SlurmExport &exported, const std::string &folder, bool replace)
{
    namespace fs = std::filesystem;
    if (Status made = makeFolder(folder); !made)
        return made;
    std::error_code error;
    for (const ExportedFile &file : exported.files) {
        if (const fs::path path = fs::path(folder) / file.name; !replace && fs::exists(path, error))
            return fail(userText("The file exists already, so nothing was written."), path.string());
    }
    for (const ExportedFile &file : exported.files) {
        if (Status written = writeWholeFile(fs::path(folder) / file.name, file.text); !written)
            return written;
    }
    return {};
}

} // namespace corehour
