#pragma once

#include "models/core/schema.h"

namespace corehour {

/// The terms on which all options are compared.
struct Study {
    std::string title;
    std::string summary;
    std::string currency = "$";
    int firstYear = 2027;
    int years = 5;
    Seconds warmUp = week;
    std::optional<Date> replayFrom;
    std::int64_t seed = 1;

    Date firstDay() const { return {firstYear, 1, 1}; }
    /// The first day after the horizon.
    Date endDay() const { return {firstYear + years, 1, 1}; }

    static const Schema &describe();
    bool operator==(const Study &) const = default;
};

/// The part of the workload to replay. Empty members leave nothing out.
struct JobSelection {
    std::optional<Date> from;
    std::optional<Date> until;
    Names partitions;
    Names accounts;

    static const Schema &describe();
    bool operator==(const JobSelection &) const = default;
};

} // namespace corehour
