#pragma once

#include "models/scenario/scenario.h"

#include <span>

namespace corehour {

/// One line of a bill of materials.
struct Purchase {
    std::string item;
    double quantity = 0;
    std::optional<Money> unitPrice;
    std::optional<Date> priceDate;
    /// The field that holds the price.
    std::string pricePath;

    std::optional<Money> total() const;
};

/// What the scenario needs beyond the hardware that the baseline owns. Owned nodes may move between groups for
/// nothing, but a node type whose hardware differs from the baseline's is bought anew. Nothing is sold.
std::vector<Purchase> purchasesOf(const Scenario &scenario, const Scenario &baseline);

std::optional<Money> totalOf(std::span<const Purchase> purchases);

/// The price of all the scenario's hardware, owned or not.
std::optional<Money> hardwarePrice(const Scenario &scenario);

} // namespace corehour
