#pragma once

#include "models/analysis/queue/queue_tables.h"
#include "widgets/charts/chart.h"

namespace corehour {

/// A bar for each group, of its mean wait by cause. A cause has one colour everywhere.
Chart causeChart(const QString &title, const NamedFigures &groups);

/// Use and wait by node type; none where only one month is scored.
QList<Chart> monthCharts(const OptionQueue &option);

} // namespace corehour
