#include "models/analysis/cost.h"

#include "models/scenario/totals.h"

namespace corehour {
namespace {

/// Above this, sums of cents could overflow.
constexpr double largestYearlyAmount = 1e15;

/// Power rises in a straight line from idle to busy with the share of cores in use; each GPU in use adds its own.
std::optional<double> meanWatts(const NodeType &type, int nodes, const GroupUse &use)
{
    if (nodes == 0)
        return 0.0;
    const auto allGpus = gpuWatts(type);
    if (!type.idleWatts || !type.busyWatts || !allGpus)
        return std::nullopt;
    return nodes * *type.idleWatts + (*type.busyWatts - *type.idleWatts) * use.cores / type.schedulableCores()
           + (type.gpus.empty() ? 0 : *allGpus * use.gpus / type.gpuCount());
}

std::optional<double> kwhPerYear(const Scenario &scenario, const ClusterUse &use)
{
    std::optional<double> watts = infrastructureWatts(scenario);
    for (std::size_t index = 0; index < scenario.groups.size(); ++index) {
        const NodeGroup &group = scenario.groups[index];
        addKnown(watts, meanWatts(*findById(scenario.nodeTypes, group.type), group.count, use.groups[index]));
    }
    return watts ? std::optional(*watts / 1000 * toHours(year) * scenario.facility.pue) : std::nullopt;
}

} // namespace

Cost costOf(const Scenario &scenario, const Scenario &baseline, const ClusterUse &use)
{
    Cost cost{.purchases = purchasesOf(scenario, baseline), .kwhPerYear = kwhPerYear(scenario, use)};
    cost.purchase = totalOf(cost.purchases);
    if (cost.kwhPerYear && *cost.kwhPerYear * scenario.facility.pricePerKwh <= largestYearlyAmount) {
        // An estimate of energy is not good to the cent.
        cost.energyPerYear = Money::fromAmount(std::round(*cost.kwhPerYear * scenario.facility.pricePerKwh));
    }

    cost.byYear.assign(scenario.study.years, cost.energyPerYear);
    addKnown(cost.byYear.front(), cost.purchase);
    cost.total = Money();
    for (const auto &amount : cost.byYear)
        addKnown(cost.total, amount);

    const double coreHours = use.coreHoursPerDay * toDays(scenario.study.years * year);
    if (cost.total && coreHours > 0)
        cost.perCoreHour = cost.total->amount() / coreHours;
    return cost;
}

} // namespace corehour
