#pragma once

#include "models/core/schema.h"

namespace corehour {

enum class BudgetHolder { EachAccount, EachUser, Together };
enum class BudgetJobs { All, WithoutGpus, WithGpus };
enum class BudgetBasis { Fixed, OwnedCores, OwnedGpus, Unlimited };
/// Under Sliding, what a job was charged comes back some time after its end.
enum class Renewal { Monthly, Yearly, Sliding };
enum class WhenShort { Wait, Refuse };

/// Service units that pay for some jobs. A job is paid by the first budget that covers it and has enough left.
struct Budget {
    std::string id;
    std::string name;
    BudgetHolder holder = BudgetHolder::EachAccount;
    /// Patterns.
    Names accounts;
    Names partitions;
    Names qos;
    BudgetJobs jobs = BudgetJobs::All;

    BudgetBasis basis = BudgetBasis::Fixed;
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
    bool operator==(const Budget &) const = default;
};

} // namespace corehour
