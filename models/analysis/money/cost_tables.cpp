#include "models/analysis/money/cost_tables.h"

#include "models/analysis/money/charge_rates.h"
#include "models/analysis/money/cost_text.h"
#include "models/core/quantity_text.h"

namespace corehour {
namespace {

constexpr auto totalRow = TextTable::RowStyle::Total;

template <typename Cell>
Names yearRow(std::string label, const Study &study, Cell cellOf)
{
    Names cells{std::move(label)};
    for (int index = 0; index < study.years; ++index)
        cells.push_back(cellOf(index));
    return cells;
}

void addCapacityRows(const DesignCost &costed, NodeCapacity CapacityYear::*part, TextTable &table)
{
    const std::vector<CapacityYear> &years = costed.cost.capacity.years;
    const auto add = [&](std::string label, std::int64_t NodeCapacity::*figure) {
        if (std::ranges::any_of(years, [figure](const CapacityYear &each) { return each.all.*figure > 0; }))
            table.add(yearRow(std::move(label), costed.study(),
                              [&](int index) { return formatCount(years[index].*part.*figure); }));
    };
    add(userText("Nodes"), &NodeCapacity::nodes);
    add(userText("Cores"), &NodeCapacity::cores);
    add(userText("GPUs"), &NodeCapacity::gpus);
}

void addTierRates(const DesignCost &costed, const ServiceCost &storage, TextTable &table)
{
    for (const StorageTier &tier : costed.scenario().storage) {
        if (tier.capacityTb == 0)
            continue;
        const auto rates = tierRates(tier, storage, costed.cost.ledger, costed.scenario());
        table.add(yearRow(userText("Rate for {} alone", nameOf(tier)), costed.study(),
                          [&](int index) { return rateText(rates[index], tier.capacityTb, costed.study()); }));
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

} // namespace

TextTable cashTable(const DesignCost &costed)
{
    const Cost &cost = costed.cost;
    YearTable table(userText("Cash"), costed.study());
    for (const CashKind kind : cashKinds) {
        const auto isOfKind = [kind](const CostLine &line) { return line.kind == kind; };
        if (cost.ledger.has(isOfKind))
            table.add(cashKindName(kind), cost.ledger.cash(costed.study(), isOfKind));
    }
    table.add(userText("Total"), cost.byYear, totalRow);
    table.add(userText("Present value at {}%", formatExact(costed.scenario().finance.discountPercent)),
              cost.presentValueByYear);
    return std::move(table).finish();
}

TextTable fundingTable(const DesignCost &costed)
{
    const CostLedger &ledger = costed.cost.ledger;
    YearTable table(userText("Paid from"), costed.study());
    for (std::size_t payer = 0; payer < ledger.payers.size(); ++payer) {
        for (const bool isCapital : {true, false}) {
            const auto isPaid = [=](const CostLine &line) {
                return line.payer == payer && line.writeOff.has_value() == isCapital;
            };
            const std::string &name = ledger.payers[payer].name;
            if (ledger.has(isPaid))
                table.add(isCapital ? userText("{}: capital", name) : userText("{}: running", name),
                          ledger.cash(costed.study(), isPaid));
        }
    }
    table.add(userText("Total"), costed.cost.byYear, totalRow);
    return std::move(table).finish();
}

TextTable depreciationTable(const DesignCost &costed)
{
    const Cost &cost = costed.cost;
    const Study &study = costed.study();
    if (cost.purchases.empty())
        return {};
    const YearAmounts bought = cost.ledger.cash(study, [](const CostLine &line) { return line.writeOff.has_value(); });
    YearAmounts values{Money()};
    for (int index = 0; index < study.years; ++index)
        values.push_back(minus(plus(values.back(), bought[index]), cost.depreciation[index]));

    TextTable table{.headings = yearHeadings(userText("Value of the purchases"), study)};
    const auto row = [&study](std::string label, std::span<const std::optional<Money>> amounts) {
        return yearRow(std::move(label), study, [&](int index) { return centsText(amounts[index], study); });
    };
    table.add(row(userText("At the year's start"), values));
    table.add(row(userText("Bought"), bought));
    table.add(yearRow(userText("Depreciation"), study,
                      [&](int index) { return centsText(minus(Money(), cost.depreciation[index]), study); }));
    table.add(row(userText("At the year's end"), std::span(values).subspan(1)), totalRow);
    return table;
}

TextTable chargeRateTable(const DesignCost &costed)
{
    const Study &study = costed.study();
    TextTable table{.headings = yearHeadings(userText("Break-even rates"), study)};
    for (const ServiceCost &service : costed.cost.services) {
        table.addSection(serviceName(service.pool));
        table.add(yearRow(userText("Cost to recover"), study,
                          [&](int index) { return centsText(service.recoverable[index], study); }));
        table.add(yearRow(deliveredName(service.pool), study,
                          [&](int index) { return formatSignificant(service.delivered[index], 4); }));
        table.add(yearRow(rateName(service.pool), study, [&](int index) {
            return rateText(service.breakEvenRate(index), service.delivered[index], study);
        }));
        if (service.pool == CostPool::Storage && costed.scenario().storage.size() > 1)
            addTierRates(costed, service, table);
    }
    return table;
}

TextTable incomeTable(const DesignCost &costed)
{
    const Cost &cost = costed.cost;
    if (cost.income.empty())
        return {};
    YearTable table(userText("Income"), costed.study());
    for (const IncomeLine &line : cost.income)
        table.add(line.item, line.amounts);
    YearAmounts amounts = cost.incomeByYear();
    table.add(userText("Total"), amounts, totalRow);
    std::ranges::transform(cost.byYear, amounts, amounts.begin(), minus);
    table.add(userText("Cash paid less income"), amounts);
    return std::move(table).finish();
}

TextTable cloudTable(const DesignCost &costed)
{
    const Study &study = costed.study();
    const CloudCost &cloud = costed.cost.cloud;
    if (!cloud.isPriced)
        return {};
    TextTable table{.headings = {userPlural("The same work, {} year", "The same work, {} years", study.years),
                                 userText("On own hardware"), userText("In the cloud"), userText("In use"),
                                 userText("Owning wins above")}};
    for (const ServiceAgainstCloud &service : cloud.services) {
        table.add({serviceName(service.pool), centsText(service.owned, study), centsText(service.cloud, study),
                   formatPercent(service.use), breakEvenText(service)});
    }
    table.add({userText("Total"), centsText(cloud.total(&CloudMatch::owned), study),
               centsText(cloud.total(&CloudMatch::cloud), study), "", ""},
              totalRow);
    return table;
}

TextTable newNodeCloudTable(const DesignCost &costed)
{
    TextTable table{.headings = {userText("One new node, always busy for a year"), userText("On own hardware"),
                                 userText("In the cloud"), userText("Owning wins above")}};
    for (const NodeAgainstCloud &node : costed.cost.cloud.newNodes) {
        if (node.cloud)
            table.add({node.group, centsText(node.owned, costed.study()), centsText(node.cloud, costed.study()),
                       breakEvenText(node)});
    }
    return table;
}

TextTable capacityTable(const DesignCost &costed)
{
    TextTable table{.headings = yearHeadings(userText("On 1 January"), costed.study())};
    table.addSection(userText("In service"));
    addCapacityRows(costed, &CapacityYear::all, table);
    table.addSection(userText("Under warranty"));
    addCapacityRows(costed, &CapacityYear::underWarranty, table);
    if (std::ranges::any_of(costed.cost.capacity.years,
                            [](const CapacityYear &each) { return each.owned != each.all; })) {
        table.addSection(userText("If nothing is bought"));
        addCapacityRows(costed, &CapacityYear::owned, table);
    }
    return table;
}

TextTable nodeEventTable(const DesignCost &costed)
{
    TextTable table{.headings = {userText("Date"), userText("Node group"), userText("Event"), userText("Nodes"),
                                 userText("Cores"), userText("GPUs")},
                    .wordColumns = 3};
    for (const NodeEvent &event : costed.cost.capacity.events) {
        table.add({formatDay(event.date), event.group, eventName(event.kind), formatCount(event.size.nodes),
                   formatCount(event.size.cores), formatCount(event.size.gpus)});
    }
    return table;
}

std::vector<TitledTable> costTables(const DesignCost &costed)
{
    const std::string &design = costed.design.name;
    std::vector<TitledTable> tables{{userText("Cash by year"), cashTable(costed), design},
                                    {userText("Funding"), fundingTable(costed), design},
                                    {userText("Depreciation"), depreciationTable(costed), design},
                                    {userText("Charge rates"), chargeRateTable(costed), design},
                                    {userText("Income"), incomeTable(costed), design},
                                    {userText("Cloud"), cloudTable(costed), design},
                                    {userText("New nodes against the cloud"), newNodeCloudTable(costed), design},
                                    {userText("Capacity by year"), capacityTable(costed), design},
                                    {userText("Warranties and retirements"), nodeEventTable(costed), design}};
    std::erase_if(tables, [](const TitledTable &each) { return each.table.rows.empty(); });
    return tables;
}

} // namespace corehour
