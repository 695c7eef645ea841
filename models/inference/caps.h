#pragma once

#include "models/inference/holes.h"

namespace corehour::inference {

/// A cap shows as a level that its holder never passes, and at which its jobs wait although there is room for them.
/// One that several holders share is taken to bind their peers too.
std::vector<InferredCap> findCaps(const Record &record, std::span<const Holes> holes);

} // namespace corehour::inference
