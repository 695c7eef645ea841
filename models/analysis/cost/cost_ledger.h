#pragma once

#include "models/analysis/cost/cost_line.h"
#include "models/analysis/cost/use_forecast.h"

#include <functional>

namespace corehour {

/// A funding source, the general funds, or the owners of nodes.
struct Payer {

    std::optional<Money> available;
    bool isGrant = false;
};

/// All that a design pays for. Every cash figure is a sum of these lines.
struct CostLedger {
    /// The scenario's funding sources in order, then the general funds, then the owners.
    std::vector<Payer> payers;
    std::vector<CostLine> lines;
    /// Owned nodes that have a date, at today's price. They cost no cash, but their depreciation is part of a rate.
    std::vector<CostLine> ownedNodes;
    /// What all owned hardware would lose in value each year if it had been bought at today's price. The cloud's
    /// prices include its hardware, so this goes against them.
    std::vector<CostLine> wearOfHoldings;

    /// Whether any line passes.
    bool has(const std::function<bool(const CostLine &)> &passes) const;
    YearAmounts cash(const Study &study, const std::function<bool(const CostLine &)> &passes) const;
    YearAmounts cashFor(CashKind kind, const Study &study) const;
};

CostLedger ledgerOf(const Scenario &scenario, std::span<const Purchase> purchases, std::span<const Purchase> holdings,
                    const UseForecast &forecast);

/// Whether the line is part of the purchase of nodes that have an owner.
bool isBuyIn(const CostLine &line, const Scenario &scenario);

CostPool poolOf(const NodeType &type);

/// The usable capacity of all tiers.
double storageTbOf(const Scenario &scenario);

} // namespace corehour
