#pragma once

#include "models/core/field.h"
#include "models/workload/time_zone.h"
#include "models/workload/workload.h"

namespace corehour {

// The upper ends of the bands. A last band takes the rest.
constexpr std::array<std::int64_t, 7> coreBands{1, 4, 16, 64, 256, 1024, 4096};
constexpr std::array<Seconds, 6> runTimeBands{minute, 10 * minute, hour, 6 * hour, day, 3 * day};
constexpr std::array<Mebibytes, 6> memoryBands{gibibyte,     2 * gibibyte,  4 * gibibyte,
                                               8 * gibibyte, 16 * gibibyte, 32 * gibibyte};
/// Run time over the limit, in percent.
constexpr std::array<std::int64_t, 6> accuracyBands{5, 10, 25, 50, 75, 100};

/// How jobs and their core-hours fall into some bands.
struct Distribution {
    std::vector<double> jobs;
    std::vector<double> coreHours;
};

/// What a workload asks for.
struct WorkloadProfile {
    std::int64_t jobs = 0;
    std::int64_t users = 0;
    /// The first and the last.
    std::pair<Date, Date> submissions;
    double coreHours = 0;
    double gpuHours = 0;
    Distribution cores;
    Distribution runTimes;
    /// One more band is for the jobs that name no amount.
    Distribution memoryPerCore;
    Distribution hourOfDay;
    std::string timeZone;
    /// Of the jobs that have a time limit.
    Distribution limitAccuracy;
    /// The largest few by core-hours, then the others together.
    Distribution accounts;
    Names largestAccounts;
    std::int64_t otherAccounts = 0;
};

/// Hours of the day are those of the zone.
WorkloadProfile profileOf(const Workload &workload, const TimeZone &zone = {});

/// Nothing for a job that names no amount.
std::optional<Mebibytes> memoryPerCore(const Request &request);

} // namespace corehour
