#pragma once

#include "models/analysis/backtest.h"
#include "models/analysis/study/search.h"
#include "models/analysis/study/tornado.h"
#include "models/project/run.h"

namespace corehour {

/// Searches for the baseline's brief, and adds its trials to the project's. The baseline must have a schedule that is
/// up to date. With Effort::Replay it simulates nothing, and so succeeds only where the search has been run before.
Result<SearchResult> searchProject(const Project &project, Effort effort, const Progress &progress = {},
                                   const std::function<void(const SearchResult &)> &onPoints = {});

/// What a report holds besides the comparison.
struct SideStudies {
    /// Nothing for jobs without recorded waits.
    std::optional<Backtest> backtest;
    /// Nothing unless the search has been run for the project as it is.
    std::optional<SearchResult> search;
};
/// The project must be fully simulated. Fails only when asked to stop.
Result<SideStudies> sideStudiesOf(const Project &project, const Progress &progress = {});

/// As waitSwings(), for one of the project's designs.
Result<std::vector<Swing>> waitSwingsIn(const Project &project, std::string_view optionId,
                                        const Progress &progress = {});

} // namespace corehour
