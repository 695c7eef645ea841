#pragma once

#include "widgets/charts/result_sections.h"

namespace corehour {

// These two need a comparison that has an assessment.
ResultSection decisionSection(const Comparison &comparison);
ResultSection growthSection(const Comparison &comparison);

ResultSection gainersSection(const Comparison &comparison);

/// Adds the mean of the values, in that unit, with its interval.
void addPoint(Chart::Series &series, double x, std::span<const double> values, double unit = 1);

} // namespace corehour
