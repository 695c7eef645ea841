#pragma once

#include "models/scheduler/runtime/machine.h"

namespace corehour::engine {

/// What will be free on each node as the running jobs reach their limits, as seen by jobs that may preempt the same
/// others. It is worked out only as far ahead as is asked, and kept until the time or the domain changes.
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

    AvailabilityProfile(const Machine &machine, const PreemptionRules &rules);

    /// Makes the calls below speak of this job.
    void focusOn(const JobKind &kind);
    /// An opening is a step that leaves a node of use to the job. Starts a search for those on these nodes.
    void searchOn(const NodeSet &nodes);
    /// Null if there is no other up to `until`.
    const Step *nextOpening(Seconds until);

    /// The first and the last end on those nodes after now and up to `until`. There must be one.
    Seconds firstEnd() const;
    Seconds lastEnd(Seconds until);

private:
    struct Domain {
        std::pair<Seconds, std::uint64_t> asOf;
        /// Rises whenever the steps are begun again.
        std::uint64_t generation = 0;
        std::vector<Step> steps;
        std::size_t firstFutureStep = 0;
        std::size_t nextRelease = 0;
    };

    struct Openings {
        std::uint64_t generation = 0;
        std::vector<Step> steps;
        std::uint32_t nextStep = 0;
    };

    void beginSteps();
    void forgetSkipped();
    void extendTo(Seconds until);
    void addStep(Seconds time, const NodeShare &released);
    bool findOpening(Seconds until);
    bool isEvictable(const JobKind &running) const;

    const Machine &m_machine;
    const Cluster &m_cluster;
    const PreemptionRules &m_rules;
    std::vector<Domain> m_domains;
    std::vector<Openings> m_openingsByShape;
    /// After the steps so far, for the nodes in m_stepped.
    std::vector<Resources> m_free;
    NodeSet m_stepped;
    NodeSet m_scratch;

    const JobKind *m_kind = nullptr;
    bool m_preempts = false;
    Domain *m_domain = nullptr;
    Openings *m_openings = nullptr;
    const NodeSet *m_nodes = nullptr;
    std::size_t m_nextOpening = 0;
    /// The last search passed over this many openings at its start, which are on these nodes. The next can often too.
    std::size_t m_skippedCount = 0;
    NodeSet m_skippedNodes;
    /// The last time that lastEnd() was asked about, and the number of steps up to it.
    std::optional<std::pair<Seconds, std::ptrdiff_t>> m_lastCut;
};

} // namespace corehour::engine
