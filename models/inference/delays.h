#pragma once

#include "models/inference/holes.h"

namespace corehour::inference {

/// Whether jobs let more room go by than a backfill scheduler's plans account for.
bool hasUnexplainedHoles(const Record &record, std::span<const Holes> holes);

/// The jobs that became eligible, by the record, just as another of their user's ended. In the order of the jobs.
std::vector<Delay> findStatedChains(const Record &record);

/// Adds, for each job that let room go by, the job that it followed or else how long it was held. A user's jobs count
/// only where some of them left no doubt.
void addInferredDelays(std::vector<Delay> &delays, const Record &record, std::span<const Holes> holes);

} // namespace corehour::inference
