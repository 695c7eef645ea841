#pragma once

#include "models/analysis/backtest.h"
#include "models/analysis/text_table.h"

namespace corehour {

/// The size of the error in plain words, and what follows from it.
std::string backtestVerdict(const Backtest &backtest);

TextTable backtestSummaryTable(const Backtest &backtest);
TextTable backtestPartitionTable(const Backtest &backtest);
TextTable backtestWeekTable(const Backtest &backtest);

} // namespace corehour
