#pragma once

#include "widgets/charts/result_sections.h"

namespace corehour {

/// Whether each option fits the machine room, with its power, energy and carbon.
ResultSection roomSection(const Comparison &comparison);

} // namespace corehour
