#pragma once

#include "models/project/results.h"

#include <set>

namespace corehour {

/// The parts of Results that take time.
enum class Extra {
    PriceFlips,
    Storage,
    Bids,
    Backtest,
    Search,
    CostSwings,
    WaitSwings,
    Details,
    FreeFixes,
    ForecastCheck,
    Sweeps
};

/// These run replays even where they are not required, so a window shows the rest first.
constexpr bool takesReplays(Extra extra)
{
    return extra == Extra::Backtest || extra == Extra::FreeFixes || extra == Extra::ForecastCheck
           || extra == Extra::Sweeps;
}

struct ExtraOrder {
    std::set<Extra> extras;
    /// For those that are of one design: its place, or nothing for all.
    std::optional<std::size_t> design;
    /// Studies then run the trials that they lack, and their failure is the whole's. Otherwise what the project's jobs
    /// and trials do not give is left out.
    bool isRequired = false;
};

/// Works each out once. The backtest needs nothing of the results but their project.
Result<Results> withExtras(Results results, const ExtraOrder &order, const Progress &progress = {});

/// Searches for the baseline's brief, and adds its trials to the project's. The baseline must have a schedule that is
/// up to date. With Effort::Replay it runs no trial, and so succeeds only where the search has been run before.
Result<SearchResult> searchProject(const Project &project, Effort effort, const Progress &progress = {},
                                   const std::function<void(const SearchResult &)> &onPoints = {});

} // namespace corehour
