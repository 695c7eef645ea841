#pragma once

#include "widgets/charts/result_sections.h"

namespace corehour {

ResultSection storageSection(const Comparison &comparison);

} // namespace corehour
