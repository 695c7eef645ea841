#pragma once

#include "models/scheduler/cluster/replay_clock.h"
#include "models/scheduler/placement/placer.h"
#include "models/scheduler/schedule.h"

namespace corehour::engine {

/// When a class's nodes are in service, as far as the replay looks ahead.
TimeSpan serviceSpanOf(const NodeClass &nodeClass, const Scenario &scenario, const ReplayClock &clock);

/// Takes the nodes that serve at no time of the replay out of their partitions. The others are reserved until they
/// arrive and from when they retire, so every pass sees those dates coming. Returns the times out of service.
std::vector<Outage> applyServiceDates(Cluster &cluster, const Scenario &scenario, const ReplayClock &clock);

/// Knows which jobs the nodes that have not yet retired could still run.
class Retirements
{
public:
    explicit Retirements(const Cluster &cluster);

    Seconds next() const { return m_coming.empty() ? never : m_coming.back()->start; }
    /// Returns whether any nodes have gone.
    bool advance(Seconds now);
    bool leaveRoomFor(const Shape &shape);

private:
    /// The latest first.
    std::vector<const ReservedNodes *> m_coming;
    std::optional<NodeSet> m_gone;
    const NodeStates m_empty;
    Placer m_placer;
    std::vector<std::optional<bool>> m_roomByShape;
};

} // namespace corehour::engine
