#pragma once

#include "models/scenario/plan/plan.h"

namespace corehour {

/// Where the field's value in this option came from; null for one that the user entered or left at its default.
const Source *sourceOf(const Plan &plan, std::string_view optionId, std::string_view path);

/// For values that the user has replaced or removed: the path itself and all inside it.
void forgetSources(Plan &plan, std::string_view path);

std::string basisName(Basis basis);

} // namespace corehour
