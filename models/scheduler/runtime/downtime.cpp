#include "models/scheduler/runtime/downtime.h"

#include <cmath>
#include <map>

namespace corehour::engine {

Downtime::Downtime(const Inferred &inferred, Cluster &cluster, const ReplayClock &clock, std::optional<Seconds> shift)
    : m_taken(cluster.classes.size())
{
    for (const Stop &stop : inferred.stops) {
        if (shift && !stop.comesAgain())
            continue;
        const Seconds length = std::llround(static_cast<double>(stop.duration) * inferred.downtimeFactor);
        const Seconds cycle = shift ? inferred.stopsRepeatAfter.value_or(never) : never;
        Seconds start = stop.start - shift.value_or(0);
        start += (clock.firstSubmission - start - length) / cycle * cycle;
        for (; length > 0 && start < clock.horizon(); start += cycle) {
            if (start + length > clock.firstSubmission)
                add(stop, {start, start + length}, cluster);
        }
    }
    std::ranges::stable_sort(m_coming, std::greater(), [](const Closure &closure) { return closure.span.from; });
    if (!m_coming.empty())
        m_next = std::max(m_coming.back().span.from, clock.firstSubmission);
}

void Downtime::add(const Stop &stop, TimeSpan span, Cluster &cluster)
{
    NodeSet reserved(cluster.size());
    // A group and its parts lose as many nodes as they did as one.
    std::map<std::string_view, std::vector<ClassIndex>> wholes;
    for (ClassIndex index = 0; index < cluster.classes.size(); ++index) {
        const NodeGroup &group = *cluster.classes[index].group;
        if (stop.group.empty() || stop.group == group.id || stop.group == group.splitFrom)
            wholes[group.splitFrom.empty() ? group.id : group.splitFrom].push_back(index);
    }
    const auto shareOf = [&stop](std::int64_t nodes) {
        return std::llround(static_cast<double>(nodes) * stop.percentOfNodes / 100);
    };
    for (const auto &[id, parts] : wholes) {
        std::int64_t nodes = 0;
        for (const ClassIndex index : parts) {
            const std::int64_t before = std::exchange(nodes, nodes + cluster.classes[index].nodeCount);
            if (!stop.isPlanned)
                m_coming.push_back({span, index, shareOf(nodes) - shareOf(before)});
        }
        std::int64_t left = stop.isPlanned ? shareOf(nodes) : 0;
        for (const ClassIndex index : parts) {
            cluster.forEachAlike(cluster.classes[index].nodes, [&](NodeIndex first, std::uint32_t count) {
                count = static_cast<std::uint32_t>(std::min<std::int64_t>(count, left));
                reserved.insert(first, count);
                left -= count;
            });
        }
    }
    if (reserved.hasAtLeast(1))
        cluster.reservations.add({span.from, span.until, std::move(reserved)});
}

bool Downtime::adjust(Machine &machine)
{
    const Seconds now = machine.now();
    for (; !m_coming.empty() && m_coming.back().span.from <= now; m_coming.pop_back())
        m_inForce.push_back(m_coming.back());
    const bool someEnded = std::erase_if(m_inForce, [now](const Closure &each) { return each.span.until <= now; }) > 0;

    m_next = m_coming.empty() ? never : m_coming.back().span.from;
    m_isShort = false;
    for (ClassIndex index = 0; index < m_taken.size(); ++index) {
        std::int64_t wanted = 0;
        for (const Closure &closure : m_inForce) {
            wanted = std::max(wanted, closure.nodeClass == index ? closure.nodes : 0);
            m_next = std::min(m_next, closure.span.until);
        }
        resize(m_taken[index], machine.cluster().classes[index], wanted, machine);
        m_isShort = m_isShort || m_taken[index].downCount < wanted;
    }
    return someEnded;
}

void Downtime::releaseAll(Machine &machine)
{
    for (Taken &taken : m_taken)
        release(taken, 0, machine);
    m_isShort = !m_inForce.empty();
}

/// The nodes that were closing stay listed, so that the same ones go on.
void Downtime::release(Taken &taken, std::int64_t wanted, Machine &machine)
{
    for (NodeShare &share : taken.closing) {
        if (share.each.cores > 0)
            machine.setAside(share, false);
        share.each = {};
    }
    while (taken.downCount > wanted) {
        NodeShare &last = taken.down.back();
        const auto count = static_cast<std::uint32_t>(std::min<std::int64_t>(last.nodeCount, taken.downCount - wanted));
        last.nodeCount -= count;
        taken.downCount -= count;
        machine.setDown(last.endNode(), count, false);
        if (last.nodeCount == 0)
            taken.down.pop_back();
    }
}

void Downtime::resize(Taken &taken, const NodeClass &nodeClass, std::int64_t wanted, Machine &machine)
{
    if (taken.downCount == wanted && taken.closing.empty())
        return;
    release(taken, wanted, machine);
    NodeSet idle;
    idle.assignBoth(machine.pool().states().idle, nodeClass.nodes);
    machine.cluster().forEachAlike(idle, [&](NodeIndex first, std::uint32_t count) {
        count = static_cast<std::uint32_t>(std::min<std::int64_t>(count, wanted - taken.downCount));
        if (count == 0)
            return;
        machine.setDown(first, count, true);
        taken.down.push_back({first, count});
        taken.downCount += count;
    });
    close(taken, nodeClass, wanted - taken.downCount, machine);
}

/// A shared node would never fall idle while it took new jobs. Those that are closing already go on, so that they do.
void Downtime::close(Taken &taken, const NodeClass &nodeClass, std::int64_t count, Machine &machine)
{
    const NodeStates &states = machine.pool().states();
    NodeSet open;
    open.assignBoth(states.open, nodeClass.nodes);
    std::erase_if(taken.closing, [&open](const NodeShare &share) { return !open.contains(share.firstNode); });
    for (const NodeShare &share : taken.closing)
        open.erase(share.firstNode);
    open.forEach([&taken](NodeIndex node) { taken.closing.push_back({node, 1}); });
    taken.closing.resize(std::min(std::ssize(taken.closing), count));
    for (NodeShare &share : taken.closing) {
        share.each = {.cores = states.free[share.firstNode].cores, .tenant = states.free[share.firstNode].tenant};
        machine.setAside(share, true);
    }
}

} // namespace corehour::engine
