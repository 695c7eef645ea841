#pragma once

#include "models/analysis/cost/bids.h"
#include "models/analysis/replay/replay_details.h"
#include "models/analysis/storage/storage_forecast.h"
#include "models/project/project.h"
#include "models/project/sweep.h"
#include "models/study/price_flips.h"
#include "models/study/search.h"
#include "models/study/tornado.h"

namespace corehour {

/// All that running a project shows, in numbers, ids and the user's own names. It is the same in every language:
/// models/sections puts it into words.
struct Results {
    /// As it was run, with the jobs and schedules that came of that.
    Project project;
    Comparison comparison;
    /// Nothing until the replicas have run.
    std::optional<PlanEvaluation> evaluation;
    Recommendation recommendation;
    /// See measurementsKey().
    Hash key = 0;

    // These take time, and are there only when asked for: see withExtras().
    std::vector<PriceFlip> flips;
    StorageForecast storage;
    /// Of the node types of all designs.
    std::vector<Bid> bids;
    std::optional<Backtest> backtest;
    std::optional<SearchResult> search;
    /// These three are by the place of the design.
    std::map<std::size_t, std::vector<Swing>> costSwings;
    std::map<std::size_t, std::vector<Swing>> waitSwings;
    std::map<std::size_t, std::shared_ptr<const ReplayDetails>> details;

    std::optional<FreeFixes> freeFixes;
    std::optional<ForecastCheck> forecastCheck;
    /// Those of the report's settings, or what the caller of runSweep() sets.
    std::vector<Sweep> sweeps;
};

/// How far a run goes beyond replaying the history.
enum class Effort {
    /// Studies are there only if the project holds all the trials for them.
    Replay,
    Replicas,
};

/// The project's workload, generated first if need be.
Result<SharedWorkload> currentWorkload(const Project &project, const Progress &progress = {});

/// Generates the workload or learns from it if need be, and simulates on all cores whatever is missing or stale. The
/// progress may be reported from several threads, but from one at a time.
Result<Results> runProject(Project project, const Progress &progress = {}, Effort effort = Effort::Replay);

/// What can be said with no simulation: the designs, and their costs at the expected use.
Result<Results> estimateProject(const Project &project, std::span<const Design> designs);

/// The project with the outcome of this design alone.
Results narrowedTo(const Results &results, std::string_view optionId);

/// Designs that have the same key differ only in what needs no new run, such as prices.
Hash measurementsKey(std::span<const Design> designs, const SharedWorkload &workload);

/// The results, without their extras, for a project whose designs have their key. Quick enough for every edit.
Results afterEdit(Results results, const Project &project, std::span<const Design> designs);

/// For the project's studies. Its baseline must have a schedule that is up to date.
TrialSetup trialSetupFor(const Project &project, Effort effort);

} // namespace corehour
