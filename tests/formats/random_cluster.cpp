#include "tests/formats/random_cluster.h"

#include "models/scenario/hardware/node_layout.h"

#include <random>

namespace corehour::test {
namespace {

/// Items' ids are their names, as after an import.
class Maker
{
public:
    explicit Maker(std::uint32_t seed)
        : m_random(seed)
    {
    }

    Scenario scenario();

private:
    int between(int least, int most) { return least + static_cast<int>(m_random() % (most - least + 1)); }
    bool coin() { return between(0, 1) == 1; }

    template <typename Number = std::int64_t>
    std::optional<Number> maybe(int most, Number unit = 1)
    {
        return coin() ? std::optional(between(1, most) * unit) : std::nullopt;
    }

    Names someOf(Names names)
    {
        std::erase_if(names, [this](const std::string &) { return coin(); });
        return names;
    }

    JobLimit jobLimit() { return {maybe(9999, minute), maybe(999), maybe(99, gibibyte), maybe(8), maybe(64)}; }
    UsageLimit usageLimit()
    {
        return {maybe(50), maybe(999), maybe(99, gibibyte), maybe(8), maybe(64), {}, {}, maybe(99), maybe(99)};
    }
    UsageLimit totalLimit();
    MemoryRules memoryRules();
    NodeType nodeType(const std::string &id);
    Partition partition(const std::string &name, const Names &qos);
    Scheduling scheduling();

    std::mt19937 m_random;
};

/// Slurm 22.05, which the live test runs, limits running minutes only in all.
UsageLimit Maker::totalLimit()
{
    UsageLimit limit = usageLimit();
    limit.runningCoreMinutes = maybe(999);
    limit.runningGpuMinutes = maybe(999);
    return limit;
}

MemoryRules Maker::memoryRules()
{
    if (coin())
        return {.defaultPerNodeMib = maybe(4000)};
    return {.defaultPerCoreMib = maybe(2000), .maxPerCoreMib = maybe<Mebibytes>(4, 2000)};
}

NodeType Maker::nodeType(const std::string &id)
{
    const int threads = between(1, 2);
    NodeType type{.id = id,
                  .cores = between(4, 64) * threads,
                  .threadsPerCore = threads,
                  .reservedCores = between(0, 2) * threads,
                  .memoryMib = between(8000, 4'000'000),
                  .reservedMemoryMib = maybe(4000).value_or(0)};
    for (const std::string &model : coin() ? someOf({"4090", "a100_1g.10gb", "h100"}) : someOf({""}))
        type.gpus.push_back({.id = fmt::format("gpu{}", type.gpus.size()), .name = model, .count = between(1, 8)});
    return type;
}

Partition Maker::partition(const std::string &name, const Names &qos)
{
    Partition item{.id = name,
                   .name = name,
                   .maxTime = maybe(30, day),
                   .defaultTime = maybe(1000, minute),
                   .maxNodes = maybe<int>(9),
                   .wholeNodes = coin(),
                   .oneUserPerNode = coin(),
                   .memory = memoryRules(),
                   .priorityTier = between(0, 9),
                   .priorityFactor = between(0, 9),
                   .qos = coin() ? qos.back() : "",
                   .allowedQos = someOf(qos),
                   .preemptMode = static_cast<PreemptMode>(between(0, 3)),
                   .graceTime = maybe(600).value_or(0),
                   .billing = {maybe(9, 0.5), maybe(9, 0.1), maybe(64, 1.0), maybe(3, 1.0)}};
    (coin() ? item.allowedAccounts : item.deniedAccounts) = someOf({"bio", "physics"});
    return item;
}

Scheduling Maker::scheduling()
{
    const auto by = static_cast<PreemptBy>(between(0, 2));
    const bool wholeNodes = between(0, 4) == 0;
    const bool enforceLimits = coin();
    return {.policy = Policy::Slurm,
            .wholeNodes = wholeNodes,
            .wholeCores = wholeNodes || coin(),
            .countMemory = coin(),
            .memory = memoryRules(),
            .enforceLimits = enforceLimits,
            .enforceQos = !enforceLimits || coin(),
            .priority = {between(0, 999), between(0, 999), between(0, 999), between(0, 999), between(0, 999),
                         between(0, 999), between(0, 999), between(0, 999), between(0, 999), coin(),
                         between(1, 9) * day, between(0, 3) * day, between(1, 9) * minute,
                         static_cast<FairShareAlgorithm>(between(0, 1)), static_cast<BillingMode>(between(0, 1))},
            .preemption = {by, by == PreemptBy::Nothing || coin(), between(1, 99), between(5, 60)},
            .mainPass = {between(1, 99), between(0, 9), between(1, 999)},
            .backfill = {coin(), between(1, 99), between(1, 9999) * minute, between(1, 999), between(1, 999),
                         maybe<int>(99), between(0, 99)}};
}

Scenario Maker::scenario()
{
    Scenario made{.scheduling = scheduling()};
    Names qosIds;
    for (const std::string name : {"normal", "long", "high-2"}) {
        // An inheriting QOS and one that is never preempted are the same to the accounting database.
        const auto mode = coin() ? PreemptMode::Inherit : static_cast<PreemptMode>(between(2, 3));
        made.qos.push_back({name, name, between(0, 999), between(0, 8) * 0.25, jobLimit(), usageLimit(), usageLimit(),
                            totalLimit(), someOf(qosIds), mode, maybe(600).value_or(0), coin(), coin(), coin(), false,
                            coin()});
        qosIds.push_back(name);
    }
    Names partitionIds;
    for (int count = between(1, 4); count > 0; --count)
        partitionIds.push_back(made.partitions.emplace_back(partition(fmt::format("p{}", count), qosIds)).id);
    made.partitions.back().isDefault = true;
    made.nodeTypes = {nodeType("one"), nodeType("two")};
    for (int count = between(1, 5); count > 0; --count) {
        made.groups.push_back({.id = fmt::format("g{}", count),
                               .type = coin() ? "one" : "two",
                               .count = between(1, 12),
                               .partitions = someOf(partitionIds),
                               .hosts = coin() ? fmt::format("r{}n[08-12]", count) : "",
                               .weight = between(1, 3),
                               .features = someOf({"amd", "ib"})});
    }
    made.associations = {{"physics", "physics", false, "", "", between(0, 99), qosIds, "normal"},
                         {"physics-ann",
                          "ann",
                          true,
                          "physics",
                          "",
                          maybe(9),
                          {},
                          "",
                          jobLimit(),
                          maybe(9),
                          maybe(9),
                          maybe(9),
                          totalLimit()},
                         {"theory",
                          "theory",
                          false,
                          "physics",
                          "",
                          maybe(9),
                          {"long"},
                          "long",
                          jobLimit(),
                          maybe(9),
                          maybe(9),
                          maybe(9),
                          totalLimit()},
                         {"theory-ann", "ann", true, "theory", "", maybe(9)},
                         {"theory-ann-p1", "ann", true, "theory", "p1", maybe(9)}};
    return made;
}

} // namespace

Scenario randomCluster(std::uint32_t seed)
{
    return Maker(seed).scenario();
}

Scenario asSlurmSeesIt(const Scenario &scenario)
{
    Scenario seen = scenario;
    seen.nodeTypes.clear();
    seen.groups.clear();
    const NodeLayout layout = layOutNodes(scenario).value_or(NodeLayout());
    for (std::size_t node = 0; node < layout.names.size(); ++node) {
        const NodeGroup &group = scenario.groups[layout.groups[node]];
        NodeType &type = seen.nodeTypes.emplace_back(*findById(scenario.nodeTypes, group.type));
        type.id = type.name = layout.names[node];
        for (Gpu &gpu : type.gpus)
            gpu.id = "gpu-" + gpu.name;
        seen.groups.push_back(
            {.id = type.id, .partitions = group.partitions, .weight = group.weight, .features = group.features});
    }
    std::ranges::sort(seen.qos, {}, &Qos::id);
    for (Qos &qos : seen.qos)
        std::ranges::sort(qos.preempts);
    for (Association &association : seen.associations)
        std::ranges::sort(association.allowedQos);
    return seen;
}

} // namespace corehour::test
