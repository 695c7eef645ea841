#include "models/sections/cost/cost_sections.h"

#include "models/sections/cost/cost_words.h"
#include "models/sections/words/by_option.h"

namespace corehour {
namespace {

OptionColumns::CellOf inMoney(const std::function<std::optional<Money>(const Cost &)> &amount)
{
    return [amount](const Outcome &outcome) { return asMoney(amount(outcome.cost), outcome.design.scenario.study); };
}

void addServiceRows(OptionColumns &table, std::string (*label)(CostPool),
                    const std::function<Cell(const ServiceCost &)> &cell)
{
    for (const CostPool pool : servicePools) {
        table.rowIfAny(label(pool), [&](const Outcome &outcome) {
            return outcome.cost.service(pool) ? cell(*outcome.cost.service(pool)) : noFigure;
        });
    }
}

/// Of the nodes that the design buys, those that need the most use to pay.
Cell hardestBreakEven(const Outcome &outcome)
{
    const std::vector<NodeAgainstCloud> &nodes = outcome.cost.cloud.newNodes;
    const auto hardest =
        std::ranges::max_element(nodes, {}, [](const CloudMatch &node) { return node.breakEvenUse.value_or(2); });
    return hardest == nodes.end() ? noFigure : asBreakEven(*hardest);
}

void addCloudRows(OptionColumns &table, const Study &study)
{
    table.section(userPlural("Each design's work over {} year", "Each design's work over {} years", study.years));
    for (const CostPool pool : servicePools) {
        for (const auto side : {&CloudMatch::owned, &CloudMatch::cloud}) {
            const std::string label = side == &CloudMatch::owned ? userText("{}, on own hardware", serviceName(pool))
                                                                 : userText("{}, in the cloud", serviceName(pool));
            table.rowIfAny(label, [&](const Outcome &outcome) {
                const ServiceAgainstCloud *match = outcome.cost.cloud.service(pool);
                return match ? asRoughMoney(match->*side, study) : noFigure;
            });
        }
    }
    table.section(userText("Use above which owning wins"));
    for (const CostPool pool : servicePools) {
        table.rowIfAny(serviceName(pool), [pool](const Outcome &outcome) {
            const ServiceAgainstCloud *match = outcome.cost.cloud.service(pool);
            return match ? asBreakEven(*match) : noFigure;
        });
    }
    table.rowIfAny(userText("The new nodes alone"), hardestBreakEven);
}

/// Cash over the horizon by kind, then present value and income.
Table wholeLifeTable(const Comparison &comparison)
{
    const Study &study = comparison.study();
    const Outcome &baseline = comparison.baseline();
    OptionColumns table(comparison, userPlural("Cash over {} year", "Cash over {} years", study.years));
    for (const CashKind kind : cashKinds) {
        const auto isOfKind = [kind](const CostLine &line) { return line.kind == kind; };
        if (table.any([&](const Outcome &outcome) { return outcome.cost.ledger.has(isOfKind); }))
            table.row(cashKindName(kind),
                      inMoney([&](const Cost &cost) { return sumOf(cost.ledger.cash(study, isOfKind)); }));
    }
    table.row(userText("Total"), inMoney(&Cost::total), Table::RowStyle::Total);
    if (comparison.options.size() > 1)
        table.changeRow(userText("More than {}", baseline.design.name),
                        inMoney([&](const Cost &cost) { return minus(cost.total, baseline.cost.total); }));
    table.row(userText("Present value at {}%", formatExact(baseline.design.scenario.finance.discountPercent)),
              inMoney(&Cost::presentValue));
    if (table.any([](const Outcome &outcome) { return outcome.cost.valueLeft != Money(); }))
        table.row(userText("Value left at the end"), inMoney(&Cost::valueLeft));
    if (table.any([](const Outcome &outcome) { return !outcome.cost.income.empty(); }))
        table.row(userText("Income"), inMoney([](const Cost &cost) { return sumOf(cost.incomeByYear()); }));
    return std::move(table).finish();
}

} // namespace

Section cashSection(const SectionInput &input)
{
    return {userText("Cash by year and funding source"),
            {cashByDesignChart(input.comparison()), wholeLifeTable(input.comparison())}};
}

Section unknownCashSection(const SectionInput & /*input*/)
{
    return {userText("Cash by year and funding source"),
            {Text::body(userText(
                "Prices or power figures are missing, so no design's cost is known yet, and no rate to charge."))}};
}

Table cashByYearTable(const SectionInput &input)
{
    OptionColumns table(input.comparison(), userText("Cash by year"));
    const Names years = yearNames(input.study());
    for (std::size_t index = 0; index < years.size(); ++index)
        table.row(years[index], inMoney([index](const Cost &cost) { return cost.byYear[index]; }));
    table.row(userText("Total"), inMoney(&Cost::total), Table::RowStyle::Total);
    return std::move(table).finish();
}

Section unitCostsSection(const SectionInput &input)
{
    const Study &study = input.study();
    OptionColumns table(input.comparison(), userText("Per unit"));
    table.section(userPlural("Mean use over {} year", "Mean use over {} years", study.years));
    addServiceRows(table, serviceName, [](const ServiceCost &service) { return asShare(service.use); });
    table.section(userText("Cost of what is delivered"));
    addServiceRows(table, perUnitName, [&study](const ServiceCost &service) {
        return asRate(service.perUnit(), service.totalDelivered(), study);
    });
    table.section(userText("Break-even rate in {}", study.firstYear));
    addServiceRows(table, perUnitName, [&study](const ServiceCost &service) {
        return asRate(service.breakEvenRate(0), service.delivered.front(), study);
    });
    if (table.any([](const Outcome &outcome) { return outcome.cost.cloud.isPriced; }))
        addCloudRows(table, study);
    return {
        userText("The rate to charge, and the cloud"),
        {Text::introduction(paragraphOf(
             {userText(
                  "The break-even rate recovers a year's cost from the use that is forecast, not from a full machine."),
              input.baseline().storage.empty() ? ""
                                               : userText("The use of storage is not forecast, but taken to be {}%.",
                                                          formatExact(input.baseline().finance.storageUsePercent))})),
         std::move(table).finish()}};
}

} // namespace corehour
