#pragma once

#include "models/project/project.h"

namespace corehour::test {

/// A site whose rules are all known. What an administrator could export of it is made by simulating it.
struct TwinSite {
    Scenario stated;
    Inferred hidden;
    Workload jobs;

    /// So many nodes under Slurm with fair share, and eight weeks of jobs at this load.
    TwinSite(int nodes, int coresPerNode, double loadPercent, int seed);

    Seconds begin() const { return jobs.jobs.submit.front(); }
    /// Each job of every second user follows that user's last, if that came within so long.
    void addChains(Seconds within);

    Scenario truth(double nodeFactor = 1) const;
    /// The stated cluster, and the jobs with their starts and without their chains.
    Project exported(bool namesNodes = true) const;
};

Scenario withNodesTimes(Scenario scenario, double factor);

/// From submission.
struct MeanWaits {
    double byJob = 0;
    double byWork = 0;
};

MeanWaits meanWaitsOn(const Scenario &scenario, const Workload &jobs);

} // namespace corehour::test
