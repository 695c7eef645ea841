#pragma once

#include "models/formats/cluster/records.h"
#include "models/formats/text/line_reader.h"

// What `scontrol show` prints of nodes, partitions, reservations and the configuration, alone or one after another.

namespace corehour::cluster {

bool isScontrolOutput(std::string_view head);
Result<Records> readScontrol(LineReader &lines);

} // namespace corehour::cluster
