#pragma once

#include "models/formats/cluster/records.h"
#include "models/formats/text/line_reader.h"

// The two forms in which sacctmgr is told what to hold: the file of `sacctmgr dump`, and a list of its commands.

namespace corehour::cluster {

bool isSacctmgrScript(std::string_view head);
Result<Records> readSacctmgrScript(LineReader &lines);

} // namespace corehour::cluster
