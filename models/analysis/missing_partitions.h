#pragma once

#include "models/scenario/plan/scenario.h"
#include "models/workload/workload.h"

#include <map>

namespace corehour {

/// How many jobs name each partition. Those whose records lack one count under noPartition.
using PartitionDemand = std::map<std::string, std::int64_t>;
PartitionDemand partitionDemand(const Workload &workload);

/// A partition that jobs name and the cluster does not have.
struct MissingPartition {
    std::string name;
    std::int64_t jobs = 0;
    /// The id of the partition that takes its jobs; empty if none does.
    std::string heir;
};

std::vector<MissingPartition> missingPartitions(const PartitionDemand &demand, const Scenario &scenario);

/// Where jobs whose records lack a partition are tried first, unless they are mapped.
std::string largestPartitionName(const Scenario &scenario);

} // namespace corehour
