#pragma once

#include "models/scheduler/node_pool.h"

namespace corehour::engine {

/// When the running jobs of one island are expected to give their nodes back, by their time limits.
class Forecast
{
public:
    struct Release {
        Seconds time = 0;
        std::uint32_t attempt = 0;
        ClassIndex nodeClass = 0;
        /// With all that it keeps from other jobs.
        Share share;
    };

    void add(Seconds time, std::uint32_t attempt, const Placement &placement, const Cluster &cluster,
             const NodePool &pool);
    void remove(Seconds time, std::uint32_t attempt);

    /// Earliest first. The times of jobs that have overrun may lie in the past.
    std::span<const Release> releases() const { return m_releases; }

private:
    std::vector<Release> m_releases;
};

} // namespace corehour::engine
