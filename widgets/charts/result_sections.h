#pragma once

#include "models/analysis/comparison.h"
#include "models/analysis/study/advice.h"
#include "models/analysis/text_table.h"
#include "widgets/charts/chart.h"

namespace corehour {

/// A tab of the results page, and a chapter of the report.
struct ResultSection {
    QString title;
    /// How to read what follows.
    QString introduction;
    QList<Chart> charts;
    std::vector<TextTable> tables;
    /// Stands before all else, where there is some.
    std::optional<Advice> advice;
    /// Small print at the end.
    QString note;
};

/// What each option costs against how long its jobs wait: the one picture to stand beside the findings.
/// It has no series while no cost is known.
Chart headlineChart(const Comparison &comparison);

ResultSection throughputSection(const Comparison &comparison);
ResultSection waitsSection(const Comparison &comparison);

enum class CostSection { Included, LeftOut };
std::vector<ResultSection> resultSections(const Comparison &comparison, CostSection cost = CostSection::Included);

} // namespace corehour
