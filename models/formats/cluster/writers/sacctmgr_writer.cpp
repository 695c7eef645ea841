#include "models/formats/cluster/writers/sacctmgr_writer.h"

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

/// Adding fails for one that exists already.
std::string addOrModify(std::string_view entity, std::string_view identity, const SettingList &settings)
{
    return fmt::format("sacctmgr -i add {} {} {} ||\n    {}", entity, identity, settings.text(),
                       modify(entity, identity, settings));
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
            .add("MaxTRES", tresText(qos.perJob))
            .add("MaxJobsPerUser", qos.perUser.runningJobs)
            .add("MaxTRESPerUser", tresText(qos.perUser))
            .add("MaxJobsPerAccount", qos.perAccount.runningJobs)
            .add("MaxTRESPerAccount", tresText(qos.perAccount))
            .add("GrpJobs", qos.total.runningJobs)
            .add("GrpTRES", tresText(qos.total))
            .add("Preempt", names.of(qos.preempts))
            .add("PreemptMode", spellingOf(qos.preemptMode))
            .addUnless("GraceTime", qos.graceTime, 0);
        text += modify("qos", "Name=" + nameOf(qos), settings);
    }
    return text;
}

std::string commandsFor(const Association &item, const std::string &parent, const NameIndex &qos)
{
    SettingList settings;
    settings.add("Fairshare", item.shares ? std::to_string(*item.shares) : "parent")
        .add("QOS", qos.of(item.allowedQos))
        .add("DefaultQOS", qos.of(item.defaultQos))
        .add("MaxJobs", item.runningJobsPerUser)
        .addTime("MaxWall", item.perJob.wallTime)
        .add("MaxTRES", tresText(item.perJob))
        .add("GrpJobs", item.total.runningJobs)
        .add("GrpTRES", tresText(item.total));
    if (item.isUser)
        return addOrModify("user", fmt::format("Name={} Account={} {}", nameOf(item), parent, onCluster), settings);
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
    std::string text;
    std::vector<const Association *> queue = children[""];
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Association &item = *queue[next];
        text += commandsFor(item, item.parent.empty() ? "root" : names.of(item.parent), qos);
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
