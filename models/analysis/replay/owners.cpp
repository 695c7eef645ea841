#include "models/analysis/replay/owners.h"

#include "models/analysis/replay/availability.h"
#include "models/scenario/hardware/group_type.h"

#include <map>

namespace corehour {
namespace {

class OwnerTally
{
public:
    explicit OwnerTally(const ReplayView &replay)
        : m_replay(replay)
        , m_ownerOfGroup(replay.scenario.groups.size())
    {
        m_owners.reserve(replay.scenario.groups.size());
        const std::vector<double> nodes = meanNodesInService(replay, replay.period);
        std::map<std::string_view, OwnerFigures *> byName;
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            const NodeGroup &group = replay.scenario.groups[index];
            if (group.owner.empty() || nodes[index] <= 0)
                continue;
            OwnerFigures *&owner = byName[group.owner];
            if (!owner)
                owner = &m_owners.emplace_back(OwnerFigures{group.owner});
            m_ownerOfGroup[index] = owner;
            const NodeType &type = typeOf(group, replay.scenario);
            add(owner->bought, nodes[index] * toHours(replay.period.length()), type.schedulableCores(),
                type.gpuCount());
        }
        for (const std::string &text : replay.workload.strings)
            m_ownerOfString.push_back(byName.contains(text) ? byName.at(text) : nullptr);
    }

    bool isEmpty() const { return m_owners.empty(); }
    std::vector<OwnerFigures> take() { return std::move(m_owners); }

    void add(const Attempt &attempt)
    {
        const double hours = toHours(m_replay.period.overlapWith(attempt.start, attempt.end));
        const bool isDone = attempt.how == AttemptEnd::Finished && !m_replay.workload.gaveUp(attempt.job);
        OwnerFigures *submitter = submitterOf(attempt.job);
        for (const NodeRange &range : m_replay.schedule.rangesOf(attempt)) {
            if (submitter && isDone)
                add(submitter->received, hours * range.nodeCount, range.cores, range.gpus);
            OwnerFigures *host = m_ownerOfGroup[m_replay.layout.groups[range.firstNode]];
            if (host && host != submitter && (isDone || attempt.how == AttemptEnd::Preempted))
                add(isDone ? host->scavenged : host->preempted, hours * range.nodeCount, range.cores, range.gpus);
        }
    }

    void add(const FirstStart &start)
    {
        if (OwnerFigures *submitter = submitterOf(start.attempt->job))
            submitter->promise.add(m_replay, start);
    }

private:
    static void add(ResourceHours &total, double nodeHours, int cores, int gpus)
    {
        total.cores += nodeHours * cores;
        total.gpus += nodeHours * gpus;
    }

    OwnerFigures *submitterOf(JobIndex job) const { return m_ownerOfString[m_replay.workload.jobs.account[job]]; }

    const ReplayView &m_replay;
    /// It never grows beyond what is reserved, so the pointers below stay valid.
    std::vector<OwnerFigures> m_owners;
    std::vector<OwnerFigures *> m_ownerOfGroup;
    std::vector<OwnerFigures *> m_ownerOfString;
};

} // namespace

std::vector<OwnerFigures> measureOwners(const ReplayView &replay, std::span<const FirstStart> starts)
{
    OwnerTally tally(replay);
    if (tally.isEmpty())
        return {};
    for (const Attempt &attempt : replay.schedule.attempts)
        tally.add(attempt);
    for (const FirstStart &start : starts)
        tally.add(start);
    return tally.take();
}

} // namespace corehour
