#include "models/scheduler/runtime/run_time_model.h"

#include "models/scenario/hardware/node_speed.h"

#include <cmath>

namespace corehour::engine {
namespace {

double speedOf(const NodeClass &nodes, const JobClass &jobClass)
{
    return speedFor(*nodes.type, jobClass.id);
}

bool statesAnySpeed(const Cluster &cluster)
{
    return std::ranges::any_of(cluster.classes, [](const NodeClass &nodes) {
        return nodes.nodeCount > 0 && (nodes.type->speed != 1 || !nodes.type->benchmarks.empty());
    });
}

/// A job that took any time still takes some.
Seconds scaled(Seconds duration, double factor)
{
    const double exact = std::min(static_cast<double>(duration) * factor, static_cast<double>(longestDuration));
    return std::max<Seconds>(std::llround(exact), std::min<Seconds>(duration, 1));
}

/// A job that ended just in time is not counted for a hundredth more, which is less than its runs vary by.
bool isPushedPast(Seconds maximum, Seconds recorded, Seconds runTime)
{
    return recorded <= maximum && runTime > std::max(maximum, recorded + recorded / 100);
}

} // namespace

RunTimeModel::RunTimeModel(CompiledScenario simulated, CompiledScenario baseline, const Workload &workload,
                           const JobClasses &classes)
    : m_cluster(simulated.cluster)
    , m_baseline(baseline.cluster)
    , m_workload(workload)
    , m_classes(classes)
    , m_recordedNodes(simulated.scenario, baseline, workload)
    , m_blocks(simulated.scenario, simulated.cluster)
    , m_speedsDiffer(statesAnySpeed(m_cluster) || statesAnySpeed(m_baseline))
{
    for (const NodeClass &nodes : m_cluster.classes) {
        Connection connection{.link = linkOf(nodes).value_or(plainLink())};
        const auto old = std::ranges::find_if(m_baseline.classes, [&nodes](const NodeClass &each) {
            return each.nodeCount > 0 && each.group->id == nodes.group->id;
        });
        if (old != m_baseline.classes.end()) {
            connection.isInBaseline = true;
            connection.recorded = linkOf(*old);
        }
        m_connections.push_back(connection);
    }
}

Timing RunTimeModel::timingOf(JobIndex job, const JobKind &kind, const Placement &placement, double storageFactor)
{
    const Seconds recorded = std::clamp<Seconds>(m_workload.jobs.runTime[job], 0, longestDuration);
    const double byNodes = m_speedsDiffer ? nodeFactor(job, *kind.shape, placement) : 1;
    const double byHardware = byNodes * interconnectFactor(job, *kind.shape, placement);
    const double factor = byHardware * storageFactor;
    // A job that timed out had more to do, and would use what it gained.
    const auto timedOut = [&] { return m_workload.jobs.state[job] == RecordedState::TimedOut; };
    if (factor == 1 || m_classes.of(job).isInteractive || (factor < 1 && timedOut()))
        return {recorded, kind.timeLimit};

    const Seconds runTime = scaled(recorded, factor);
    const Seconds maximum = kind.perJob->wallTime.value_or(never);
    return {runTime,
            scaled(kind.timeLimit, std::max(factor, 1.0)),
            {.byNodeSpeed = scaled(recorded, byNodes) - recorded,
             .byInterconnect = scaled(recorded, byHardware) - scaled(recorded, byNodes),
             .byStorage = runTime - scaled(recorded, byHardware),
             .isPastMaximum = isPushedPast(maximum, recorded, runTime) && !timedOut() ? 1U : 0U}};
}

double RunTimeModel::nodeFactor(JobIndex job, const Shape &shape, const Placement &placement)
{
    const JobClass &jobClass = m_classes.of(job);
    double slowest = std::numeric_limits<double>::max();
    for (const NodeShare &share : placement)
        slowest = std::min(slowest, speedOf(m_cluster.classes[m_cluster.classOf(share)], jobClass));
    double mean = 0;
    for (const auto &[nodeClass, share] : m_recordedNodes.of(m_workload.jobs.request[job], shape))
        mean += share * speedOf(m_baseline.classes[nodeClass], jobClass);
    return mean > 0 && slowest > 0 ? mean / slowest : 1;
}

template <typename LinkOf>
NodeLink RunTimeModel::slowestLink(const Placement &placement, LinkOf linkOf) const
{
    const auto linkAt = [&](const NodeShare &share) { return linkOf(m_connections[m_cluster.classOf(share)]); };
    return linkAt(
        std::ranges::max(placement, {}, [&](const NodeShare &share) { return linkAt(share).messageTime(1); }));
}

double RunTimeModel::interconnectFactor(JobIndex job, const Shape &shape, const Placement &placement)
{
    const auto allNodes = [&](auto test) {
        return std::ranges::all_of(placement, test, [this](const NodeShare &share) -> const Connection & {
            return m_connections[m_cluster.classOf(share)];
        });
    };
    if ((placement.size() == 1 && placement.front().nodeCount == 1) || allNodes(&Connection::isUnchanged))
        return 1;

    const NodeLink actual = slowestLink(placement, [](const Connection &each) { return each.link; });
    const auto timeOn = [&, nodes = totalOf(placement).nodes](const NodeLink &link) {
        const double apart = link.blocking > 1 ? m_blocks.shareApart(placement, actual, link) : 0;
        return relativeRunTime(m_classes.of(job).communicationPercent / 100, nodes, link.messageTime(apart));
    };
    const double time = timeOn(actual);
    if (allNodes(&Connection::isInBaseline))
        return time / timeOn(slowestLink(placement, [](const Connection &each) {
                   return each.recorded.value_or(each.link);
               }));

    double mean = time;
    for (const auto &[nodeClass, share] : m_recordedNodes.of(m_workload.jobs.request[job], shape)) {
        if (const NodeLink link = linkOf(m_baseline.classes[nodeClass]).value_or(actual); link != actual)
            mean += share * (timeOn(link) - time);
    }
    return time / mean;
}

} // namespace corehour::engine
