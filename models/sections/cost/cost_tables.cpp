#include "models/sections/cost/cost_sections.h"

#include "models/analysis/cost/charge_rates.h"
#include "models/sections/cost/cost_words.h"
#include "models/sections/words/by_option.h"

namespace corehour {
namespace {

constexpr auto totalRow = Table::RowStyle::Total;

Table yearTable(std::string corner, const Study &study)
{
    Table table{.headings = yearNames(study)};
    table.headings.insert(table.headings.begin(), std::move(corner));
    return table;
}

Cells yearRow(std::string label, const Study &study, const std::function<Cell(int yearIndex)> &cellOf)
{
    Cells cells{std::move(label)};
    for (int index = 0; index < study.years; ++index)
        cells.push_back(cellOf(index));
    return cells;
}

/// A table of amounts with a column for each year and one for their sum.
class YearTable
{
public:
    YearTable(std::string corner, const Study &study)
        : m_study(study)
        , m_table(yearTable(std::move(corner), study))
    {
        m_table.headings.push_back(userText("Total"));
    }

    void add(std::string label, const YearAmounts &amounts, Table::RowStyle style = {})
    {
        m_table.add(yearRow(std::move(label), m_study, [&](int index) { return asMoney(amounts[index], m_study); }),
                    style);
        m_table.rows.back().cells.push_back(asMoney(sumOf(amounts), m_study));
    }

    Table finish() && { return std::move(m_table); }

private:
    const Study &m_study;
    Table m_table;
};

void addCapacityRows(const Outcome &outcome, NodeCapacity CapacityYear::*part, Table &table)
{
    const std::vector<CapacityYear> &years = outcome.cost.capacity.years;
    const auto add = [&](std::string label, std::int64_t NodeCapacity::*figure) {
        if (std::ranges::any_of(years, [figure](const CapacityYear &each) { return each.all.*figure > 0; }))
            table.add(yearRow(std::move(label), outcome.design.scenario.study,
                              [&](int index) { return asCount(years[index].*part.*figure); }));
    };
    add(userText("Nodes"), &NodeCapacity::nodes);
    add(userText("Cores"), &NodeCapacity::cores);
    add(userText("GPUs"), &NodeCapacity::gpus);
}

void addTierRates(const Outcome &outcome, const ServiceCost &storage, Table &table)
{
    for (const StorageTier &tier : outcome.design.scenario.storage) {
        if (tier.capacityTb == 0)
            continue;
        const auto rates = tierRates(tier, storage, outcome.cost.ledger, outcome.design.scenario);
        table.add(yearRow(userText("Rate for {} alone", nameOf(tier)), outcome.design.scenario.study, [&](int index) {
            return asRate(rates[index], tier.capacityTb, outcome.design.scenario.study);
        }));
    }
}

std::string eventName(NodeEvent::Kind kind)
{
    switch (kind) {
    case NodeEvent::Kind::WarrantyEnds:
        return userText("Warranty ends");
    case NodeEvent::Kind::Retire:
        return userText("Retire");
    case NodeEvent::Kind::Bought:
        return userText("Bought");
    case NodeEvent::Kind::Arrive:
        break;
    }
    return userText("Arrive, already paid");
}

Table cashTable(const Outcome &outcome)
{
    const Cost &cost = outcome.cost;
    YearTable table(userText("Cash"), outcome.design.scenario.study);
    for (const CashKind kind : cashKinds) {
        const auto isOfKind = [kind](const CostLine &line) { return line.kind == kind; };
        if (cost.ledger.has(isOfKind))
            table.add(cashKindName(kind), cost.ledger.cash(outcome.design.scenario.study, isOfKind));
    }
    table.add(userText("Total"), cost.byYear, totalRow);
    table.add(userText("Present value at {}%", formatExact(outcome.design.scenario.finance.discountPercent)),
              cost.presentValueByYear);
    return std::move(table).finish();
}

Table fundingTable(const Outcome &outcome)
{
    const CostLedger &ledger = outcome.cost.ledger;
    YearTable table(userText("Paid from"), outcome.design.scenario.study);
    for (std::size_t payer = 0; payer < ledger.payers.size(); ++payer) {
        for (const bool isCapital : {true, false}) {
            const auto isPaid = [=](const CostLine &line) {
                return line.payer == payer && line.writeOff.has_value() == isCapital;
            };
            const std::string name = payerName(payer, outcome.design.scenario);
            if (ledger.has(isPaid))
                table.add(isCapital ? userText("{}: capital", name) : userText("{}: running", name),
                          ledger.cash(outcome.design.scenario.study, isPaid));
        }
    }
    table.add(userText("Total"), outcome.cost.byYear, totalRow);
    return std::move(table).finish();
}

Table depreciationTable(const Outcome &outcome)
{
    const Cost &cost = outcome.cost;
    const Study &study = outcome.design.scenario.study;
    if (cost.purchases.empty())
        return {};
    const YearAmounts bought = cost.ledger.cash(study, [](const CostLine &line) { return line.writeOff.has_value(); });
    YearAmounts values{Money()};
    for (int index = 0; index < study.years; ++index)
        values.push_back(minus(plus(values.back(), bought[index]), cost.depreciation[index]));

    Table table = yearTable(userText("Value of the purchases"), study);
    const auto row = [&study](std::string label, std::span<const std::optional<Money>> amounts) {
        return yearRow(std::move(label), study, [&](int index) { return asMoney(amounts[index], study); });
    };
    table.add(row(userText("At the year's start"), values));
    table.add(row(userText("Bought"), bought));
    table.add(yearRow(userText("Depreciation"), study,
                      [&](int index) { return asMoney(minus(Money(), cost.depreciation[index]), study); }));
    table.add(row(userText("At the year's end"), std::span(values).subspan(1)), totalRow);
    return table;
}

Table chargeRateTable(const Outcome &outcome)
{
    const Study &study = outcome.design.scenario.study;
    Table table = yearTable(userText("Break-even rates"), study);
    for (const ServiceCost &service : outcome.cost.services) {
        table.addSection(serviceName(service.pool));
        table.add(yearRow(userText("Cost to recover"), study,
                          [&](int index) { return asMoney(service.recoverable[index], study); }));
        table.add(yearRow(deliveredName(service.pool), study,
                          [&](int index) { return asNumber(service.delivered[index], 4); }));
        table.add(yearRow(rateName(service.pool), study, [&](int index) {
            return asRate(service.breakEvenRate(index), service.delivered[index], study);
        }));
        if (service.pool == CostPool::Storage && outcome.design.scenario.storage.size() > 1)
            addTierRates(outcome, service, table);
    }
    return table;
}

Table incomeTable(const Outcome &outcome)
{
    const Cost &cost = outcome.cost;
    if (cost.income.empty())
        return {};
    YearTable table(userText("Income"), outcome.design.scenario.study);
    for (const IncomeLine &line : cost.income)
        table.add(itemName(line, outcome.design.scenario), line.amounts);
    YearAmounts amounts = cost.incomeByYear();
    table.add(userText("Total"), amounts, totalRow);
    std::ranges::transform(cost.byYear, amounts, amounts.begin(), minus);
    table.add(userText("Cash paid less income"), amounts);
    return std::move(table).finish();
}

Table cloudTable(const Outcome &outcome)
{
    const Study &study = outcome.design.scenario.study;
    const CloudCost &cloud = outcome.cost.cloud;
    if (!cloud.isPriced)
        return {};
    Table table{.headings = {userPlural("The same work, {} year", "The same work, {} years", study.years),
                             userText("On own hardware"), userText("In the cloud"), userText("In use"),
                             userText("Owning wins above")}};
    for (const ServiceAgainstCloud &service : cloud.services) {
        table.add({serviceName(service.pool), asMoney(service.owned, study), asMoney(service.cloud, study),
                   asShare(service.use), asBreakEven(service)});
    }
    table.add({userText("Total"), asMoney(cloud.total(&CloudMatch::owned), study),
               asMoney(cloud.total(&CloudMatch::cloud), study), "", ""},
              totalRow);
    return table;
}

Table newNodeCloudTable(const Outcome &outcome)
{
    Table table{.headings = {userText("One new node, always busy for a year"), userText("On own hardware"),
                             userText("In the cloud"), userText("Owning wins above")}};
    for (const NodeAgainstCloud &node : outcome.cost.cloud.newNodes) {
        if (node.cloud)
            table.add({nameOf(*findById(outcome.design.scenario.groups, node.groupId)),
                       asMoney(node.owned, outcome.design.scenario.study),
                       asMoney(node.cloud, outcome.design.scenario.study), asBreakEven(node)});
    }
    return table;
}

Table capacityTable(const Outcome &outcome)
{
    Table table = yearTable(userText("On 1 January"), outcome.design.scenario.study);
    table.addSection(userText("In service"));
    addCapacityRows(outcome, &CapacityYear::all, table);
    table.addSection(userText("Under warranty"));
    addCapacityRows(outcome, &CapacityYear::underWarranty, table);
    if (std::ranges::any_of(outcome.cost.capacity.years,
                            [](const CapacityYear &each) { return each.owned != each.all; })) {
        table.addSection(userText("If nothing is bought"));
        addCapacityRows(outcome, &CapacityYear::owned, table);
    }
    return table;
}

Table nodeEventTable(const Outcome &outcome)
{
    Table table{.headings = {userText("Date"), userText("Node group"), userText("Event"), userText("Nodes"),
                             userText("Cores"), userText("GPUs")},
                .wordColumns = 3};
    for (const NodeEvent &event : outcome.cost.capacity.events) {
        table.add({asDay(event.date), nameOf(*findById(outcome.design.scenario.groups, event.groupId)),
                   eventName(event.kind), asCount(event.size.nodes), asCount(event.size.cores),
                   asCount(event.size.gpus)});
    }
    return table;
}

} // namespace

Section designCostSection(const SectionInput &input)
{
    Section section;
    const auto add = [&](std::string caption, Table (*tableOf)(const Outcome &)) {
        Table table = tableOf(input.outcome());
        table.caption = std::move(caption);
        section.blocks.emplace_back(std::move(table));
    };
    add(userText("Cash by year"), cashTable);
    std::ranges::move(designCostCharts(input.outcome()), std::back_inserter(section.blocks));
    add(userText("Funding"), fundingTable);
    add(userText("Depreciation"), depreciationTable);
    add(userText("Charge rates"), chargeRateTable);
    add(userText("Income"), incomeTable);
    add(userText("Cloud"), cloudTable);
    add(userText("New nodes against the cloud"), newNodeCloudTable);
    add(userText("Capacity by year"), capacityTable);
    add(userText("Warranties and retirements"), nodeEventTable);
    return section;
}

Table fundingOfAllTable(const SectionInput &input)
{
    return oneUnderAnother(input.comparison(), fundingTable);
}

Section capacityTablesSection(const SectionInput &input)
{
    const Comparison &comparison = input.comparison();
    return {.blocks = {ofBaseline(capacityTable(comparison.baseline()), comparison),
                       oneUnderAnother(comparison, incomeTable), oneUnderAnother(comparison, newNodeCloudTable)}};
}

} // namespace corehour
