#include "models/project/approve.h"

#include "models/scenario/demand/pools.h"

namespace corehour {

Approval approvalOf(const Results &results, std::size_t design, Date today)
{
    // Past the target a curve only says that the queue grows, and no month's wait is longer than this.
    constexpr double longestWait = 30 * day;
    const Scenario &baseline = results.project.plan.baseline;
    const Design &approved = results.comparison.options[design].design;
    Approval approval{approved.id,
                      approved.name,
                      today,
                      baseline.demand.waitMeasure,
                      approved.scenario.nodeTypes,
                      approved.scenario.groups,
                      poolsOf(baseline)};
    for (const PoolOutlook &outlook : results.evaluation->options[design].pools) {
        for (const Date month : daysToJudge(baseline.study, {})) {
            const Date middle{month.year, month.month, 15};
            const double wait = outlook.stageOf(middle).curve.waitAt(outlook.loadOn(middle, Growth::Middle, baseline));
            approval.months.push_back({fmt::format("{}-{}", outlook.pool.id, formatDate(month).substr(0, 7)),
                                       outlook.pool.id, month, outlook.unitsOn(middle, Growth::Middle, baseline),
                                       std::llround(std::clamp(wait, 0.0, longestWait) + outlook.heldWait)});
        }
    }
    return approval;
}

} // namespace corehour
