#pragma once

#include "models/analysis/comparison.h"
#include "models/analysis/study/advice.h"
#include "models/analysis/study/assessment.h"
#include "models/analysis/text_table.h"

namespace corehour {

// These need a comparison that has an assessment.

/// Why, at what price, the runner-up, doing nothing, and what would change the choice.
Advice adviceOn(const Comparison &comparison);

/// Waits, sustainable load and value for money, with a column for each option.
TextTable assessmentTable(const Comparison &comparison);
/// The month in which each option breaches the wait target, under each growth.
TextTable breachTable(const Comparison &comparison);
/// No rows if no price within a factor of ten changes anything.
TextTable priceFlipTable(const Comparison &comparison);

std::string assessmentBasis(const Comparison &comparison);
/// As "Middle growth, 10% a year".
std::string growthLabel(const Demand &demand, Growth growth);

} // namespace corehour
