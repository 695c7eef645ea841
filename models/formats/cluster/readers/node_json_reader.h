#pragma once

#include "models/formats/cluster/records.h"
#include "models/formats/text/line_reader.h"

// What `scontrol show nodes --json`, slurmrestd and `sinfo --json` print, from Slurm 21.08 on.

namespace corehour::cluster {

bool isNodeJson(std::string_view head);
Result<Records> readNodeJson(LineReader &lines);

} // namespace corehour::cluster
