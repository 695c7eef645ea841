#pragma once

#include "models/scheduler/policies/availability_profile.h"
#include "models/scheduler/policies/backfill_cache.h"
#include "models/scheduler/policies/infeasible_starts.h"
#include "models/scheduler/policies/preemptor.h"
#include "models/scheduler/policies/slot_book.h"

namespace corehour::engine {

/// The plan of one backfill pass: which whole nodes are promised to waiting jobs, and when.
class BackfillPlanner
{
public:
    BackfillPlanner(Machine &machine, Preemptor &preemptor, const Backfill &settings);

    void clear();
    /// No slot starts after this.
    Seconds horizon() const { return m_machine.now() + m_settings.window; }
    /// Slots are rounded down, so one that is found for up to this time may keep the job from starting now.
    Seconds lastStartInTheWayOf(const JobKind &kind) const
    {
        return m_machine.now() + kind.timeLimit + m_settings.resolution - 1;
    }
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
    Finding findAfresh(const JobKind &kind, VictimSet victims);
    Finding search(const JobKind &kind, InfeasibleStarts::Intervals &infeasible);
    Seconds resume(const JobKind &kind, InfeasibleStarts::LastSearch &lastSearch);
    bool isEverLeftEnoughNodes(const JobKind &kind);

    Seconds findNodesOfTry(const JobKind &kind, Seconds from, Seconds farEnough);
    std::optional<Finding> findAtOnce(const JobKind &kind, Seconds from);
    std::optional<Seconds> expectedStart(Seconds latest);
    bool assumeNextOpening(Seconds until);
    bool assumeOpenings(Seconds until);
    bool staysUnpromised(const JobKind &kind);

    Machine &m_machine;
    const Cluster &m_cluster;
    Preemptor &m_preemptor;
    Backfill m_settings;
    /// By VictimSet.
    std::vector<AvailabilityProfile> m_profiles;
    AvailabilityProfile *m_profile = nullptr;
    /// What m_nodes can give after the openings found so far.
    WhatIfNodes m_whatIf;

    Seconds m_lastOpening = 0;
    SlotBook m_slots;
    /// By domain.
    std::vector<BackfillCache> m_caches;
    InfeasibleStarts m_infeasible;
    /// Where even the number of unpromised nodes is too small.
    InfeasibleStarts m_shortOfNodes;
    NodeSet m_nodes;
    Placement m_placement;
    Seconds m_start = 0;
};

} // namespace corehour::engine
