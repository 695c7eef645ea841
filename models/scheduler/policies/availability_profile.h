#pragma once

#include "models/scheduler/runtime/machine.h"

namespace corehour::engine {

/// What will be free on each node as the running jobs reach their limits, as seen by jobs that may preempt the same
/// others. It is worked out only as far ahead as is asked, and kept until the time or the region changes.
class AvailabilityProfile
{
public:
    /// The time of the steps that say what is free already. Those of jobs that could be evicted bear the present time.
    static constexpr Seconds already = -never;

    /// From this time on, these nodes have this much free.
    struct Step {
        Seconds time = 0;
        NodeShare free;
    };

    AvailabilityProfile(const Machine &machine, VictimSet victims);

    /// Makes the calls below speak of this job.
    void focusOn(const Shape &shape);
    /// An opening is a step that leaves a node of use to the job, memory aside. Starts a search for those on these
    /// nodes.
    void searchOn(const NodeSet &nodes);
    /// Null if there is no other up to `until`.
    const Step *nextOpening(Seconds until);

    /// The first and the last end on those nodes after now and up to `until`. There must be one.
    Seconds firstEnd();
    Seconds lastEnd(Seconds until);

private:
    struct RegionSteps {
        std::pair<Seconds, std::uint64_t> asOf;
        /// Is new whenever the steps are begun again.
        std::uint64_t generation = 0;
        std::vector<Step> steps;
        std::size_t firstFutureStep = 0;
        ReleaseList::Iterator nextRelease;
        /// By node: its last step, unless that is of another node or beyond the end.
        std::vector<std::uint32_t> lastSteps;
    };

    struct Openings {
        std::uint64_t generation = 0;
        std::vector<Step> steps;
        std::size_t nextStep = 0;

        /// Slots take nodes away, so most searches are on some of the last one's nodes, and need only look at its hits.
        NodeSet searchedNodes;
        /// Of the steps before `nextUnseen`, all that may be on those nodes. Those from `keptHits` up to `nextHit` are
        /// not.
        std::vector<std::uint32_t> hits;
        std::uint32_t keptHits = 0;
        std::uint32_t nextHit = 0;
        std::uint32_t nextUnseen = 0;
        /// None of the region's future steps before this one is on those nodes.
        std::size_t firstEnd = 0;

        void forgetSearches();
    };

    /// How many steps of a generation lie up to a time.
    struct Cut {
        Seconds time = 0;
        std::uint64_t generation = 0;
        std::ptrdiff_t steps = 0;
    };

    void beginSteps();
    void addStepsOfEviction();
    void extendTo(Seconds until);
    void addRelease(Seconds time, const NodeShare &released);
    void addStep(Seconds time, const NodeShare &free);
    bool findOpening(Seconds until);
    bool isOpening(const NodeShare &free) const;

    const Machine &m_machine;
    const Cluster &m_cluster;
    VictimSet m_victims;
    std::vector<RegionSteps> m_regions;
    std::vector<Openings> m_openingsByNeed;
    std::uint64_t m_generations = 0;
    /// A pass asks about few times. Each has one place here, by its remainder; a prime spreads them.
    std::array<Cut, 61> m_cuts;
    NodeSet m_scratch;

    const Shape *m_shape = nullptr;
    RegionSteps *m_region = nullptr;
    Openings *m_openings = nullptr;
};

} // namespace corehour::engine
