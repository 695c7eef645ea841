#pragma once

#include "models/scenario/demand/demand.h"
#include "models/scenario/hardware/hardware.h"

namespace corehour {

/// What was expected of one pool in one month.
struct MonthForecast {
    std::string id;
    std::string pool;
    /// Its first day.
    Date month;
    /// The cores, or for a pool of GPUs the GPUs, that the month's jobs would keep busy.
    double demand = 0;
    Seconds wait = 0;

    static const Schema &describe();
    bool operator==(const MonthForecast &) const = default;
};

/// A design as it was approved, with its forecast. No later edit or import changes it.
struct Approval {
    std::string optionId;
    std::string optionName;
    Date approvedOn;
    WaitMeasure measure = WaitMeasure::WorkWeighted;
    std::vector<NodeType> nodeTypes;
    std::vector<NodeGroup> groups;
    std::vector<Pool> pools;
    std::vector<MonthForecast> months;

    static const Schema &describe();
    bool operator==(const Approval &) const = default;
};

} // namespace corehour
