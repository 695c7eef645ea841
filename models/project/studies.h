#pragma once

#include "models/analysis/study/search.h"
#include "models/analysis/study/tornado.h"
#include "models/project/run.h"

namespace corehour {

/// Searches for the baseline's brief, and adds its trials to the project's. The baseline must have a schedule that is
/// up to date. With Effort::Replay it simulates nothing, and so succeeds only where the search has been run before.
Result<SearchResult> searchProject(const Project &project, Effort effort, const Progress &progress = {},
                                   const std::function<void(const SearchResult &)> &onPoints = {});

/// As waitSwings(), for one of the project's designs.
Result<std::vector<Swing>> waitSwingsIn(const Project &project, std::string_view optionId,
                                        const Progress &progress = {});

} // namespace corehour
