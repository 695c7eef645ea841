#pragma once

#include "models/analysis/study/search.h"
#include "widgets/charts/result_sections.h"

#include <array>

namespace corehour {

/// A chart of mixes, which knows the mix behind each of its points.
struct MixChart {
    Chart chart;
    /// By series and then by point: a place among the search's points.
    std::vector<std::vector<std::size_t>> mixes;
};

/// Price against sustainable load, and against wait. The search need not have finished.
std::array<MixChart, 2> mixCharts(const SearchResult &result, const Scenario &baseline);

/// The search must have finished.
ResultSection searchSection(const SearchResult &result, const Scenario &baseline);

} // namespace corehour
