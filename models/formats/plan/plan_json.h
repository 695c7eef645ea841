#pragma once

#include "models/core/error.h"
#include "models/scenario/plan/plan.h"

#include <array>

namespace corehour {

/// Of plans as JSON, and of the project file that holds one.
constexpr int formatVersion = 2;

/// In the order of Basis.
constexpr std::array<std::string_view, 4> basisKeys{"measured", "quoted", "assumed", "inferred"};

/// Every field is written, so a later change of a default cannot change a stored plan.
std::string writePlanJson(const Plan &plan);

/// Absent fields keep their defaults. An unknown key is an error, as it is most likely a misspelt one.
Result<Plan> readPlanJson(std::string_view json);

/// What to say of a file from a later release.
std::string newerFormatMessage(std::int64_t version);

} // namespace corehour
