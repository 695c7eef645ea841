#pragma once

#include "models/analysis/backtest.h"
#include "models/analysis/comparison.h"
#include "models/analysis/study/search.h"
#include "models/analysis/study/tornado.h"
#include "models/project/project.h"

namespace corehour {

/// All that a report says, for one state of a project. Users are named only if the report's settings ask for it.
struct ReportFacts {
    /// Where long names would crowd the tables and legends, its options are called “Option A” and so on.
    Comparison comparison;
    bool jobsAreGenerated = false;
    /// The error says why there is none.
    Result<Backtest> backtest;
    /// Nothing unless it has been run for the project as it is.
    std::optional<SearchResult> search;
    /// The place of the recommended option or, without replicas, of the one that leads on the replay.
    std::size_t favourite = 0;
    /// Of the favourite. Empty unless they have been run for the project as it is.
    std::vector<Swing> waitSwings;

    /// These three have an entry for each design. A title is its name, after its letter if it has one.
    Names titles;
    std::vector<Names> changes;
    std::vector<TextTable> billsOfMaterials;
    /// What the baseline assumes about demand and money, and on what basis.
    TextTable mainFigures;
    TextTable bids;
    TextTable sources;
    Names jobNotes;
    Names clusterNotes;
    Names warnings;
    /// As Plan::logo.
    std::string logo;

    const Scenario &baseline() const { return comparison.baseline().design.scenario; }
    const ReportSettings &settings() const { return baseline().report; }
};

/// Keeps the last backtest, which takes a simulation, while notes and prices change. For one thread at a time.
class BacktestMemo
{
public:
    Result<Backtest> of(const Project &project, const Progress &progress);

private:
    std::optional<Hash> m_key;
    Result<Backtest> m_backtest;
};

/// Fails if the comparison is not that of the project as it is. It simulates nothing but the backtest.
Result<ReportFacts> reportFactsOf(const Project &project, const Comparison &comparison, BacktestMemo &backtests,
                                  const Progress &progress = {});

/// The option's wait on the replay, by the plan's measure. Nothing if no job is scored.
std::optional<double> replayedWait(const Comparison &comparison, std::size_t option);

/// The places of the baseline and of the options not known to be over the budget: those that run the most jobs first,
/// and among them the lowest wait. It is what can be said without replicas.
std::vector<std::size_t> rankOnReplay(const Comparison &comparison);

/// The backtest with its weeks joined by the month in which they begin. Their rows keep only jobs, means and use.
Backtest byMonth(Backtest backtest);

} // namespace corehour
