#pragma once

#include "models/formats/history/record_file.h"
#include "models/scenario/plan/scenario.h"

// The Standard Workload Format of the Parallel Workloads Archive.

namespace corehour {

bool isSwf(std::string_view head);

/// Returns the machine that the header describes: one-core nodes under EASY.
Result<Scenario> readSwf(RecordFile &file);

} // namespace corehour
