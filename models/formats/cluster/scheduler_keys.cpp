#include "models/formats/cluster/scheduler_keys.h"

#include "models/core/strings.h"
#include "models/formats/cluster/entry.h"

#include <algorithm>

namespace corehour::cluster {
namespace {

bool startsWithOneOf(std::string_view key, std::string_view prefixes)
{
    return std::ranges::any_of(split(prefixes, ' '), [key](std::string_view prefix) {
        return equalsIgnoringCase(key.substr(0, prefix.size()), prefix);
    });
}

} // namespace

std::span<const Unmodelled> unmodelledSchedulerKeys()
{
    static const std::vector<Unmodelled> keys{
        {"AllowSpecResourcesUsage"},
        {"BlockName"},
        {"BurstBufferType"},
        {"CliFilterPlugins"},
        {"CompleteWait"},
        {"DefCpuPerGPU"},
        {"DefMemPerGPU"},
        {"DependencyParameters"},
        {"EnforcePartLimits"},
        {"Epilog"},
        {"EpilogSlurmctld"},
        {"FairShareDampeningFactor", "1"},
        {"FastSchedule", "1 2"},
        {"FederationParameters"},
        {"JobDefaults"},
        {"JobSubmitPlugins"},
        {"Licenses"},
        {"MaxArraySize", "1001"},
        {"MaxJobCount", "10000"},
        {"MaxMemPerNode"},
        {"MaxTasksPerNode", "512"},
        {"MCSPlugin", "mcs/none"},
        {"NodeFeaturesPlugins"},
        {"OverTimeLimit"},
        {"PreemptExemptTime", "-1"},
        {"PreemptParameters"},
        {"PriorityParameters"},
        {"PrioritySiteFactorPlugin", "site_factor/none"},
        {"PriorityUsageResetPeriod"},
        {"PriorityWeightAssoc"},
        {"Prolog"},
        {"PrologSlurmctld"},
        {"RequeueExit"},
        {"RequeueExitHold"},
        {"ResvOverRun"},
        {"SchedulerTimeSlice", "30"},
        {"SuspendTime", "-1"},
        {"TopologyParam"},
    };
    return keys;
}

bool concernsScheduling(std::string_view key)
{
    // Whole families are kept, so that a member which a newer Slurm adds is listed too.
    return startsWithOneOf(key, "Priority Preempt SelectType Topology DefMemPer MaxMemPer")
           || isOneOf(key, "ClusterName SlurmctldHost ControlMachine SchedulerType SchedulerParameters "
                           "AccountingStorageEnforce JobRequeue KillWait MessageTimeout")
           || std::ranges::any_of(unmodelledSchedulerKeys(),
                                  [key](const Unmodelled &known) { return equalsIgnoringCase(key, known.key); });
}

bool isSlurmKey(std::string_view key)
{
    return concernsScheduling(key)
           || isOneOf(key, "NodeName NodeSet DownNodes PartitionName SwitchName AutoDetect GresTypes")
           || startsWithOneOf(key, "Slurm Accounting AcctGather JobAcct JobComp AuthType Dbd Cgroup Constrain");
}

} // namespace corehour::cluster
