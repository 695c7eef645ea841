#include "models/analysis/money/bill_of_materials.h"

#include "models/analysis/money/cost_text.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/scenario/plan/provenance.h"

namespace corehour {
namespace {

std::string basisOf(const Purchase &purchase, const Plan &plan, const Design &design)
{
    if (!purchase.unitPrice)
        return {};
    const Source *source = sourceOf(plan, design.id, purchase.pricePath);
    const std::string basis = source ? basisName(source->basis) : userText("entered");
    return purchase.priceDate ? joined(Names{basis, formatDay(*purchase.priceDate)}) : basis;
}

/// What is bought on one day, at the first year's prices, and then what is added to those.
void addPhase(std::span<const Purchase> phase, const Plan &plan, const Design &design, TextTable &table)
{
    const Study &study = design.scenario.study;
    std::optional<Money> trend = Money();
    std::optional<Money> installation = Money();
    for (const Purchase &purchase : phase) {
        const std::optional<Money> listed = amountOf(purchase.quantity, numberOf(purchase.unitPrice), 1);
        const int decimals = purchase.quantity == std::floor(purchase.quantity) ? 0 : 2;
        table.add({purchase.item, basisOf(purchase, plan, design), formatFixed(purchase.quantity, decimals),
                   centsText(purchase.unitPrice, study), centsText(listed, study)});
        trend = plus(trend, minus(purchase.total(), listed));
        installation = plus(installation, purchase.installation());
    }
    if (phase.front().trendFactor != 1)
        table.add({userText("Price trend since {}", study.firstYear), "", "", "", centsText(trend, study)});
    if (installation != Money())
        table.add({userText("Installation at {}%", formatExact(design.scenario.finance.installationPercent)), "", "",
                   "", centsText(installation, study)});
}

} // namespace

TextTable billOfMaterials(const Plan &plan, const Design &design)
{
    const Study &study = design.scenario.study;
    const std::vector<Purchase> purchases = purchasesOf(design.scenario, plan.baseline);
    if (purchases.empty())
        return {};
    TextTable table{.headings = {userText("Item"), userText("Price is"), userText("Quantity"), userText("Unit price"),
                                 userText("Total")},
                    .wordColumns = 2};
    for (auto first = purchases.begin(); first != purchases.end();) {
        const auto last = std::ranges::upper_bound(purchases, first->boughtOn, {}, &Purchase::boughtOn);
        if (purchases.back().boughtOn > study.firstDay())
            table.addSection(userText("Bought on {}", formatDay(first->boughtOn)));
        addPhase({first, last}, plan, design, table);
        first = last;
    }
    table.add({userText("Total"), "", "", "", centsText(totalOf(purchases), study)}, TextTable::RowStyle::Total);
    return table;
}

} // namespace corehour
