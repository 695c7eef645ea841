#pragma once

#include "models/core/schema.h"
#include "models/core/units.h"

namespace corehour {

enum class WaitMeasure { Mean, Percentile95, WorkWeighted };

/// Jobs that the history does not hold yet, such as those of a new lab.
struct PlannedDemand {
    std::string id;
    std::string name;
    std::optional<Date> from;
    std::string partition;
    double jobsPerDay = 20;
    /// GPU-hours, or core-hours for jobs without GPUs. It replaces the jobs a day.
    std::optional<double> hoursPerYear;
    int cores = 8;
    int gpus = 0;
    std::string gpuModel;
    std::optional<Mebibytes> memoryPerCoreMib;
    Seconds medianRunTime = 4 * hour;
    int users = 8;

    /// Two of its jobs in three run within this factor of the median.
    static constexpr double runTimeSpread = 2;

    double meanHours() const;
    /// Its own, or as many as make up its hours a year.
    double dailyJobs() const;
    /// So many of its jobs run at once on that day, on average.
    double runningOn(Date date) const
    {
        return from.value_or(date) <= date ? dailyJobs() * meanHours() / toHours(day) : 0;
    }

    static const Schema &describe();
    bool operator==(const PlannedDemand &) const = default;
};

/// What users queue for, as a rule that picks jobs. A job is in the first pool whose conditions it meets.
struct Pool {
    std::string id;
    std::string name;
    /// Ids. Empty for all.
    Names partitions;
    bool needsGpus = false;
    /// With either of these set, a job must ask for more memory on a node than this, or for one of the features.
    std::optional<Mebibytes> memoryAboveMib;
    Names features;
    /// These two replace the plan's. Low and high growth keep their distance from the middle.
    std::optional<Seconds> waitTarget;
    std::optional<double> growthPercent;

    static const Schema &describe();
    bool operator==(const Pool &) const = default;
};

/// How much work is expected, and how long it may wait.
struct Demand {
    Seconds waitTarget = 4 * hour;
    WaitMeasure waitMeasure = WaitMeasure::WorkWeighted;
    double lowGrowthPercent = 0;
    double middleGrowthPercent = 10;
    double highGrowthPercent = 20;
    std::optional<Date> judgedOn;
    int replicas = 8;
    int sampleWeeks = 4;
    std::vector<PlannedDemand> planned;
    /// Empty to find them from the partitions: see poolsOf().
    std::vector<Pool> pools;

    static const Schema &describe();
    bool operator==(const Demand &) const = default;
};

} // namespace corehour
