#include "models/formats/cluster/other_scheduler.h"

#include "models/core/strings.h"

namespace corehour::cluster {
namespace {

/// In the list of what is not modelled, followed by the scheduler's name.
constexpr std::string_view otherSchedulerKey = "SchedulerType=";

using NameSet = std::set<std::string>;

NameSet ownQueuesOf(const NodeFacts &facts)
{
    NameSet queues;
    for (const std::string &feature : facts.features.value_or(NameSet())) {
        if (feature.starts_with(queueFeaturePrefix))
            queues.insert(feature.substr(queueFeaturePrefix.size()));
    }
    return queues;
}

bool offersAll(const NodeFacts &facts, const Names &features)
{
    return std::ranges::all_of(
        features, [&facts](const std::string &name) { return facts.features && facts.features->contains(name); });
}

} // namespace

bool runsOtherScheduler(const Scheduling &scheduling)
{
    return std::ranges::any_of(scheduling.notModelled,
                               [](const std::string &name) { return name.starts_with(otherSchedulerKey); });
}

Scenario withStandInPolicy(Scenario baseline, const OtherScheduler &scheduler, Findings &findings)
{
    const std::string setting = fmt::format("{}{}", otherSchedulerKey, scheduler.name);
    if (std::ranges::count(baseline.scheduling.notModelled, setting) == 0) {
        baseline.scheduling = {.policy = Policy::Easy,
                               .wholeCores = false,
                               .countMemory = scheduler.countsMemory,
                               .notModelled = {setting}};
        baseline.partitions.clear();
        baseline.qos.clear();
        baseline.associations.clear();
        baseline.reservations.clear();
    }
    if (baseline.scheduling.policy == Policy::Easy)
        findings.note(userText("The policy of {} is not modelled. EASY backfilling stands in for it: jobs start in "
                               "the order of submission, and a later one goes first if it does not delay the oldest.",
                               scheduler.name));
    if (!scheduler.countsMemory && !baseline.scheduling.countMemory)
        findings.note(userText("Memory is not counted, as the files do not show that {} counts it.", scheduler.name));
    return baseline;
}

void joinQueues(NodeTable &table, const std::vector<Partition> &queues, std::span<const Entry> entries)
{
    std::map<std::string, Names> needs;
    for (const Partition &queue : queues)
        needs[nameOf(queue)];
    for (const Entry &entry : entries)
        needs[entry.name] = splitList(entry.value("NeededFeatures"));
    NameSet served;
    table.update(table.all(), [&](const NodeFacts &facts) {
        for (const std::string &queue : ownQueuesOf(facts))
            needs.erase(queue);
        for (const auto &[queue, features] : needs) {
            if (offersAll(facts, features))
                served.insert(queue);
        }
    });

    const bool areDefined = !entries.empty() && entries.front().source != Source::Listing;
    table.update(table.all(), [&](NodeFacts &facts) {
        if (facts.partitions && !areDefined)
            return;
        facts.partitions = ownQueuesOf(facts);
        if (!facts.partitions->empty())
            return;
        for (const auto &[queue, features] : needs) {
            // A need that no node meets is of a kind that was not read.
            if (offersAll(facts, features) || !served.contains(queue))
                facts.partitions->insert(queue);
        }
    });
}

} // namespace corehour::cluster
