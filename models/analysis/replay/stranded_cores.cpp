#include "models/analysis/replay/stranded_cores.h"

#include "models/scenario/hardware/group_type.h"

#include <cmath>
#include <queue>

namespace corehour {
namespace {

struct GroupHabits {
    int cores = 0;
    Mebibytes memoryMib = 0;
    int gpus = 0;
    double coreSeconds = 0;
    double memorySeconds = 0;
    bool runsCpuJobs = false;
};

std::vector<GroupHabits> habitsOf(const Replay &replay)
{
    std::vector<GroupHabits> groups;
    for (std::size_t group = 0; group < replay.scenario.groups.size(); ++group) {
        const NodeType &type = typeOfGroup(replay.scenario, group);
        groups.push_back({type.schedulableCores(), type.schedulableMemoryMib(), type.gpuCount()});
    }
    for (const Attempt &attempt : replay.schedule->attempts) {
        for (const NodeRange &range : replay.schedule->rangesOf(attempt)) {
            GroupHabits &group = groups[replay.layout.groups[range.firstNode]];
            const double nodeSeconds = static_cast<double>(attempt.end - attempt.start) * range.nodeCount;
            group.coreSeconds += nodeSeconds * range.cores;
            group.memorySeconds +=
                replay.scenario.scheduling.countMemory ? nodeSeconds * static_cast<double>(range.memoryMib) : 0;
            group.runsCpuJobs |= range.gpus == 0;
        }
    }
    return groups;
}

/// Follows what each node holds through the schedule.
class NodeSweep
{
public:
    explicit NodeSweep(const Replay &replay)
        : m_replay(replay)
        , m_groups(habitsOf(replay))
        , m_nodes(replay.layout.groups.size())
        , m_stranded(m_groups.size())
    {
    }

    void change(const Attempt &attempt, Seconds now, int sign)
    {
        for (const NodeRange &range : m_replay.schedule->rangesOf(attempt)) {
            const std::uint32_t group = m_replay.layout.groups[range.firstNode];
            // A job that takes every core leaves none idle, and most nodes of wide jobs are such.
            if (range.cores == m_groups[group].cores)
                continue;
            for (Held &node : std::span(m_nodes).subspan(range.firstNode, range.nodeCount)) {
                settle(node, group, now);
                node.cores += sign * range.cores;
                node.memoryMib += sign * range.memoryMib;
                node.gpus += sign * range.gpus;
            }
        }
    }

    std::vector<StrandedCores> result() && { return std::move(m_stranded); }

private:
    struct Held {
        int cores = 0;
        int gpus = 0;
        Mebibytes memoryMib = 0;
        Seconds since = 0;
    };

    void settle(Held &node, std::uint32_t groupIndex, Seconds now)
    {
        const GroupHabits &group = m_groups[groupIndex];
        const Period &period = m_replay.period;
        const double share = static_cast<double>(period.overlapWith(std::exchange(node.since, now), now))
                             / static_cast<double>(period.length());
        const double idle = group.cores - node.cores;
        if (node.cores == 0 || share == 0)
            return;
        if (!group.runsCpuJobs && node.gpus == group.gpus) {
            m_stranded[groupIndex].byGpus += share * idle;
        } else if (group.memorySeconds > 0) {
            const double covered =
                static_cast<double>(group.memoryMib - node.memoryMib) * group.coreSeconds / group.memorySeconds;
            m_stranded[groupIndex].byMemory += share * std::max(0.0, idle - std::round(covered));
        }
    }

    const Replay &m_replay;
    std::vector<GroupHabits> m_groups;
    std::vector<Held> m_nodes;
    std::vector<StrandedCores> m_stranded;
};

} // namespace

std::vector<StrandedCores> strandedCores(const Replay &replay)
{
    const std::vector<Attempt> &attempts = replay.schedule->attempts;
    using End = std::pair<Seconds, std::size_t>;
    std::priority_queue<End, std::vector<End>, std::greater<>> ends;
    NodeSweep sweep(replay);
    for (std::size_t next = 0; next < attempts.size() || !ends.empty();) {
        if (next == attempts.size() || (!ends.empty() && ends.top().first <= attempts[next].start)) {
            sweep.change(attempts[ends.top().second], ends.top().first, -1);
            ends.pop();
        } else {
            sweep.change(attempts[next], attempts[next].start, +1);
            ends.emplace(attempts[next].end, next);
            ++next;
        }
    }
    return std::move(sweep).result();
}

} // namespace corehour
