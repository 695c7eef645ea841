#pragma once

#include "models/formats/cluster/records.h"
#include "models/formats/text/line_reader.h"

// Slurm's topology.yaml, of which the cluster's default topology is read.

namespace corehour::cluster {

bool isTopologyYaml(std::string_view head);
Result<Records> readTopologyYaml(LineReader &lines);

} // namespace corehour::cluster
