#include "models/formats/cluster/scheduling_import.h"

#include "models/core/host_list.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/formats/cluster/fields.h"
#include "models/formats/cluster/id_pool.h"
#include "models/formats/cluster/key_values.h"

#include <cmath>

namespace corehour::cluster {
namespace {

/// What follows the slash in a name such as select/cons_tres.
std::string pluginOf(std::string_view value)
{
    return lowerCased(value.substr(value.find('/') + 1));
}

void readResourceWeights(Fields &fields, Priority &priority)
{
    const std::map<std::string, std::int64_t *> targets{{"cpu", &priority.coreWeight},
                                                        {"mem", &priority.memoryWeight},
                                                        {"gres/gpu", &priority.gpuWeight},
                                                        {"node", &priority.nodeWeight}};
    for (const std::string &item : splitList(lowerCased(fields.text("PriorityWeightTRES").value_or("")))) {
        const Setting setting = settingOf(item);
        const auto weight = parseNumber<double>(setting.value);
        const auto target = targets.find(setting.key);
        if (setting.value.empty())
            fields.refuse("PriorityWeightTRES", userText("a list such as CPU=1000,GRES/gpu=3000"));
        else if (target != targets.end() && weight >= 0 && weight <= UINT32_MAX)
            *target->second = std::llround(*weight);
        else
            fields.omit("PriorityWeightTRES=" + setting.key);
    }
}

void readNumbers(Fields &fields, Scheduling &scheduling)
{
    Priority &priority = scheduling.priority;
    fields.read("PriorityWeightAge", priority.ageWeight);
    fields.read("PriorityWeightFairshare", priority.fairShareWeight);
    fields.read("PriorityWeightJobSize", priority.sizeWeight);
    fields.read("PriorityWeightPartition", priority.partitionWeight);
    fields.read("PriorityWeightQOS", priority.qosWeight);
    readResourceWeights(fields, priority);
    fields.read("PriorityFavorSmall", priority.favorSmall);
    fields.read("PriorityMaxAge", priority.maxAge, Unit::TimeLimit);
    fields.read("PriorityDecayHalfLife", priority.halfLife, Unit::TimeLimit);
    fields.read("PriorityCalcPeriod", priority.refreshPeriod, Unit::TimeLimit);
    // With an age of zero, every job has the whole factor at once.
    priority.maxAge = std::max<Seconds>(priority.maxAge, 1);
    fields.read("KillWait", scheduling.preemption.killWait);
    fields.read("MessageTimeout", scheduling.preemption.messageTimeout);
    fields.read(scheduling.memory);
}

void readSchedulerParameters(Entry line, Scheduling &scheduling, Findings &findings)
{
    const Names options = splitList(line.value("SchedulerParameters"));
    line.settings.clear();
    for (const std::string &option : std::span(options).first(std::min(options.size(), maxSettingCount)))
        line.set(settingOf(lowerCased(option)));

    Fields fields(line, findings);
    Backfill &backfill = scheduling.backfill;
    fields.read("sched_interval", scheduling.mainPass.interval);
    fields.read("batch_sched_delay", scheduling.mainPass.submitDelay);
    fields.read("default_queue_depth", scheduling.mainPass.depth);
    fields.read("bf_interval", backfill.interval);
    fields.read("bf_window", backfill.window, Unit::Time);
    fields.read("bf_resolution", backfill.resolution);
    fields.read("max_job_bf", backfill.maxJobs);
    fields.read("bf_max_job_test", backfill.maxJobs);
    fields.read("bf_max_job_user", backfill.maxJobsPerUser);
    fields.read("bf_max_job_array_resv", backfill.maxArraySlots);
    if (backfill.maxJobsPerUser == 0)
        backfill.maxJobsPerUser.reset();
    if (line.value("bf_interval") == "-1")
        backfill.enabled = false;
    if (line.value("sched_interval") == "-1")
        fields.omit("SchedulerParameters=sched_interval");

    constexpr std::string_view modelledOrHarmless =
        "sched_interval batch_sched_delay default_queue_depth bf_interval bf_window bf_resolution max_job_bf "
        "bf_max_job_test bf_max_job_user bf_max_job_array_resv max_script_size max_submit_line_size no_env_cache "
        "(null)";
    for (const Setting &option : line.settings) {
        if (!isOneOf(option.key, modelledOrHarmless))
            fields.omit("SchedulerParameters=" + option.key);
    }
}

void readPriority(Fields &fields, Priority &priority, Findings &findings)
{
    for (const std::string &flag : fields.names("PriorityFlags").value_or(Names())) {
        if (isOneOf(flag, "NO_FAIR_TREE DEPTH_OBLIVIOUS"))
            priority.fairShare = FairShareAlgorithm::Classic;
        else if (isOneOf(flag, "MAX_TRES_GRES"))
            priority.billingMode = BillingMode::MaxPlusGpus;
        else if (isOneOf(flag, "MAX_TRES") && priority.billingMode == BillingMode::Sum)
            priority.billingMode = BillingMode::Max;
        if (!isOneOf(flag, "FAIR_TREE NO_FAIR_TREE MAX_TRES MAX_TRES_GRES"))
            fields.omit("PriorityFlags=" + lowerCased(flag));
    }
    const std::string type = pluginOf(fields.text("PriorityType").value_or(""));
    const bool hasWeights = std::max({priority.ageWeight, priority.fairShareWeight, priority.sizeWeight,
                                      priority.partitionWeight, priority.qosWeight, priority.coreWeight,
                                      priority.memoryWeight, priority.gpuWeight, priority.nodeWeight})
                            > 0;
    if (type == "basic") {
        priority = {.billingMode = priority.billingMode};
    } else if (type.empty() && hasWeights) {
        findings.leaveOpen(OpenQuestion::PriorityType);
        findings.note(userText("There are priority weights but no PriorityType. It is taken as multifactor, the "
                               "default since Slurm 23.11, unless a history shows otherwise."));
    } else if (!type.empty() && type != "multifactor") {
        fields.omit("PriorityType");
    }
}

void readSelection(Fields &fields, Scheduling &scheduling, Findings &findings)
{
    const std::string type = pluginOf(fields.text("SelectType").value_or(""));
    bool sharesNodes = type.starts_with("cons_");
    std::optional<bool> countsMemory;
    for (const std::string &option : splitList(lowerCased(fields.text("SelectTypeParameters").value_or("")))) {
        const bool namesUnit =
            isOneOf(option, "cr_cpu cr_cpu_memory cr_core cr_core_memory cr_socket cr_socket_memory");
        sharesNodes |= namesUnit && type != "linear";
        if (namesUnit || option == "cr_memory")
            countsMemory = option.ends_with("_memory");
        if (namesUnit && type != "linear")
            scheduling.wholeCores = !option.starts_with("cr_cpu");
        if (!isOneOf(option, "cr_cpu cr_cpu_memory cr_core cr_core_memory cr_memory cr_core_default_dist_block none"))
            fields.omit("SelectTypeParameters=" + option);
    }
    scheduling.wholeNodes = !sharesNodes;
    scheduling.countMemory = countsMemory.value_or(sharesNodes);
    if (type.empty() && !sharesNodes) {
        findings.leaveOpen(OpenQuestion::SelectType);
        findings.note(userText("There is no SelectType. Jobs take whole nodes, as was the default before Slurm 23.11, "
                               "unless a history shows that they share them."));
    }
    if (!type.empty() && !isOneOf(type, "linear cons_res cons_tres"))
        fields.omit("SelectType");
}

void readPreemption(Fields &fields, PreemptMode mode, Preemption &preemption)
{
    const std::string type = pluginOf(fields.text("PreemptType").value_or(""));
    if (type == "partition_prio")
        preemption.by = PreemptBy::Partition;
    else if (type == "qos")
        preemption.by = PreemptBy::Qos;
    else if (!type.empty() && type != "none")
        fields.omit("PreemptType");
    if (preemption.by == PreemptBy::Nothing)
        return;
    preemption.requeue = mode != PreemptMode::Cancel;
    if (mode == PreemptMode::Off)
        fields.omit("PreemptMode=off");
    if (fields.text("JobRequeue") == "0")
        fields.omit("JobRequeue");
}

void readEnforcement(Fields &fields, Scheduling &scheduling)
{
    const Names options = splitList(fields.text("AccountingStorageEnforce").value_or(""));
    const auto has = [&options](std::string_view wanted) {
        return std::ranges::any_of(options, [wanted](const std::string &option) { return isOneOf(option, wanted); });
    };
    scheduling.enforceLimits = has("limits safe all 2");
    scheduling.enforceQos = has("qos all") || !scheduling.enforceLimits;
    // The export takes these from the list of what is not modelled.
    if (!scheduling.enforceLimits && has("qos associations 1"))
        fields.omit(has("qos") ? "AccountingStorageEnforce=qos" : "AccountingStorageEnforce=associations");
    for (const char *option : {"safe", "wckeys"}) {
        if (has(option) || has("all"))
            fields.omit(fmt::format("AccountingStorageEnforce={}", option));
    }
}

Scheduling readSettings(std::span<const Entry> lines, const Entry &merged, Findings &findings)
{
    Scheduling scheduling{.policy = Policy::Slurm};
    PreemptMode mode = PreemptMode::Off;
    // Numbers are first read line by line, so that an error has its place.
    for (const Entry &line : lines) {
        Scheduling alone;
        Findings ofLine;
        Fields fields(line, ofLine);
        readNumbers(fields, alone);
        fields.read(mode);
        readSchedulerParameters(line, alone, ofLine);
        fields.check(alone);
        if (!ofLine.status())
            findings.refuse(line, ofLine.status().error().cause);
    }

    Fields fields(merged, findings);
    readNumbers(fields, scheduling);
    fields.read(mode);
    const std::string scheduler = pluginOf(fields.text("SchedulerType").value_or("backfill"));
    scheduling.backfill.enabled = scheduler == "backfill";
    if (!isOneOf(scheduler, "backfill builtin"))
        fields.omit("SchedulerType");
    readSchedulerParameters(merged, scheduling, findings);
    readPriority(fields, scheduling.priority, findings);
    readSelection(fields, scheduling, findings);
    readPreemption(fields, mode, scheduling.preemption);
    readEnforcement(fields, scheduling);
    if (fields.text("JobRequeue") == "0")
        scheduling.requeuesAfterFailure = 0;
    fields.omitRest("ClusterName SlurmctldHost ControlMachine SchedulerParameters JobRequeue TopologyPlugin",
                    unmodelledSchedulerKeys());
    return scheduling;
}

std::vector<TopologySwitch> readTopology(const std::vector<TopologySwitch> &baseline, std::span<const Entry> entries,
                                         Findings &findings)
{
    std::vector<TopologySwitch> switches;
    FormerItems former(baseline);
    std::int64_t linkCount = 0;
    for (const Entry &entry : mergedBy(entries)) {
        TopologySwitch &item = switches.emplace_back(former.take(entry.name));
        Fields fields(entry, findings);
        item.switches = fields.expand(fields.text("Switches").value_or(""));
        // scontrol lists the nodes under every switch, not only under leaves.
        item.hosts = item.switches.empty() ? fields.text("Nodes").value_or("") : "";
        fields.expand(item.hosts);
        if (linkCount += std::ssize(item.switches); linkCount > maxNodeCount)
            findings.refuse(
                entry, userText("The switches have more than the limit of {} under them.", formatCount(maxNodeCount)));
        if (!findings.status())
            break;
    }
    return switches;
}

/// As in Slurm, topology.yaml takes the place of topology.conf.
std::vector<Entry> switchEntries(const Records &records)
{
    std::vector<Entry> entries;
    for (const Entry &entry : records.about(Subject::Switch)) {
        if (!records.mentions(Subject::Topology) || entry.find("Topology"))
            entries.push_back(entry);
    }
    return entries;
}

void keepToPlugin(std::string_view plugin, std::vector<TopologySwitch> &switches, Findings &findings)
{
    if (plugin != "tree" && !switches.empty()) {
        findings.note(userText("The switches are left out, as TopologyPlugin is not topology/tree."));
        switches.clear();
    }
    if (plugin == "tree" && switches.empty())
        findings.note(userText("Slurm places jobs by a tree of switches here. Add topology.conf to model that."));
    if (switches.empty() && !plugin.empty() && !isOneOf(plugin, "none default flat (null)"))
        findings.omit(Subject::Scheduler, "TopologyPlugin");
}

} // namespace

Scheduling importScheduling(Scheduling scheduling, const Records &records, Findings &findings)
{
    if (records.mentions(Subject::Switch) || records.mentions(Subject::Topology))
        scheduling.topology = readTopology(scheduling.topology, switchEntries(records), findings);
    std::optional<std::string> plugin;
    if (const auto lines = records.about(Subject::Scheduler); !lines.empty()) {
        const Entry merged = mergedBy(lines).front();
        Scheduling former = std::exchange(scheduling, readSettings(lines, merged, findings));
        scheduling.notModelled = std::move(former.notModelled);
        scheduling.topology = std::move(former.topology);
        plugin = pluginOf(merged.value("TopologyPlugin"));
    }
    if (records.mentions(Subject::Topology))
        plugin = records.about(Subject::Topology).back().name;
    if (plugin)
        keepToPlugin(*plugin, scheduling.topology, findings);
    return scheduling;
}

} // namespace corehour::cluster
