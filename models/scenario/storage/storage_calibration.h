#pragma once

#include "models/scenario/plan/plan.h"
#include "models/scenario/storage/storage_history.h"

#include <span>

namespace corehour {

/// What an administrator knows of one tier. Members that are empty, but for the rates, leave the tier's as they are.
struct TierMeasurement {
    double usedTb = 0;
    double growthTbPerMonth = 0;
    /// Empty for the plan's first day.
    std::optional<Date> on;
    /// Where the history shows the tier's own sweeps, and so all that arrives between them.
    std::optional<double> keptPerDayTb;
    std::optional<double> capacityTb;
    std::optional<double> meanFileMb;
    /// Where it comes from, and how it was read.
    std::string note;
};

TierMeasurement typedMeasurement(double usedTb, double growthTbPerMonth);
/// `origin` names the file.
Result<TierMeasurement> measurementOf(const FullnessHistory &history, const StorageTier &tier, std::string_view origin);

/// As "1,200 TB of 2,000 TB in use on 2026-03-01, growing by 30 TB a month."
std::string describeMeasurement(const TierMeasurement &measurement);

/// The only history whose name, or last folder, is the tier's id or name; null if there is none or several.
const FullnessHistory *historyOf(const StorageTier &tier, std::span<const FullnessHistory> histories);

/// Sets the figures of the baseline's tier, and marks them as measured. A failure changes nothing.
Status calibrateTier(Plan &plan, std::string_view tierId, const TierMeasurement &measurement);

} // namespace corehour
