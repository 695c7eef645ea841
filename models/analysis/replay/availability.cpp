#include "models/analysis/replay/availability.h"

#include "models/analysis/replay/wait_causes.h"

namespace corehour {

std::vector<double> meanNodesInService(const ReplayView &replay, const Period &period)
{
    std::vector<double> nodes;
    nodes.reserve(replay.scenario.groups.size());
    for (const NodeGroup &group : replay.scenario.groups)
        nodes.push_back(group.count);
    for (const Outage &outage : replay.schedule.outages) {
        if (outage.cause != OutageCause::OutOfService)
            continue;
        const double share = toHours(period.overlapWith(outage.start, outage.end)) / toHours(period.length());
        nodes[replay.layout.groups[outage.firstNode]] -= outage.nodeCount * share;
    }
    return nodes;
}

Losses measureLosses(const ReplayView &replay)
{
    const Period &period = replay.period;
    Losses losses;
    for (const Outage &outage : replay.schedule.outages) {
        if (outage.cause != OutageCause::Failure)
            continue;
        losses.nodeFailures += period.contains(outage.start) ? 1 : 0;
        losses.nodeHoursDown += toHours(period.overlapWith(outage.start, outage.end));
    }
    for (const Attempt &attempt : replay.schedule.attempts) {
        if (attempt.how == AttemptEnd::Finished)
            continue;
        Losses::Killed &killed = attempt.how == AttemptEnd::NodeFailed ? losses.byFailures : losses.byPreemption;
        killed.attempts += period.contains(attempt.end) ? 1 : 0;
        killed.coreHours += coresOf(replay.schedule, attempt) * toHours(period.overlapWith(attempt.start, attempt.end));
    }
    return losses;
}

} // namespace corehour
