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

} // namespace

std::string schedulingLines(const Scenario &scenario)
{
    const Scheduling &scheduling = scenario.scheduling;
    // Priority, preemption and timing had no part in a simulation under another policy.
    const Scheduling passes = scheduling.policy == Policy::Slurm ? scheduling : Scheduling();
    const bool backfills = scheduling.policy != Policy::Fcfs && passes.backfill.enabled;
    SettingList lines;
    lines.add("SchedulerType", backfills ? "sched/backfill" : "sched/builtin")
        .add("SchedulerParameters", schedulerParameters(passes));
    if (scheduling.wholeNodes)
        lines.add("SelectType", "select/linear").add("SelectTypeParameters", scheduling.countMemory ? "CR_Memory" : "");
    else
        lines.add("SelectType", "select/cons_tres")
            .add("SelectTypeParameters", scheduling.countMemory ? "CR_Core_Memory" : "CR_Core");
    lines.add(scheduling.memory).add("JobRequeue", scheduling.requeuesAfterFailure == 0 ? "0" : "");
    addPriority(passes.priority, lines);
    addPreemption(passes.preemption, lines);

    // Enforcement shuts out every user who has no association, so it is set only where there is something to enforce.
    const bool enforces = scheduling.enforceLimits && !(scenario.qos.empty() && scenario.associations.empty());
    lines.add("AccountingStorageEnforce", enforces ? "associations,limits,qos" : "")
        .add("AccountingStorageTRES", tracksGpus(scenario) ? "gres/gpu" : "")
        .add("GresTypes", std::ranges::any_of(scenario.nodeTypes, &NodeType::gpuCount) ? "gpu" : "")
        .add("TopologyPlugin", scheduling.topology.empty() ? "" : "topology/tree");
    return lines.text("\n") + '\n';
}

bool tracksGpus(const Scenario &scenario)
{
    return std::ranges::any_of(scenario.partitions, [](const Partition &item) { return item.billing.gpu.has_value(); })
           || std::ranges::any_of(scenario.qos,
                                  [](const Qos &item) {
                                      return item.perJob.gpus || item.perUser.gpus || item.perAccount.gpus
                                             || item.total.gpus;
                                  })
           || std::ranges::any_of(scenario.associations,
                                  [](const Association &item) { return item.perJob.gpus || item.total.gpus; });
}

} // namespace corehour::cluster
