#pragma once

#include "models/analysis/money/unit_costs.h"

namespace corehour {

/// What something costs owned, and what the work that it delivers costs in the cloud.
struct CloudMatch {
    std::optional<Money> owned;
    /// With the staff, licences and other costs that stay.
    std::optional<Money> cloud;
    /// The share in use above which owning is cheaper: 1 or more if it never is. Empty where a cost is unknown or
    /// no work is done.
    std::optional<double> breakEvenUse;
};

/// One service of the whole cluster, over the horizon. Hardware that is owned already costs nothing.
struct ServiceAgainstCloud : CloudMatch {
    CostPool pool = CostPool::Cores;
    double use = 0;
};

/// One of the nodes that the plan buys, in a mean year of its life. The cloud's price is that of a node always busy.
struct NodeAgainstCloud : CloudMatch {
    std::string group;
};

struct CloudCost {
    /// Storage is among them only if it has a cloud price.
    std::vector<ServiceAgainstCloud> services;
    std::vector<NodeAgainstCloud> newNodes;

    /// Whether any cloud price has been entered.
    bool isPriced = false;

    std::optional<Money> total(std::optional<Money> CloudMatch::*side) const;
};

CloudCost cloudCostOf(const Scenario &scenario, const CostLedger &ledger, const UseForecast &forecast,
                      std::span<const ServiceCost> services, std::span<const Purchase> purchases);

} // namespace corehour
