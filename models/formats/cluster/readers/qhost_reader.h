#pragma once

#include "models/formats/cluster/records.h"
#include "models/formats/text/line_reader.h"

// What Grid Engine's `qhost` prints, also with -q, -F and -j.

namespace corehour::cluster {

bool isQhostOutput(std::string_view head);
Result<Records> readQhost(LineReader &lines);

} // namespace corehour::cluster
