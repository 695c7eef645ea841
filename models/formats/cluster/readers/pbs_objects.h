#pragma once

#include "models/formats/cluster/records.h"

namespace corehour::cluster {

/// What PBS says of its server, each with its attributes under PBS's own names.
struct PbsObjects {
    std::vector<Entry> nodes;
    std::vector<Entry> queues;
    Entry server;
};

/// The same in Slurm's terms: vnodes are summed up into their hosts, and execution queues become partitions.
Result<Records> recordsOf(const PbsObjects &objects);

} // namespace corehour::cluster
