#pragma once

#include "models/formats/site/fit/record.h"

namespace corehour::fit {

/// Of the nodes that were not listed as up, leaves counted those that the record shows to be capacity. The others keep
/// their names in groups with a count of zero. The scenario must count all that it names.
void settleListedNodes(Scenario &scenario, const Record &record, Names &sentences);

} // namespace corehour::fit
