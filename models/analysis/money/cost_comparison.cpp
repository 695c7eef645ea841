#include "models/analysis/money/cost_comparison.h"

#include "models/analysis/design_tables.h"
#include "models/analysis/money/cost_text.h"
#include "models/core/quantity_text.h"

namespace corehour {
namespace {

class CostColumns
{
public:
    CostColumns(std::span<const DesignCost> costs, std::string corner)
        : m_costs(costs)
        , m_table{.headings = {std::move(corner)}}
    {
        for (const DesignCost &costed : costs)
            m_table.headings.push_back(costed.design.name);
    }

    const Study &study() const { return m_costs.front().study(); }

    bool any(const std::function<bool(const Cost &)> &holds) const
    {
        return std::ranges::any_of(m_costs, holds, &DesignCost::cost);
    }

    void section(std::string title) { m_table.addSection(std::move(title)); }

    /// Left out if no design has the figure.
    void row(std::string label, const std::function<std::string(const Cost &)> &cell, TextTable::RowStyle style = {})
    {
        Names cells{std::move(label)};
        for (const DesignCost &costed : m_costs)
            cells.push_back(cell(costed.cost));
        if (std::count(cells.begin() + 1, cells.end(), noFigure) < std::ssize(m_costs))
            m_table.add(std::move(cells), style);
    }

    void amounts(std::string label, const std::function<std::optional<Money>(const Cost &)> &amount,
                 TextTable::RowStyle style = {})
    {
        row(std::move(label), [&](const Cost &cost) { return centsText(amount(cost), study()); }, style);
    }

    /// A row for each service.
    void services(const std::function<std::string(CostPool)> &label,
                  const std::function<std::string(const ServiceCost &)> &cell)
    {
        for (const CostPool pool : servicePools)
            row(label(pool),
                [&](const Cost &cost) { return cost.service(pool) ? cell(*cost.service(pool)) : noFigure; });
    }

    TextTable finish() && { return std::move(m_table); }

private:
    std::span<const DesignCost> m_costs;
    TextTable m_table;
};

/// Of the nodes that the design buys, those that need the most use to pay.
std::string hardestBreakEven(const Cost &cost)
{
    const std::vector<NodeAgainstCloud> &nodes = cost.cloud.newNodes;
    const auto hardest =
        std::ranges::max_element(nodes, {}, [](const CloudMatch &node) { return node.breakEvenUse.value_or(2); });
    return hardest == nodes.end() ? noFigure : breakEvenText(*hardest);
}

void addCloud(CostColumns &table)
{
    table.section(userPlural("The same work over {} year", "The same work over {} years", table.study().years));
    table.amounts(userText("On own hardware"), [](const Cost &cost) { return cost.cloud.total(&CloudMatch::owned); });
    table.amounts(userText("In the cloud"), [](const Cost &cost) { return cost.cloud.total(&CloudMatch::cloud); });
    table.section(userText("Use above which owning wins"));
    for (const CostPool pool : servicePools) {
        table.row(serviceName(pool), [pool](const Cost &cost) {
            const ServiceAgainstCloud *match = cost.cloud.service(pool);
            return match ? breakEvenText(*match) : noFigure;
        });
    }
    table.row(userText("The new nodes alone"), hardestBreakEven);
}

} // namespace

TextTable wholeLifeTable(std::span<const DesignCost> costs)
{
    CostColumns table(costs, userPlural("Cash over {} year", "Cash over {} years", costs.front().study().years));
    for (const CashKind kind : cashKinds) {
        const auto isOfKind = [kind](const CostLine &line) { return line.kind == kind; };
        if (table.any([&](const Cost &cost) { return cost.ledger.has(isOfKind); }))
            table.amounts(cashKindName(kind),
                          [&](const Cost &cost) { return sumOf(cost.ledger.cash(table.study(), isOfKind)); });
    }
    table.amounts(userText("Total"), &Cost::total, TextTable::RowStyle::Total);
    if (costs.size() > 1) {
        table.row(userText("More than {}", costs.front().design.name), [&](const Cost &cost) {
            const Cost &baseline = costs.front().cost;
            return &cost == &baseline ? noFigure : centsText(minus(cost.total, baseline.total), table.study());
        });
    }
    table.amounts(userText("Present value at {}%", formatExact(costs.front().scenario().finance.discountPercent)),
                  &Cost::presentValue);
    if (table.any([](const Cost &cost) { return cost.valueLeft != Money(); }))
        table.amounts(userText("Value left at the end"), &Cost::valueLeft);
    if (table.any([](const Cost &cost) { return !cost.income.empty(); }))
        table.amounts(userText("Income"), [](const Cost &cost) { return sumOf(cost.incomeByYear()); });
    return std::move(table).finish();
}

TextTable cashByYearTable(std::span<const DesignCost> costs)
{
    CostColumns table(costs, userText("Cash by year"));
    for (int index = 0; index < table.study().years; ++index)
        table.amounts(std::to_string(table.study().firstYear + index),
                      [index](const Cost &cost) { return cost.byYear[index]; });
    table.amounts(userText("Total"), &Cost::total, TextTable::RowStyle::Total);
    return std::move(table).finish();
}

TextTable unitCostTable(std::span<const DesignCost> costs)
{
    CostColumns table(costs, userText("Per unit"));
    const Study &study = table.study();
    table.section(userPlural("Mean use over {} year", "Mean use over {} years", study.years));
    table.services(serviceName, [](const ServiceCost &service) { return formatPercent(service.use); });
    table.section(userText("Cost of what is delivered"));
    table.services(perUnitName, [&study](const ServiceCost &service) {
        return rateText(service.perUnit(), service.totalDelivered(), study);
    });
    table.section(userText("Break-even rate in {}", study.firstYear));
    table.services(perUnitName, [&study](const ServiceCost &service) {
        return rateText(service.breakEvenRate(0), service.delivered.front(), study);
    });
    if (table.any([](const Cost &cost) { return cost.cloud.isPriced; }))
        addCloud(table);
    return std::move(table).finish();
}

void addCostSummary(OptionColumns &table, const Study &study)
{
    table.section(userText("Cost"));
    table.row(userText("Purchase"),
              [&study](const Outcome &outcome) { return moneyText(outcome.cost.purchase, study); });
    table.row(userText("{}-year cost, rounded", study.years),
              [&study](const Outcome &outcome) { return roughMoneyText(outcome.cost.total, study); });
    table.row(userText("Present value, rounded"),
              [&study](const Outcome &outcome) { return roughMoneyText(outcome.cost.presentValue, study); });
    for (const CostPool pool : {CostPool::Cores, CostPool::Gpus}) {
        if (!table.any([pool](const Outcome &outcome) { return outcome.cost.service(pool) != nullptr; }))
            continue;
        const std::string label =
            pool == CostPool::Gpus ? userText("Per GPU-hour delivered") : userText("Per core-hour delivered");
        table.row(label, [&](const Outcome &outcome) {
            const ServiceCost *service = outcome.cost.service(pool);
            return service ? rateText(service->perUnit(), service->totalDelivered(), study) : noFigure;
        });
    }
}

} // namespace corehour
