#pragma once

#include "models/scheduler/runtime/tier_load.h"

namespace corehour::engine {

/// A design as it sorts the jobs, with what purging costs each class.
struct IoDesign {
    const Scenario &scenario;
    const JobClasses &classes;
    std::vector<PurgeOverhead> overheads;
};

/// Compares what storage costs a job with what it would have cost it in the baseline, which its recorded time includes.
///
/// The baseline is taken to be running the same jobs, as far as its partitions, and all its nodes, have the cores.
class IoSlowdown
{
public:
    /// A job as it runs.
    struct Run {
        JobIndex job = 0;
        PartitionIndex partition = 0;
        std::int64_t cores = 0;
    };

    IoSlowdown(const Cluster &cluster, const IoDesign &simulated, const IoDesign &baseline);

    void add(const Run &run) { count(run, run.cores); }
    void remove(const Run &run) { count(run, -run.cores); }
    /// For a job that has been added.
    double factorOf(const Run &run, const Placement &placement);

private:
    /// Cores for each GB/s of a node's link.
    struct Sharing {
        double simulated = 0;
        double baseline = 0;
    };

    void count(const Run &run, std::int64_t cores);
    void weighBaseline();
    const std::vector<Sharing> &sharingOf(JobClassIndex jobClass, JobClassIndex baselineClass);
    std::optional<double> baselineSharing(JobClassIndex jobClass, const NodeGroup &group) const;

    const Cluster &m_cluster;
    const Scenario &m_baseline;
    const JobClasses &m_classes;
    const JobClasses &m_baselineClasses;
    TierLoad m_load;
    TierLoad m_baselineLoad;
    double m_baselineCores = 0;
    /// These four are by partition.
    std::vector<double> m_baselineCoresIn;
    std::vector<std::int64_t> m_busyCores;
    std::vector<double> m_ones;
    std::vector<double> m_baselineWeights;
    /// By a job's two classes, and then by class of nodes.
    std::map<std::pair<JobClassIndex, JobClassIndex>, std::vector<Sharing>> m_sharing;
};

} // namespace corehour::engine
