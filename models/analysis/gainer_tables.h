#pragma once

#include "models/analysis/comparison.h"
#include "models/analysis/text_table.h"

namespace corehour {

/// The places of the groups worth showing: the largest, and then those that lose or gain the most in some option.
std::vector<std::size_t> notableGroups(const Comparison &comparison, std::vector<GroupWaits> Gainers::*groups);

// Each has the baseline's mean wait, and each option's change in it.
TextTable classGainTable(const Comparison &comparison);
TextTable accountGainTable(const Comparison &comparison);

/// The median, the 95th percentile and the wait weighted by core-hours, by job class.
TextTable classWaitTable(const Comparison &comparison);

/// The job classes that clearly wait longer under the option, in a sentence; empty if none does.
std::string losersText(const Outcome &outcome);

} // namespace corehour
