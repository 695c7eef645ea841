#pragma once

#include "models/analysis/replay_details.h"
#include "widgets/charts/chart.h"

namespace corehour {

/// `colour` is the option's.
QList<Chart> detailCharts(const ReplayDetails &details, int colour);

} // namespace corehour
