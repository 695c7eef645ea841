#include "models/formats/cluster/writers/sacctmgr_writer.h"

#include "models/formats/cluster/qos_flags.h"
#include "models/formats/cluster/writers/scheduling_writer.h"
#include "models/formats/cluster/writers/setting_list.h"

namespace corehour::cluster {
namespace {

constexpr std::string_view onCluster = "Cluster=\"$cluster\"";

template <typename Limit>
std::string tresText(const Limit &limit)
{
    return SettingList()
        .add("cpu", limit.cores)
        .add("mem", limit.memoryMib)
        .add("node", limit.nodes)
        .add("gres/gpu", limit.gpus)
        .text(",");
}

std::string modify(std::string_view entity, std::string_view identity, const SettingList &settings)
{
    return fmt::format("sacctmgr -i modify {} where {} set {}\n", entity, identity, settings.text());
}

/// Adding fails for one that exists already. The condition narrows down which are then modified.
std::string addOrModify(std::string_view entity, const std::string &identity, const SettingList &settings,
                        std::string_view condition = {})
{
    return fmt::format("sacctmgr -i add {} {} {} ||\n    {}", entity, identity, settings.text(),
                       modify(entity, identity + std::string(condition), settings));
}

/// The keys are the prefix, then what is limited, then the suffix.
void addLimit(std::string_view prefix, std::string_view suffix, const UsageLimit &limit, SettingList &settings)
{
    const auto keyFor = [=](std::string_view what) { return fmt::format("{}{}{}", prefix, what, suffix); };
    settings.add(keyFor("Jobs"), limit.runningJobs)
        .add(keyFor("TRES"), tresText(limit))
        .add(keyFor("SubmitJobs"), limit.submittedJobs)
        .add(keyFor("JobsAccrue"), limit.accruingJobs)
        .add(keyFor("TRESRunMins"),
             SettingList().add("cpu", limit.runningCoreMinutes).add("gres/gpu", limit.runningGpuMinutes).text(","));
}

Names flagsOf(const Qos &qos)
{
    Names flags;
    for (const QosFlag &flag : qosFlags) {
        if (qos.*flag.member)
            flags.emplace_back(flag.name);
    }
    return flags;
}

std::string qosCommands(const Scenario &scenario)
{
    std::string text;
    for (const Qos &qos : scenario.qos)
        text += fmt::format("sacctmgr -i add qos Name={}\n", nameOf(qos));
    // slurmctld needs the partitions' QOS in order to start, and the database learns of GPUs only from slurmctld.
    if (tracksGpus(scenario)) {
        text += "gpus=$(sacctmgr --noheader show tres Type=gres Name=gpu)\n"
                "gpus=${gpus:?Restart slurmctld with AccountingStorageTRES=gres/gpu, then run this again}\n";
    }
    const NameIndex names(scenario.qos);
    for (const Qos &qos : scenario.qos) {
        // One that was only ever named must not lose the priority that the site has given it.
        if (qos == Qos{qos.id, qos.name})
            continue;
        SettingList settings;
        settings.add("Priority", qos.priority)
            .add("UsageFactor", qos.usageFactor)
            .addTime("MaxWall", qos.perJob.wallTime)
            .add("MaxTRES", tresText(qos.perJob));
        addLimit("Max", "PerUser", qos.perUser, settings);
        addLimit("Max", "PerAccount", qos.perAccount, settings);
        addLimit("Grp", "", qos.total, settings);
        settings.add("Preempt", names.of(qos.preempts))
            .add("PreemptMode", spellingOf(qos.preemptMode))
            .addUnless("GraceTime", qos.graceTime, 0);
        // Added, so that the site keeps its flags that are not modelled. Last, as sacctmgr takes every list after a +=
        // to be added too.
        settings.add("Flags+", flagsOf(qos));
        text += modify("qos", "Name=" + nameOf(qos), settings);
    }
    return text;
}

std::string commandsFor(const Association &item, const std::string &parent, const NameIndex &qos,
                        const NameIndex &partitions, bool anyIsByPartition)
{
    SettingList settings;
    settings.add("Fairshare", item.shares ? std::to_string(*item.shares) : "parent")
        .add("QOS", qos.of(item.allowedQos))
        .add("DefaultQOS", qos.of(item.defaultQos))
        .add("MaxJobs", item.runningJobsPerUser)
        .add("MaxSubmitJobs", item.submittedJobsPerUser)
        .add("MaxJobsAccrue", item.accruingJobsPerUser)
        .addTime("MaxWall", item.perJob.wallTime)
        .add("MaxTRES", tresText(item.perJob));
    addLimit("Grp", "", item.total, settings);
    if (item.isUser) {
        SettingList identity;
        identity.add("Name", nameOf(item)).add("Account", parent).add("Partition", partitions.of(item.partition));
        // With no partition named, sacctmgr would modify the user's associations in all of them.
        return addOrModify("user", fmt::format("{} {}", identity.text(), onCluster), settings,
                           anyIsByPartition && item.partition.empty() ? " Partition=\"\"" : "");
    }
    return addOrModify("account", fmt::format("Name={} {}", nameOf(item), onCluster), settings.add("Parent", parent));
}

/// Parents come before their children.
std::string associationCommands(const Scenario &scenario)
{
    std::unordered_map<std::string, std::vector<const Association *>> children;
    for (const Association &item : scenario.associations)
        children[item.parent].push_back(&item);
    const NameIndex names(scenario.associations);
    const NameIndex qos(scenario.qos);
    const NameIndex partitions(scenario.partitions);
    const bool anyIsByPartition =
        !std::ranges::all_of(scenario.associations, &std::string::empty, &Association::partition);
    std::string text;
    std::vector<const Association *> queue = children[""];
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Association &item = *queue[next];
        text +=
            commandsFor(item, item.parent.empty() ? "root" : names.of(item.parent), qos, partitions, anyIsByPartition);
        queue.insert(queue.end(), children[item.id].begin(), children[item.id].end());
    }
    return text;
}

} // namespace

std::string sacctmgrCommands(const Scenario &scenario)
{
    std::string text = qosCommands(scenario);
    // Without a cluster, sacctmgr would change every one in its database.
    if (!scenario.associations.empty())
        text = "cluster=${1:?Give the name of the cluster}\n\n" + text + '\n' + associationCommands(scenario);
    return text;
}

} // namespace corehour::cluster
