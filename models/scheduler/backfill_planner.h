#pragma once

#include "models/scheduler/outlook.h"
#include "models/scheduler/preemptor.h"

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
    void findUnpromised(const JobKind &kind, Seconds from, NodeSet &nodes) const;
    /// Finds when and where the job could run without delaying any slot.
    Finding find(const JobKind &kind);
    const Placement &placement() const { return m_placement; }
    /// Gives the job the slot just found, and returns its start.
    Seconds promise(const JobKind &kind);

private:
    struct Slot {
        Seconds start = 0;
        Seconds end = 0;
        NodeIndex firstNode = 0;
        std::uint32_t nodeCount = 0;
    };

    std::span<const Slot> slotsEndingAfter(IslandIndex island, Seconds time) const;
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
/// What m_nodes offer after the first m_openingCount openings.
Projection m_projection;
std::size_t m_openingCount = 0;
Seconds m_lastOpening = 0;
    /// By island, in the order of their ends.
    std::vector<std::vector<Slot>> m_slots;
    NodeSet m_nodes;
    Placement m_placement;
    Seconds m_start = 0;
};

} // namespace corehour::engine
