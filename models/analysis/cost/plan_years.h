#pragma once

#include "models/scenario/finance/finance_amounts.h"
#include "models/scenario/plan/study.h"

namespace corehour {

/// An amount for each year of the plan.
using YearAmounts = std::vector<std::optional<Money>>;

YearAmounts zeroAmounts(const Study &study);
void addTo(YearAmounts &sums, const YearAmounts &amounts);

/// Whole years since the plan's start, plus the share of the date's own year that has gone by. Negative before it.
double yearsInto(const Study &study, Date date);

/// For each year of the plan, the share of its days that lie from `from` up to `until`.
std::vector<double> sharesOfYears(const Study &study, std::optional<Date> from, std::optional<Date> until);

} // namespace corehour
