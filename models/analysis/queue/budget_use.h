#pragma once

#include "models/analysis/replay.h"

namespace corehour {

/// Units in the scored period, scaled to a year. An attempt is charged evenly over its run.
struct BudgetUse {
    double chargedPerYear = 0;
    /// To the holders that have jobs in the workload; nothing for a budget that grants no set amount.
    std::optional<double> grantedPerYear;
    std::int64_t holders = 0;
};

struct HolderUse {
    /// An index into the scenario's budgets.
    std::size_t budget = 0;
    /// Of the account or user; empty for a budget that is held together.
    std::string name;
    BudgetUse use;
};

/// By budget, and within one those charged most first.
std::vector<HolderUse> measureHolders(const ReplayView &replay);
/// In the order of the scenario's budgets.
std::vector<BudgetUse> measureBudgets(const ReplayView &replay);

/// What the holders pay, in the study's currency.
double incomePerYear(const Budget &budget, const BudgetUse &use);

} // namespace corehour
