#pragma once

#include "models/scheduler/accounting/job_kind.h"
#include "models/scheduler/cluster/node_pool.h"

namespace corehour::engine {

struct RunningJob {
    const JobKind *kind = nullptr;
    std::uint32_t attempt = 0;
    Placement placement;
    /// When the scheduler, which knows only time limits, thinks that it will end.
    Seconds expectedEnd = 0;
    /// What Quota::charge() returned.
    Seconds minutesUsedUp = 0;
};

/// When the running jobs of one domain are expected to give their nodes back, by their time limits.
class ReleaseList
{
public:
    struct Release {
        Seconds time = 0;
        std::uint32_t attempt = 0;
        ClassIndex nodeClass = 0;
        const JobKind *kind = nullptr;
        /// With all that it keeps from other jobs.
        NodeShare share;
    };

    void add(const RunningJob &job, const Cluster &cluster, const NodePool &pool);
    void remove(const RunningJob &job);

    /// Earliest first. The times of jobs that have overrun may lie in the past.
    std::span<const Release> all() const { return m_releases; }

private:
    std::vector<Release> m_releases;
};

} // namespace corehour::engine
