#pragma once

#include "models/formats/history/record_file.h"

// The log that Slurm's jobcomp/filetxt writes. Those of jobcomp/elasticsearch and jobcomp/kafka are JSON records.

namespace corehour {

bool isJobcompLog(std::string_view head);
Status readJobcompLog(RecordFile &file);

} // namespace corehour
