#pragma once

#include "models/analysis/cost/unit_costs.h"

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

/// One service of the whole cluster, over the horizon. Hardware that is owned already is written off at today's price.
struct ServiceAgainstCloud : CloudMatch {
    CostPool pool = CostPool::Cores;
    double use = 0;
    /// The parts of the two costs that grow with use: energy above idle, and the cloud's bill.
    std::optional<double> loadEnergy;
    std::optional<Money> cloudBill;

    /// What each would come to at another use. Only for a service that has a break-even use.
    double ownedAt(double otherUse) const { return owned->amount() + *loadEnergy * (otherUse / use - 1); }
    double cloudAt(double otherUse) const { return cloud->amount() + cloudBill->amount() * (otherUse / use - 1); }
};

/// One of the nodes that the plan buys, in a mean year of its life. The cloud's price is that of a node always busy.
struct NodeAgainstCloud : CloudMatch {
    std::string groupId;
};

struct CloudCost {
    /// Storage is among them only if it has a cloud price.
    std::vector<ServiceAgainstCloud> services;
    std::vector<NodeAgainstCloud> newNodes;

    /// Whether any cloud price has been entered.
    bool isPriced = false;

    /// Null if it is not among them.
    const ServiceAgainstCloud *service(CostPool pool) const;
    std::optional<Money> total(std::optional<Money> CloudMatch::*side) const;
};

CloudCost cloudCostOf(const Scenario &scenario, const CostLedger &ledger, const UseForecast &forecast,
                      std::span<const ServiceCost> services, std::span<const Purchase> purchases);

} // namespace corehour
