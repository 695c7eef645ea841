#pragma once

#include "models/study/growth.h"
#include "models/study/trial_runner.h"

namespace corehour {

/// How one pool of a design fares through the horizon.
struct PoolOutlook {
    Pool pool;
    /// Its place among the runner's pools.
    std::size_t place = 0;
    /// Otherwise it has only planned demand, which does not grow.
    bool hasHistory = true;
    std::vector<Stage> stages;
    /// Under middle growth.
    MissedMonths missed;
    /// See PoolCapacity.
    double busyUnits = 0;
    /// The part of its wait that comes before a job is free to start. The curves and the target leave it out.
    double heldWait = 0;

    const Stage &stageOf(Date date) const;
    /// As a multiple of the history's, without what is planned.
    double loadOn(Date date, Growth growth, const Scenario &baseline) const;
    /// In busy cores or GPUs, with what is planned.
    double unitsOn(Date date, Growth growth, const Scenario &baseline) const;
};

/// How one design does. Each list of numbers has a value for each replica: see valuesByReplica().
struct Evaluation {
    /// Of all jobs in the situation that is shown. In seconds, by the measure of the wait target.
    std::vector<double> waits;
    /// The most demand, as a multiple of the history's, at which every pool stays within its target on that day.
    std::vector<double> loads;
    /// For each of plannedDemandOn() that day.
    std::vector<Reading> planned;

    // These rank designs. They are means over every month, or of the one day that the user has named.
    double unrunnableShare = 0;
    /// See strainOf(). A pool counts by the root of its number of jobs.
    std::vector<double> strains;
    /// The sustainable load over the demand, in the pool that has least to spare.
    std::vector<double> headrooms;
    /// The share of them in which every pool is within its target under middle growth.
    double shareWithinTarget = 0;

    /// Those that have jobs.
    std::vector<PoolOutlook> pools;
    /// Of any pool, in the order of growthCases.
    std::array<MissedMonths, growthCases.size()> missed;

    const MissedMonths &missedUnder(Growth growth) const { return missed.at(static_cast<std::size_t>(growth)); }
    int monthsWithinTarget() const { return missedUnder(Growth::Middle).within(); }
};

/// What the figures of a study stand for.
struct EvaluationBasis {
    /// Of the waits and loads that are shown.
    Situation situation;

    std::size_t replicas = 0;
};

/// The day that the user has named, with its demand. Otherwise today's demand on the last day on which any of the
/// designs gains nodes or planned demand.
Situation situationToShow(const TrialRunner &runner, std::span<const Scenario *const> designs);

EvaluationBasis basisOf(const TrialRunner &runner, const Situation &situation);

/// By place. They add up to 1.
std::vector<double> weightsOfPools(const PoolCapacity &capacity);

/// Makes a design when it is needed, as there may be thousands.
using DesignSource = std::function<Scenario(std::size_t index)>;

/// Evaluates so many designs through the horizon. All their stages are one pool of work, for all cores.
Result<std::vector<Evaluation>> evaluate(TrialRunner &runner, std::size_t count, const DesignSource &designAt,
                                         const Situation &shown, const Progress &progress);

/// With one trial, which gives only the waits and the work that cannot run.
Result<Evaluation> evaluateWaits(TrialRunner &runner, const Scenario &design, const Situation &situation,
                                 const std::stop_token &stop);

/// As Evaluation::waits.
std::vector<double> waitsByReplica(const Readings &readings);

} // namespace corehour
