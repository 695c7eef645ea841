#pragma once

#include "models/analysis/comparison.h"
#include "models/analysis/study/assessment.h"
#include "models/analysis/study/decision.h"
#include "models/analysis/text_table.h"

namespace corehour {

// These need a comparison that has an assessment.

/// Waits, sustainable load and value for money, with a column for each option.
TextTable assessmentTable(const Decision &decision);
/// The month in which each option breaches the wait target, under each growth.
TextTable breachTable(const Comparison &comparison);
/// No rows if no price within a factor of ten changes anything.
TextTable priceFlipTable(const Decision &decision);

std::string assessmentBasis(const Comparison &comparison);
/// As "Middle growth, 10% a year".
std::string growthLabel(const Demand &demand, Growth growth);

} // namespace corehour
