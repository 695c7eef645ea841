#pragma once

#include "models/scenario/hardware/hardware.h"

namespace corehour {

/// The built-in catalogue's assumed speed for one of the type's GPUs, or for one of its cores. Where it has several
/// variants of the model, the slowest. Nothing for a model that it does not know.
std::optional<double> ratedSpeedOf(const NodeType &type, bool ofGpu);

/// Sites write a100, A100, a100_80gb or nvidia_a100, but a v100s is no v100.
bool isOfModel(const Gpu &gpu, const Gpu &model);

} // namespace corehour
