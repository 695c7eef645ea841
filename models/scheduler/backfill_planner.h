#pragma once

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
    /// No job of one shape and power, with this time limit or a longer one, finds room at a try before `from`.
    /// That stays true throughout a pass, as slots and starts only take nodes away.
    struct DeadEnd {
        std::uint32_t power = 0;
        Seconds timeLimit = 0;
        Seconds from = 0;
    };

    struct DeadEnds {
        std::uint64_t pass = 0;
        std::vector<DeadEnd> known;
    };

    Seconds horizon() const { return m_machine.now() + m_settings.window; }
    DeadEnd &deadEndOf(const JobKind &kind);
    Finding search(const JobKind &kind, Seconds &firstTry);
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
    /// What m_nodes offer after the first m_openingCount openings.
    Projection m_projection;
    std::size_t m_openingCount = 0;
    Seconds m_lastOpening = 0;
    /// By island.
std::vector<Timeline> m_timelines;
    std::uint64_t m_pass = 0;
    std::vector<DeadEnds> m_deadEndsByShape;
    NodeSet m_nodes;
    Placement m_placement;
    Seconds m_start = 0;
};

} // namespace corehour::engine
