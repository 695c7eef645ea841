#pragma once

#include "models/scheduler/machine.h"

namespace corehour::engine {

/// What will be free on each node as the running jobs reach their limits, as seen by jobs that may preempt the same
/// others. It is worked out only as far ahead as is asked, and kept until the time or the island changes.
class Outlook
{
public:
    /// The time of the steps that say what is free already. Those of jobs that could be evicted bear the present time.
    static constexpr Seconds already = -never;

    /// From this time on, these nodes have this much free.
    struct Step {
        Seconds time = 0;
        Share free;
    };

    Outlook(const Machine &machine, const PreemptionRules &rules);

    /// Makes the calls below speak of this job.
    void focusOn(const JobKind &kind);
    /// An opening is a step that leaves a node of use to the job. Returns the first on these nodes after `passed`
    /// openings, and passes it too; null if there is none up to `until`.
    const Step *nextOpening(std::size_t &passed, const NodeSet &nodes, Seconds until);

    /// The first and the last end on these nodes after now and up to `until`. There must be one.
    Seconds firstEndOn(const NodeSet &nodes) const;
    Seconds lastEndOn(const NodeSet &nodes, Seconds until);

private:
    struct Island {
        std::pair<Seconds, std::uint64_t> asOf;
        /// Rises whenever the steps are begun again.
        std::uint64_t edition = 0;
        std::vector<Step> steps;
        std::size_t firstFutureStep = 0;
        std::size_t nextRelease = 0;
    };

    struct Openings {
        std::uint64_t edition = 0;
        std::vector<Step> steps;
        std::uint32_t nextStep = 0;
    };

    void beginSteps();
    void extendTo(Seconds until);
    void addStep(Seconds time, const Share &released);
    bool findOpening(Seconds until);
    bool isEvictable(const JobKind &running) const;

    const Machine &m_machine;
    const Cluster &m_cluster;
    const PreemptionRules &m_rules;
    std::vector<Island> m_islands;
    std::vector<Openings> m_openingsByShape;
    /// After the steps so far, for the nodes in m_stepped.
    std::vector<Resources> m_free;
    NodeSet m_stepped;
    NodeSet m_scratch;

    const JobKind *m_kind = nullptr;
    bool m_preempts = false;
    Island *m_island = nullptr;
    Openings *m_openings = nullptr;
};

} // namespace corehour::engine
