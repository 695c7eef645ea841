#pragma once

#include "models/formats/cluster/records.h"
#include "models/formats/text/line_reader.h"

// The tables that sinfo and sacctmgr print, also as a spreadsheet saves them again.

namespace corehour::cluster {

bool isClusterTable(std::string_view head);
Result<Records> readTable(LineReader &lines);

} // namespace corehour::cluster
