#pragma once

#include "models/project/results.h"

namespace corehour {

/// The design at this place with its forecast under middle growth, for every month of the plan. The results must have
/// their evaluation.
Approval approvalOf(const Results &results, std::size_t design, Date today);

} // namespace corehour
