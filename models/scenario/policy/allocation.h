#pragma once

#include "models/core/schema.h"

namespace corehour {

enum class AllocationHolder { EachAccount, EachUser, Together };
enum class AllocationJobs { All, WithoutGpus, WithGpus };
enum class AllocationBasis { Fixed, OwnedCores, OwnedGpus, Unlimited };
/// Under Sliding, what a job was charged comes back some time after its end.
enum class Renewal { Monthly, Yearly, Sliding };
enum class WhenShort { Wait, Refuse };

/// Service units that pay for some jobs. A job is paid by the first allocation that covers it and has enough left.
struct Allocation {
    std::string id;
    std::string name;
    AllocationHolder holder = AllocationHolder::EachAccount;
    /// Patterns.
    Names accounts;
    Names partitions;
    Names qos;
    AllocationJobs jobs = AllocationJobs::All;

    AllocationBasis basis = AllocationBasis::Fixed;
    /// For each holder and period.
    double units = 100'000;
    double ownedPercent = 100;
    /// Of a job billed 1.
    double hoursPerUnit = 1;
    Renewal renewal = Renewal::Monthly;
    Seconds window = 90 * day;
    bool rollsOver = false;
    std::optional<Date> from;
    std::optional<Date> until;

    bool holdsRequest = true;
    WhenShort whenShort = WhenShort::Wait;
    Seconds longestWait = 5 * week;

    std::optional<double> pricePerUnit;
    bool isPaidUnused = false;

    static const Schema &describe();
    bool operator==(const Allocation &) const = default;
};

} // namespace corehour
