#pragma once

#include "models/analysis/replay/wait_causes.h"

namespace corehour {

/// One node type in one month.
struct TypeMonth {
    /// Shares of what was in service; nothing where none was.
    std::optional<double> cores;
    std::optional<double> gpus;
    /// Of the scored jobs submitted in that month.
    std::int64_t jobs = 0;
    double waitSeconds = 0;

    std::optional<double> meanWait() const
    {
        return jobs > 0 ? std::optional(waitSeconds / static_cast<double>(jobs)) : std::nullopt;
    }
};

struct MonthlyUse {
    /// The part of the month that is scored, on the history's own calendar. Beyond two years, several months make one.
    Period period;
    /// In the order of the scenario's node types.
    std::vector<TypeMonth> types;
};

std::vector<MonthlyUse> measureMonths(const ReplayView &replay, std::span<const FirstStart> starts);

} // namespace corehour
