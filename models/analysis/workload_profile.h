#pragma once

#include "models/analysis/design_tables.h"
#include "models/workload/time_zone.h"
#include "models/workload/workload.h"

namespace corehour {

/// How jobs and their core-hours fall into some bands.
struct Distribution {
    Names bands;
    std::vector<double> jobs;
    std::vector<double> coreHours;
};

/// What a workload asks for.
struct WorkloadProfile {
    std::vector<LabelledFigure> figures;
    Distribution cores;
    Distribution runTimes;
    /// The last band is for the jobs that name no amount.
    Distribution memoryPerCore;
    Distribution hourOfDay;
    std::string timeZone;
    /// The largest few by core-hours, then the rest together.
    Distribution accounts;
    /// Run time as a share of the time limit, for the jobs that have one.
    Distribution limitAccuracy;
};

/// Hours of the day are those of the zone.
WorkloadProfile profileOf(const Workload &workload, const TimeZone &zone = {});

/// A row for each of the first jobs.
TextTable jobTable(const Workload &workload, std::size_t mostRows);

/// "≤ 1 min", "1–10 min", ... and a last "> 2 days".
Names durationBandNames(std::span<const Seconds> upperEnds);

} // namespace corehour
