#pragma once

#include "models/analysis/replay/period.h"
#include "models/scenario/plan/scenario.h"

#include <valarray>

namespace corehour {

/// Arithmetic on how much of each pool's work some nodes could do if they were never idle. It only says where to
/// simulate and what to try: every result comes from a trial.
class PoolCapacity
{
public:
    /// For each pool, and for the history and each planned demand, as a multiple of its work. Supplies add up.
    using Supply = std::valarray<double>;

    /// The baseline must outlive it.
    PoolCapacity(const Scenario &baseline, const Workload &history, const Period &period);

    std::size_t poolCount() const { return m_poolCount; }
    bool hasHistory(std::size_t pool) const { return !m_needs[pool].empty(); }
    /// Planned ones included.
    double jobsPerDay(std::size_t pool) const { return m_jobsPerDay[pool]; }

    /// The cores, or for a pool of GPUs the GPUs, that the history's jobs keep busy, and those planned by that day.
    double busyUnits(std::size_t pool) const { return unitsIn(pool); }
    double plannedUnits(std::size_t pool, Date date) const;
    /// The same for nodes that are never idle.
    double fullUnits(const Supply &supply, std::size_t pool) const;

    Supply supplyOfNode(const NodeGroup &group, const Scenario &scenario) const;
    /// Of the nodes in service on that day.
    Supply supplyOf(const Scenario &design, Date date) const;

    /// Whether any of the design's nodes can run jobs of both.
    bool sharesNodes(const Scenario &design, std::size_t pool, std::size_t other) const;

    /// A measure of the pool's size.
    double sizeOf(const Supply &supply, std::size_t pool) const;
    /// With the demand that is planned by that day. Infinite where no node serves some of it.
    double utilisation(const Supply &supply, std::size_t pool, double load, Date date) const;
    /// The pool must have history.
    double loadAt(double utilisation, const Supply &supply, std::size_t pool, Date date) const;

private:
    /// Jobs that ask for the same.
    struct Need {
        Request request;
        const Partition *partition = nullptr;
        std::string gpuModel;
        std::string features;
        std::string jobClass;
        /// So many run at once, on average.
        double running = 0;
    };

    void addNeeds(std::size_t stream, const Workload &jobs, const Period &period);
    double unitsIn(std::size_t index) const;
    static bool serves(const NodeGroup &group, const NodeType &type, const Need &need);

    const Scenario &m_baseline;
    std::vector<Pool> m_pools;
    std::size_t m_poolCount = 0;
    /// In the order of a Supply.
    std::vector<std::vector<Need>> m_needs;
    std::vector<double> m_jobsPerDay;
};

} // namespace corehour
