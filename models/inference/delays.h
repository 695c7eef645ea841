#pragma once

#include "models/inference/holes.h"

namespace corehour::inference {

/// For the jobs whose waits no rule explains: the job that each followed, or else how long it was held.
std::vector<Delay> findDelays(const Record &record, std::span<const Holes> holes);

} // namespace corehour::inference
