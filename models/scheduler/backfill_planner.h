#pragma once

#include "models/scheduler/backfill_memory.h"
#include "models/scheduler/dead_ends.h"
#include "models/scheduler/outlook.h"
#include "models/scheduler/preemptor.h"
#include "models/scheduler/timeline.h"

namespace corehour::engine {

/// The plan of one backfill pass: which whole nodes are promised to waiting jobs, and when.
class BackfillPlanner
{
public:
    BackfillPlanner(Machine &machine, Preemptor &preemptor, const Backfill &settings);

    void clear();
    /// No slot starts after this.
    Seconds horizon() const { return m_machine.now() + m_settings.window; }
    /// Sets `nodes` to those that the job could have from `from` until its limit.
    void findUnpromised(const JobKind &kind, Seconds from, NodeSet &nodes);
    /// Sets `nodes` to those in reach that no reservation holds from now on, and no slot after the horizon.
    void findNeverTakenAgain(const Shape &shape, NodeSet &nodes);
    /// Finds when and where the job could run without delaying any slot.
    Finding find(const JobKind &kind);
    const Placement &placement() const { return m_placement; }
    /// Gives the job the slot just found, and returns its start.
    Seconds promise(const JobKind &kind);

private:
    Finding findAfresh(const JobKind &kind, std::uint32_t power);
    Finding search(const JobKind &kind, DeadEnds::Stretches &dead);
    Seconds resume(const JobKind &kind, DeadEnds::Trail &trail) const;
    bool isEverLeftEnoughNodes(const JobKind &kind);

    Seconds findNodesOfTry(const JobKind &kind, Seconds from);
    std::optional<Finding> findAtOnce(const JobKind &kind, Seconds from);
    std::optional<Seconds> expectedStart(Seconds latest);
    bool assumeNextOpening(Seconds until);
    bool assumeOpenings(Seconds until);
    bool staysUnpromised(const JobKind &kind, Seconds from);

    Machine &m_machine;
    const Cluster &m_cluster;
    Preemptor &m_preemptor;
    Backfill m_settings;
    /// By PreemptionRules::powerOf().
    std::map<std::uint32_t, Outlook> m_outlooks;
    Outlook *m_outlook = nullptr;
    /// What m_nodes offer after the openings found so far.
    Projection m_projection;

    Seconds m_lastOpening = 0;
    /// By island.
    std::vector<Timeline> m_timelines;
    std::vector<PlanMemory> m_memories;
    DeadEnds m_deadEnds;
    /// Where even the number of unpromised nodes is too small.
    DeadEnds m_shortOfNodes;
    NodeSet m_nodes;
    Placement m_placement;
    Seconds m_start = 0;
};

} // namespace corehour::engine
