#pragma once

#include "models/formats/cluster/records.h"
#include "models/formats/text/line_reader.h"

// What `pbsnodes -a` and `qmgr -c 'print server'` print in Torque, PBS Professional and OpenPBS, alone or joined.

namespace corehour::cluster {

bool isPbsCluster(std::string_view head);
Result<Records> readPbsCluster(LineReader &lines);

} // namespace corehour::cluster
