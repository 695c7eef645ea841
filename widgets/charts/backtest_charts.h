#pragma once

#include "models/analysis/backtest.h"
#include "widgets/charts/chart.h"

namespace corehour {

QList<Chart> backtestCharts(const Backtest &backtest);

} // namespace corehour
