#include "models/analysis/money/design_cost.h"

namespace corehour {

std::vector<DesignCost> designCosts(const Comparison &comparison)
{
    std::vector<DesignCost> costs;
    costs.reserve(comparison.options.size());
    for (const Outcome &outcome : comparison.options)
        costs.push_back({outcome.design, outcome.cost});
    return costs;
}

std::vector<DesignCost> designCosts(std::span<const Design> designs)
{
    std::vector<DesignCost> costs;
    for (const Design &design : designs)
        costs.push_back({design, costOf(design.scenario, designs.front().scenario)});
    return costs;
}

} // namespace corehour
