#pragma once

#include "models/formats/cluster/findings.h"
#include "models/formats/cluster/node_table.h"

namespace corehour::cluster {

/// What a line of slurm.conf, a record of scontrol or a row of sinfo says of its nodes, apart from their partitions.
NodeFacts readNodeFacts(const Entry &entry, Findings &findings);

/// Nothing where a listing does not show it.
std::optional<ListedState> listedStateOf(const Entry &entry);

/// The GPUs on a line of gres.conf.
GpuCounts readDevices(const Entry &entry, Findings &findings);

} // namespace corehour::cluster
