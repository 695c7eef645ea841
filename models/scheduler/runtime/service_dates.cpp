#include "models/scheduler/runtime/service_dates.h"

#include "models/scheduler/cluster/containers.h"

namespace corehour::engine {
namespace {

void removeClass(Cluster &cluster, ClassIndex index)
{
    NodeClass &nodeClass = cluster.classes[index];
    for (PartitionNodes &partition : cluster.partitions) {
        if (std::erase(partition.classes, index) == 0)
            continue;
        partition.nodes -= nodeClass.nodes;
        partition.cores -= nodeClass.nodeCount * nodeClass.capacity.cores;
    }
    nodeClass.nodes.clear();
    nodeClass.nodeCount = 0;
}

} // namespace

TimeSpan serviceSpanOf(const NodeClass &nodeClass, const Scenario &scenario, const ReplayClock &clock)
{
    const TimeSpan span = clock.spanOf(serviceLifeOf(*nodeClass.group, scenario));
    return {span.from > clock.firstSubmission ? span.from : -never, span.until < clock.horizon() ? span.until : never};
}

std::vector<Outage> applyServiceDates(Cluster &cluster, const Scenario &scenario, const ReplayClock &clock)
{
    std::vector<Outage> outages;
    for (ClassIndex index = 0; index < cluster.classes.size(); ++index) {
        const NodeSet &nodes = cluster.classes[index].nodes;
        const auto note = [&](Seconds from, Seconds until) {
            cluster.forEachAlike(nodes, [&](NodeIndex first, std::uint32_t count) {
                outages.push_back({from, until, first, count, OutageCause::OutOfService});
            });
        };
        const TimeSpan span = serviceSpanOf(cluster.classes[index], scenario, clock);
        if (std::max(span.from, clock.firstSubmission) >= std::min(span.until, clock.horizon())) {
            note(-never, never);
            removeClass(cluster, index);
            continue;
        }
        for (const TimeSpan away : {TimeSpan{.until = span.from}, TimeSpan{.from = span.until}}) {
            if (away.from < away.until && nodes.hasAtLeast(1)) {
                note(away.from, away.until);
                cluster.reservations.add({away.from, away.until, nodes});
            }
        }
    }
    return outages;
}

Retirements::Retirements(const Cluster &cluster)
    : m_empty(cluster)
    , m_placer(cluster)
{
    for (const ReservedNodes &reserved : cluster.reservations) {
        if (reserved.end == never)
            m_coming.push_back(&reserved);
    }
    std::ranges::sort(m_coming, std::greater(), &ReservedNodes::start);
}

bool Retirements::advance(Seconds now)
{
    if (next() > now)
        return false;
    for (; next() <= now; m_coming.pop_back()) {
        if (m_gone)
            *m_gone |= m_coming.back()->nodes;
        else
            m_gone = m_coming.back()->nodes;
    }
    m_roomByShape.clear();
    return true;
}

bool Retirements::leaveRoomFor(const Shape &shape)
{
    if (!m_gone)
        return true;
    std::optional<bool> &known = grownAt(m_roomByShape, shape.index);
    if (!known) {
        NodeSet nodes = shape.reach->nodes;
        nodes -= *m_gone;
        Placement placement;
        known = m_placer.place(shape, m_empty, nodes, placement);
    }
    return *known;
}

} // namespace corehour::engine
