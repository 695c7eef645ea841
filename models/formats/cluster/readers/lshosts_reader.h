#pragma once

#include "models/formats/cluster/records.h"
#include "models/formats/text/line_reader.h"

// What LSF's `lshosts` prints, also with -w and -gpu, alone or one after another.

namespace corehour::cluster {

bool isLshostsOutput(std::string_view head);
Result<Records> readLshosts(LineReader &lines);

} // namespace corehour::cluster
