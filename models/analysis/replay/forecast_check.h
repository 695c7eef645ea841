#pragma once

#include "models/core/progress.h"
#include "models/scenario/plan/plan.h"
#include "models/workload/workload.h"

#include <array>

namespace corehour {

/// Why a wait was not as forecast.
enum class MissCause { Demand, Hardware, Model };
constexpr std::array missCauses{MissCause::Demand, MissCause::Hardware, MissCause::Model};

/// One pool in one month. Demand is in busy cores, or for a pool of GPUs in GPUs, and waits in seconds.
struct CheckedMonth {
    /// A place among the approval's pools.
    std::size_t pool = 0;
    Date month;
    std::int64_t jobs = 0;
    double forecastDemand = 0;
    double demand = 0;
    double forecastWait = 0;
    double wait = 0;
    /// By MissCause. They add up to the wait less its forecast.
    std::array<double, missCauses.size()> miss{};

    double missBy(MissCause cause) const { return miss.at(static_cast<std::size_t>(cause)); }
    /// Nothing where the forecast held: within a quarter, or within a tenth of the target.
    std::optional<MissCause> mainCause(double target) const;
};

struct ForecastCheck {
    /// By pool, and then by month. Only those of which the history covers a week or more.
    std::vector<CheckedMonth> months;
    /// For each pool that has any: the mean of its months.
    std::vector<CheckedMonth> pools;
};

/// Replays the recorded jobs on the approved hardware, and on the baseline's. The step from the forecast to the first
/// is put down to demand, that between the two to hardware, and what the second still misses to the model.
Result<ForecastCheck> checkForecast(const Approval &approval, const Scenario &baseline, const Workload &history,
                                    const Progress &progress = {});

} // namespace corehour
