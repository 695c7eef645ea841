#include "models/sections/cost/cost_sections.h"

#include "models/core/strings.h"
#include "models/scenario/plan/provenance.h"
#include "models/sections/cost/cost_words.h"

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
void addPhase(std::span<const Purchase> phase, const Plan &plan, const Design &design, Table &table)
{
    const Study &study = design.scenario.study;
    std::optional<Money> trend = Money();
    std::optional<Money> installation = Money();
    for (const Purchase &purchase : phase) {
        const std::optional<Money> listed = amountOf(purchase.quantity, numberOf(purchase.unitPrice), 1);
        const int decimals = purchase.quantity == std::floor(purchase.quantity) ? 0 : 2;
        table.add({itemName(purchase, design.scenario), basisOf(purchase, plan, design),
                   asFixed(purchase.quantity, decimals), asCents(purchase.unitPrice, study), asCents(listed, study)});
        trend = plus(trend, minus(purchase.total(), listed));
        installation = plus(installation, purchase.installation());
    }
    if (phase.front().trendFactor != 1)
        table.add({userText("Price trend since {}", study.firstYear), "", "", "", asCents(trend, study)});
    if (installation != Money())
        table.add({userText("Installation at {}%", formatExact(design.scenario.finance.installationPercent)), "", "",
                   "", asCents(installation, study)});
}

} // namespace

Table billOfMaterials(const Plan &plan, const Design &design, std::span<const Purchase> purchases)
{
    const Study &study = design.scenario.study;

    if (purchases.empty())
        return {};
    Table table{.headings = {userText("Item"), userText("Price is"), userText("Quantity"), userText("Unit price"),
                             userText("Total")},
                .wordColumns = 2,
                .caption = userText("Bill of materials")};
    for (auto first = purchases.begin(); first != purchases.end();) {
        const auto last = std::ranges::upper_bound(purchases, first->boughtOn, {}, &Purchase::boughtOn);
        if (purchases.back().boughtOn > study.firstDay())
            table.addSection(userText("Bought on {}", formatDay(first->boughtOn)));
        addPhase({first, last}, plan, design, table);
        first = last;
    }
    table.add({userText("Total"), "", "", "", asCents(totalOf(purchases), study)}, Table::RowStyle::Total);
    return table;
}

Table billTable(const SectionInput &input)
{
    return billOfMaterials(input.plan(), input.outcome().design, input.outcome().cost.purchases);
}

} // namespace corehour
