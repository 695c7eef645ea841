#include "models/analysis/replay/replay.h"

#include "models/scenario/hardware/group_type.h"

namespace corehour {

std::vector<std::size_t> ReplayView::typeIndexOfGroups() const
{
    std::vector<std::size_t> types;
    types.reserve(scenario.groups.size());
    for (const NodeGroup &group : scenario.groups)
        types.push_back(&typeOf(group, scenario) - scenario.nodeTypes.data());
    return types;
}

bool ReplayView::isConsistent() const
{
    const auto attemptFits = [this](const Attempt &attempt) {
        return attempt.job < workload.size() && attempt.partition < scenario.partitions.size() && attempt.rangeCount > 0
               && std::size_t{attempt.firstRange} + attempt.rangeCount <= schedule.ranges.size();
    };
    const auto nodesFit = [this](const auto &nodes) {
        return nodes.nodeCount > 0 && std::size_t{nodes.firstNode} + nodes.nodeCount <= layout.groups.size();
    };
    const auto partFits = [this](const WaitPart &part) {
        return part.job < workload.size() && indexOf(part.cause) < waitCauseCount;
    };
    const auto holdingFits = [this](const AllocationHolding &holding) {
        return holding.job < workload.size() && holding.allocation < scenario.allocations.size();
    };
    const auto grantFits = [this](const Grant &grant) { return grant.holding < schedule.holdings.size(); };
    const auto chargeFits = [this](const Charge &charge) {
        return charge.holding < schedule.holdings.size() && charge.attempt < schedule.attempts.size();
    };
    using std::ranges::all_of;
    return schedule.fates.size() == workload.size() && all_of(schedule.attempts, attemptFits)
           && all_of(schedule.ranges, nodesFit) && all_of(schedule.outages, nodesFit)
           && all_of(schedule.waitParts, partFits) && all_of(schedule.holdings, holdingFits)
           && all_of(schedule.grants, grantFits) && all_of(schedule.charges, chargeFits);
}

} // namespace corehour
