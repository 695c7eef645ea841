#pragma once

#include "widgets/charts/result_sections.h"

namespace corehour {

/// How much longer or shorter than recorded the jobs run in each option, and why.
ResultSection runTimeSection(const Comparison &comparison);

} // namespace corehour
