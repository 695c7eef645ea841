#pragma once

#include "models/scenario/plan/scenario.h"

#include <span>

namespace corehour {

enum class PurchaseKind { Nodes, NodeFee, ServiceNodes, Fabric, Storage };

/// One line of a bill of materials.
struct Purchase {
    double quantity = 0;
    /// In the plan's first year.
    std::optional<Money> unitPrice;
    std::optional<Date> priceDate;
    /// The field that holds the price, which also says what is bought.
    std::string pricePath;

    PurchaseKind kind = PurchaseKind::Storage;
    /// The node group that it is for; empty for what all nodes share.
    std::string groupId;
    /// Nodes that only fill a pack.
    bool isSpare = false;
    Date boughtOn;
    Date warrantyEnd;
    /// The first day without it.
    std::optional<Date> retiresOn;
    /// What the hardware price trend has made of a price by the year of the purchase.
    double trendFactor = 1;
    double installationPercent = 0;

    /// Without its installation.
    std::optional<Money> total() const;
    std::optional<Money> installation() const;
};

/// All that the scenario buys within the horizon beyond what the baseline owns, by day. Nothing is sold.
/// See nodeBatchesOf() for which nodes are bought, and when.
std::vector<Purchase> purchasesOf(const Scenario &scenario, const Scenario &baseline);

/// The rest of the scenario's hardware: what the baseline owns of it. What has no date counts as bought on the
/// plan's first day.
std::vector<Purchase> holdingsOf(const Scenario &scenario, const Scenario &baseline);

/// With installation.
std::optional<Money> totalOf(std::span<const Purchase> purchases);

/// What is bought on the plan's first day, with fees and installation.
std::optional<Money> priceToBuyNow(const Scenario &scenario, const Scenario &baseline);

/// What counts against a budget: the baseline's purchases on the plan's first day, and all that the design adds to
/// the baseline's, on any day.
std::optional<Money> budgetedPrice(const Scenario &design, const Scenario &baseline);

/// The price of all the scenario's hardware, owned or not, without fees, installation or replacements.
std::optional<Money> hardwarePrice(const Scenario &scenario);

/// By how much that passes the budget, or the yearly ones in their worst year. Unknown where a price is.
std::optional<Money> excessOverBudget(const Scenario &design, const Scenario &baseline);

} // namespace corehour
