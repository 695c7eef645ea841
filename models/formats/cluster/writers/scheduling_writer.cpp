#include "models/formats/cluster/writers/scheduling_writer.h"

#include "models/formats/cluster/writers/setting_list.h"

namespace corehour::cluster {
namespace {

std::string schedulerParameters(const Scheduling &scheduling)
{
    const Scheduling usual;
    const Backfill &backfill = scheduling.backfill;
    return SettingList()
        .addUnless("sched_interval", scheduling.mainPass.interval, usual.mainPass.interval)
        .addUnless("batch_sched_delay", scheduling.mainPass.submitDelay, usual.mainPass.submitDelay)
        .addUnless("default_queue_depth", scheduling.mainPass.depth, usual.mainPass.depth)
        .addUnless("bf_interval", backfill.interval, usual.backfill.interval)
        .addUnless("bf_window", divideRoundingUp(backfill.window, minute), usual.backfill.window / minute)
        .addUnless("bf_resolution", backfill.resolution, usual.backfill.resolution)
        .addUnless("bf_max_job_test", backfill.maxJobs, usual.backfill.maxJobs)
        .add("bf_max_job_user", backfill.maxJobsPerUser)
        .addUnless("bf_max_job_array_resv", backfill.maxArraySlots, usual.backfill.maxArraySlots)
        .text(",");
}

void addPriority(const Priority &priority, SettingList &lines)
{
    Names flags;
    if (priority.fairShare == FairShareAlgorithm::Classic)
        flags.emplace_back("NO_FAIR_TREE");
    if (priority.billingMode != BillingMode::Sum)
        flags.emplace_back(priority.billingMode == BillingMode::Max ? "MAX_TRES" : "MAX_TRES_GRES");
    if (priority == Priority()) {
        lines.add("PriorityType", "priority/basic");
        return;
    }
    lines.add("PriorityType", "priority/multifactor")
        .add("PriorityFlags", flags)
        .add("PriorityWeightAge", priority.ageWeight)
        .add("PriorityWeightFairshare", priority.fairShareWeight)
        .add("PriorityWeightJobSize", priority.sizeWeight)
        .add("PriorityWeightPartition", priority.partitionWeight)
        .add("PriorityWeightQOS", priority.qosWeight)
        .add("PriorityWeightTRES", SettingList()
                                       .addUnless("CPU", priority.coreWeight, 0)
                                       .addUnless("Mem", priority.memoryWeight, 0)
                                       .addUnless("Node", priority.nodeWeight, 0)
                                       .addUnless("GRES/gpu", priority.gpuWeight, 0)
                                       .text(","))
        .add("PriorityFavorSmall", priority.favorSmall ? "YES" : "")
        .addTime("PriorityMaxAge", priority.maxAge)
        .addTime("PriorityDecayHalfLife", priority.halfLife)
        .addTime("PriorityCalcPeriod", priority.refreshPeriod)
        // Slurm insists on being told when usage that never decays is reset.
        .add("PriorityUsageResetPeriod", priority.halfLife == 0 ? "NONE" : "");
}

void addPreemption(const Preemption &preemption, SettingList &lines)
{
    if (preemption.by != PreemptBy::Nothing) {
        lines.add("PreemptType", preemption.by == PreemptBy::Qos ? "preempt/qos" : "preempt/partition_prio")
            .add("PreemptMode", preemption.requeue ? "REQUEUE" : "CANCEL");
    }
    lines.addUnless("KillWait", preemption.killWait, Preemption().killWait)
        .addUnless("MessageTimeout", preemption.messageTimeout, Preemption().messageTimeout);
}

void addSelection(const Scheduling &scheduling, SettingList &lines)
{
    if (scheduling.wholeNodes && !needsExclusivePartitions(scheduling)) {
        lines.add("SelectType", "select/linear").add("SelectTypeParameters", scheduling.countMemory ? "CR_Memory" : "");
        return;
    }
    lines.add("SelectType", "select/cons_tres")
        .add("SelectTypeParameters", fmt::format("{}{}", scheduling.wholeCores ? "CR_Core" : "CR_CPU",
                                                 scheduling.countMemory ? "_Memory" : ""));
}

/// Enforcement shuts out every user who has no association. So it is set only where there is something to enforce, or
/// where the design is of a running Slurm that has it.
Names enforcementOf(const Scenario &scenario)
{
    const Scheduling &scheduling = scenario.scheduling;
    const bool isSlurmSite = scheduling.policy == Policy::Slurm
                             && !std::ranges::all_of(scenario.groups, &std::string::empty, &NodeGroup::hosts);
    const bool limits =
        scheduling.enforceLimits && (isSlurmSite || !scenario.qos.empty() || !scenario.associations.empty());
    const auto siteHas = [&scheduling](const std::string &option) {
        return std::ranges::count(scheduling.notModelled, "AccountingStorageEnforce=" + option) > 0;
    };
    Names options;
    for (const auto &[option, isSet] : {std::pair{"limits", limits},
                                        {"qos", limits ? scheduling.enforceQos : siteHas("qos")},
                                        {"safe", limits && siteHas("safe")},
                                        {"wckeys", siteHas("wckeys")}}) {
        if (isSet)
            options.emplace_back(option);
    }
    if (!options.empty() || siteHas("associations"))
        options.insert(options.begin(), "associations");
    return options;
}

bool limitsGpus(const UsageLimit &limit)
{
    return limit.gpus || limit.runningGpuMinutes;
}

} // namespace

std::string schedulingLines(const Scenario &scenario)
{
    const Scheduling &scheduling = scenario.scheduling;
    // Priority, preemption and timing had no part in a simulation under another policy.
    Scheduling passes = scheduling.policy == Policy::Slurm ? scheduling : Scheduling();
    if (scheduling.policy == Policy::PriorityEasy)
        passes.priority = scheduling.priority;
    const bool backfills = scheduling.policy != Policy::Fcfs && passes.backfill.enabled;
    SettingList lines;
    lines.add("SchedulerType", backfills ? "sched/backfill" : "sched/builtin")
        .add("SchedulerParameters", schedulerParameters(passes));
    addSelection(scheduling, lines);
    lines.add(scheduling.memory).add("JobRequeue", scheduling.requeuesAfterFailure == 0 ? "0" : "");
    addPriority(passes.priority, lines);
    addPreemption(passes.preemption, lines);
    lines.add("AccountingStorageEnforce", enforcementOf(scenario))
        .add("AccountingStorageTRES", tracksGpus(scenario) ? "gres/gpu" : "")
        .add("GresTypes", std::ranges::any_of(scenario.nodeTypes, &NodeType::gpuCount) ? "gpu" : "")
        .add("TopologyPlugin", scheduling.topology.empty() ? "" : "topology/tree");
    return lines.text("\n") + '\n';
}

bool needsExclusivePartitions(const Scheduling &scheduling)
{
    return scheduling.wholeNodes && !scheduling.topology.empty();
}

bool tracksGpus(const Scenario &scenario)
{
    return (scenario.scheduling.policy == Policy::Slurm && scenario.scheduling.priority.gpuWeight > 0)
           || std::ranges::any_of(scenario.partitions,
                                  [](const Partition &item) { return item.billing.gpu.has_value(); })
           || std::ranges::any_of(scenario.qos,
                                  [](const Qos &item) {
                                      return item.perJob.gpus || limitsGpus(item.perUser) || limitsGpus(item.perAccount)
                                             || limitsGpus(item.total);
                                  })
           || std::ranges::any_of(scenario.associations,
                                  [](const Association &item) { return item.perJob.gpus || limitsGpus(item.total); });
}

} // namespace corehour::cluster
