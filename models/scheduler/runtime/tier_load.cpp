#include "models/scheduler/runtime/tier_load.h"

#include <cmath>
#include <numeric>

namespace corehour::engine {

double slowdownUnder(double load, double ioShare)
{
    return (1 + load + std::sqrt((1 - load) * (1 - load) + 4 * load * ioShare)) / 2;
}

std::vector<PurgeOverhead> purgeOverheads(DesignWork design, const ledger::Inflow &inflow, ledger::StorageLedger ledger)
{
    constexpr int days = 365;
    for (int passed = 0; passed < days; ++passed)
        ledger.passDay(inflow.tbPerDay);
    std::vector<double> coreHours(design.scenario.jobClasses.size());
    for (const auto &[key, coreHoursPerDay] : design.work)
        coreHours[key.first] += coreHoursPerDay * days;

    std::vector<PurgeOverhead> overheads(coreHours.size());
    for (const ledger::Inflow::Jobs &jobs : inflow.jobs) {
        if (const double ofClass = coreHours[jobs.jobClass]; ofClass > 0) {
            overheads[jobs.jobClass].rerunShare += ledger.missesOf(jobs.source).rerunCoreHours / ofClass;
            overheads[jobs.jobClass].restagedGbPerCoreHour += ledger.missesOf(jobs.source).restagedTb * 1000 / ofClass;
        }
    }
    return overheads;
}

TierLoad::TierLoad(const Scenario &scenario, std::span<const PurgeOverhead> overheads, std::size_t partitions)
    : m_scenario(scenario)
    , m_classes(scenario.jobClasses.size() + 1, {.cores = std::vector<std::int64_t>(partitions)})
{
    for (std::size_t index = 0; index < scenario.jobClasses.size(); ++index) {
        const JobData &data = scenario.jobClasses[index].data;
        Traffic &traffic = m_classes[index];
        traffic.tier = findById(scenario.storage, data.tier);
        if (!traffic.tier)
            continue;
        traffic.overhead = overheads[index];
        traffic.ioShare = data.ioPercent / 100;
        traffic.gbPerCoreSecond =
            (data.readGbPerCoreHour + data.writtenGbPerCoreHour + traffic.overhead.restagedGbPerCoreHour) / hour;
    }
}

void TierLoad::add(JobClassIndex jobClass, PartitionIndex partition, std::int64_t cores)
{
    m_classes[jobClass].cores[partition] += cores;
}

double TierLoad::loadOf(JobClassIndex jobClass, std::span<const double> weights) const
{
    const StorageTier *tier = m_classes[jobClass].tier;
    if (!tier || !tier->bandwidthGbPerS || tier->kind == TierKind::NodeLocal)
        return 0;
    double gbPerS = 0;
    for (const Traffic &traffic : m_classes) {
        if (traffic.tier == tier)
            gbPerS += traffic.gbPerCoreSecond
                      * std::inner_product(weights.begin(), weights.end(), traffic.cores.begin(), 0.0);
    }
    return gbPerS / *tier->bandwidthGbPerS;
}

std::optional<double> TierLoad::coresPerLink(JobClassIndex jobClass, const NodeGroup &group) const
{
    const StorageTier *tier = m_classes[jobClass].tier;
    const NodeType *type = findById(m_scenario.nodeTypes, group.type);
    if (!tier || !type)
        return std::nullopt;
    const double cores = type->schedulableCores();
    if (tier->kind == TierKind::NodeLocal)
        return tier->bandwidthGbPerS ? std::optional(cores / *tier->bandwidthGbPerS) : std::nullopt;
    const bool hasOwnLink = tier->fabric != group.fabric && std::ranges::count(group.otherFabrics, tier->fabric) > 0;
    const Fabric *fabric = findById(m_scenario.fabrics, hasOwnLink ? tier->fabric : group.fabric);
    return fabric ? std::optional(cores / (fabric->gbps() / 8 * (hasOwnLink ? 1 : group.rails))) : std::nullopt;
}

double TierLoad::purgeSlowdown(JobClassIndex jobClass, std::int64_t cores) const
{
    const Traffic &traffic = m_classes[jobClass];
    if (!traffic.tier)
        return 1;
    const double restagedGbPerS = traffic.overhead.restagedGbPerCoreHour * static_cast<double>(cores) / hour;
    return 1 + traffic.overhead.rerunShare + restagedGbPerS / traffic.tier->restageGbPerS;
}

} // namespace corehour::engine
