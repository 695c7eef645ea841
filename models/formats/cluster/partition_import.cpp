#include "models/formats/cluster/partition_import.h"

#include "models/core/strings.h"
#include "models/formats/cluster/fields.h"
#include "models/formats/cluster/key_values.h"

#include <cmath>

namespace corehour::cluster {
namespace {

/// For one unit: a core, a GPU, a node or a GiB. A suffix gives the amount that the weight is for.
std::optional<double> billingWeightOf(std::string_view text, bool isMemory)
{
    int power = isMemory ? 2 : 0;
    if (const std::size_t suffix = std::string_view("kmgtp").find(text.empty() ? ' ' : text.back());
        suffix != std::string_view::npos) {
        power = static_cast<int>(suffix) + 1;
        text.remove_suffix(1);
    }
    const auto weight = parseNumber<double>(text);
    return weight ? std::optional(std::ldexp(*weight, 10 * ((isMemory ? 3 : 0) - power))) : std::nullopt;
}

void readBilling(Fields &fields, BillingWeights &billing)
{
    const std::map<std::string, std::optional<double> *> targets{
        {"cpu", &billing.core}, {"mem", &billing.memoryGib}, {"gres/gpu", &billing.gpu}, {"node", &billing.node}};
    for (const std::string &item : splitList(lowerCased(fields.text("TRESBillingWeights").value_or("")))) {
        const Setting setting = settingOf(item);
        const auto weight = billingWeightOf(setting.value, setting.key == "mem");
        const auto target = targets.find(setting.key);
        if (!weight)
            fields.refuse("TRESBillingWeights", userText("a list such as CPU=1,Mem=0.25G"));
        else if (target == targets.end() || *weight < 0)
            fields.omit("TRESBillingWeights=" + setting.key);
        else
            *target->second = weight;
    }
}

/// A scenario has no limit of zero, by which a site closes a partition.
template <typename Integer>
void readAboveZero(Fields &fields, std::string_view key, std::optional<Integer> &target, Unit unit)
{
    fields.read(key, target, unit);
    if (target == 0) {
        target.reset();
        fields.omit(fmt::format("{}=0", key));
    }
}

void readSharing(Fields &fields, Partition &partition)
{
    if (const auto sharing = fields.text("OverSubscribe")) {
        partition.wholeNodes = isOneOf(*sharing, "EXCLUSIVE");
        if (!isOneOf(*sharing, "EXCLUSIVE NO FORCE:1 YES:1"))
            fields.omit("OverSubscribe");
    }
    fields.read("ExclusiveUser", partition.oneUserPerNode);
    for (const std::string &exclusive : fields.names("Exclusive").value_or(Names())) {
        partition.wholeNodes |= isOneOf(exclusive, "NODE TOPO");
        partition.oneUserPerNode |= isOneOf(exclusive, "USER");
        if (!isOneOf(exclusive, "NO NONE NODE USER"))
            fields.omit("Exclusive=" + lowerCased(exclusive));
    }
}

/// In lower case, as Slurm stores accounts, so that their pseudonyms match those of the jobs.
void readAccounts(Fields &fields, std::string_view key, Names &accounts)
{
    if (const auto names = fields.names(key))
        accounts = splitList(lowerCased(joined(*names, ",")));
}

/// Slurm ignores a list of those denied when there is one of those allowed.
void readAccess(Fields &fields, Partition &partition, QosBook &qos)
{
    if (const auto name = fields.text("QOS"))
        partition.qos = qos.idOf(*name);
    if (const auto allowed = fields.names("AllowQos"))
        partition.allowedQos = qos.idsOf(*allowed);
    readAccounts(fields, "AllowAccounts", partition.allowedAccounts);
    readAccounts(fields, "DenyAccounts", partition.deniedAccounts);
    if (!partition.allowedAccounts.empty())
        partition.deniedAccounts.clear();

    const Names denied = fields.names("DenyQos").value_or(Names());
    if (denied.empty() || !partition.allowedQos.empty())
        return;
    partition.allowedQos = qos.definedIds();
    for (const std::string &id : qos.idsOf(denied))
        std::erase(partition.allowedQos, id);
    if (partition.allowedQos.empty())
        fields.omit("DenyQos");
}

/// scontrol prints the cluster's mode for a partition that has none of its own.
bool isClustersMode(PreemptMode mode, const Preemption &preemption)
{
    if (preemption.by != PreemptBy::Partition)
        return true;
    return mode == (preemption.requeue ? PreemptMode::Requeue : PreemptMode::Cancel);
}

/// What Slurm has no setting for stays as it was entered.
Partition withSlurmDefaults(const Partition &former, const std::string &name)
{
    return {.id = former.id,
            .name = name,
            .formerNames = former.formerNames,
            .rates = former.rates,
            .coreStep = former.coreStep,
            .promisedStart = former.promisedStart,
            .overflowOf = former.overflowOf};
}

void readPartition(Fields &fields, Partition &partition, QosBook &qos)
{
    fields.read("Default", partition.isDefault);
    fields.read("Hidden", partition.isHidden);
    readAboveZero(fields, "MaxTime", partition.maxTime, Unit::TimeLimit);
    readAboveZero(fields, "DefaultTime", partition.defaultTime, Unit::TimeLimit);
    readAboveZero(fields, "MaxNodes", partition.maxNodes, Unit::Count);
    fields.read(partition.memory);
    fields.read("Priority", partition.priorityTier);
    fields.read("Priority", partition.priorityFactor);
    fields.read("PriorityTier", partition.priorityTier);
    fields.read("PriorityJobFactor", partition.priorityFactor);
    fields.read(partition.preemptMode);
    fields.read("GraceTime", partition.graceTime);
    readSharing(fields, partition);
    readAccess(fields, partition, qos);
    readBilling(fields, partition.billing);

    static const std::vector<Unmodelled> unmodelled{
        {"AllocNodes", "ALL"}, {"AllowGroups", "ALL"}, {"MinNodes", "1"}, {"State", "UP"}};
    fields.omitRest("Nodes NodeSets NodeIndices DisableRootJobs TotalCPUs TotalNodes TRES CpuBind "
                    "ResumeTimeout SuspendTimeout NeededFeatures",
                    unmodelled);
    fields.check(partition);
}

} // namespace

std::vector<Entry> partitionEntries(const Records &records)
{
    const auto all = records.about(Subject::Partition);
    const auto firstDefinition = std::ranges::lower_bound(all, Source::Configuration, {}, &Entry::source);
    if (firstDefinition != all.end())
        return mergedBy({firstDefinition, all.end()});

    std::vector<Entry> entries = mergedBy(all);
    std::set<std::string> names;
    for (const Entry &entry : entries)
        names.insert(entry.name);
    for (const Entry &node : records.about(Subject::Node)) {
        for (const std::string &name : splitList(node.value("Partitions"))) {
            if (names.insert(name).second)
                entries.push_back({Subject::Partition, Source::Listing, name, node.file, node.line});
        }
    }
    return entries;
}

std::vector<Partition> importPartitions(const std::vector<Partition> &baseline, std::span<const Entry> entries,
                                        const std::optional<Preemption> &preemption, QosBook &qos, Findings &findings)
{
    if (entries.empty())
        return baseline;
    std::vector<Partition> partitions;
    FormerItems former(baseline);
    std::optional<std::size_t> lastDefault;
    for (const Entry &entry : entries) {
        Partition partition = former.take(entry.name);
        if (entry.source != Source::Listing)
            partition = withSlurmDefaults(partition, entry.name);
        Fields fields(entry, findings);
        readPartition(fields, partition, qos);
        if (entry.source == Source::Controller && preemption && isClustersMode(partition.preemptMode, *preemption))
            partition.preemptMode = PreemptMode::Inherit;
        if (std::exchange(partition.isDefault, false) && (entry.find("Default") || !lastDefault))
            lastDefault = partitions.size();
        partitions.push_back(std::move(partition));
    }
    if (lastDefault)
        partitions[*lastDefault].isDefault = true;
    return partitions;
}

bool isOutOfSight(const Entry &partition)
{
    return isOneOf(partition.value("Hidden"), "YES") || isOneOf(partition.value("State"), "DOWN DRAIN INACTIVE");
}

} // namespace corehour::cluster
