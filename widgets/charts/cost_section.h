#pragma once

#include "models/analysis/money/design_cost.h"
#include "widgets/charts/result_sections.h"

namespace corehour {

/// The designs' money side by side, and then who pays for each.
ResultSection costSection(const Comparison &comparison);

/// One design's cash, capacity and standing against the cloud.
QList<Chart> designCostCharts(const DesignCost &costed);

/// Stands in place of a chart of costs.
QString unknownCostText();

} // namespace corehour
