#pragma once

#include "models/scheduler/cluster/cluster.h"
#include "models/storage/inflow.h"

namespace corehour::engine {

/// How much longer a job takes than on an idle tier. `load` is what jobs ask of the tier or link over its bandwidth.
/// I/O takes 1 / (1 − u) as long at utilisation u, and the slowdown in turn lowers u, so that it never reaches 1.
double slowdownUnder(double load, double ioShare);

/// What purging costs the jobs of one class, as a mean over the long run.
struct PurgeOverhead {
    /// Core-hours computed again, for each core-hour.
    double rerunShare = 0;
    double restagedGbPerCoreHour = 0;
};

/// By job class, from the year that follows the ledger's present.
std::vector<PurgeOverhead> purgeOverheads(DesignWork design, const ledger::Inflow &inflow,
                                          ledger::StorageLedger ledger);

/// The reading and writing of the running jobs, as one design's job classes and tiers have it.
class TierLoad
{
public:
    TierLoad(const Scenario &scenario, std::span<const PurgeOverhead> overheads, std::size_t partitions);

    /// A negative count takes a job away.
    void add(JobClassIndex jobClass, PartitionIndex partition, std::int64_t cores);

    /// Of the class's tier. Each partition's jobs count with its weight.
    double loadOf(JobClassIndex jobClass, std::span<const double> weights) const;
    /// How many cores of the group share each GB/s of their way to the class's tier; nothing if that is not known.
    std::optional<double> coresPerLink(JobClassIndex jobClass, const NodeGroup &group) const;
    double gbPerCoreSecond(JobClassIndex jobClass) const { return m_classes[jobClass].gbPerCoreSecond; }
    double ioShare(JobClassIndex jobClass) const { return m_classes[jobClass].ioShare; }
    /// How much longer a job takes for the purged data that it must fetch or make again.
    double purgeSlowdown(JobClassIndex jobClass, std::int64_t cores) const;

private:
    struct Traffic {
        /// Null for a class that uses none.
        const StorageTier *tier = nullptr;
        double gbPerCoreSecond = 0;
        double ioShare = 0;
        PurgeOverhead overhead;
        /// By partition.
        std::vector<std::int64_t> cores;
    };

    const Scenario &m_scenario;
    std::vector<Traffic> m_classes;
};

} // namespace corehour::engine
