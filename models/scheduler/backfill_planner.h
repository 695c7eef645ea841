#pragma once

#include "models/scheduler/dead_ends.h"
#include "models/scheduler/outlook.h"
#include "models/scheduler/preemptor.h"
#include "models/scheduler/timeline.h"

namespace corehour::engine {

/// The plan of one backfill pass: which whole nodes are promised to waiting jobs, and when.
class BackfillPlanner
{
public:
    enum class Finding {
        /// The plan never leaves it enough nodes, so it does not count as examined.
        TooFewNodes,
        NoSlot,
        Slot,
        /// Also has a slot, from now.
        AfterEviction,
        StartsNow,
    };

    BackfillPlanner(Machine &machine, Preemptor &preemptor, const Backfill &settings);

    void clear();
    /// Sets `nodes` to those that the job could have from `from` until its limit.
    void findUnpromised(const JobKind &kind, Seconds from, NodeSet &nodes);
    /// Finds when and where the job could run without delaying any slot.
    Finding find(const JobKind &kind);
    const Placement &placement() const { return m_placement; }
    /// Gives the job the slot just found, and returns its start.
    Seconds promise(const JobKind &kind);

private:
    Seconds horizon() const { return m_machine.now() + m_settings.window; }
    Finding search(const JobKind &kind, DeadEnds::Stretches &dead);
    bool isEverLeftEnoughNodes(const JobKind &kind);

    Seconds nextReturnOfNodes(const Shape &shape, Seconds after) const;
    std::optional<Finding> findAtOnce(const JobKind &kind, Seconds from);
    std::optional<Seconds> expectedStart(Seconds latest);
    bool assumeNextOpening(Seconds until);
    bool assumeOpenings(Seconds until);
    bool isUnpromised(const JobKind &kind, Seconds from);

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
    DeadEnds m_deadEnds;
    /// Where even the number of unpromised nodes is too small.
    DeadEnds m_shortOfNodes;
    NodeSet m_nodes;
    Placement m_placement;
    Seconds m_start = 0;
};

} // namespace corehour::engine
