#include "models/sections/cost/cost_words.h"

#include "models/core/field_path.h"

#include <map>

namespace corehour {
namespace {

const Expense &expenseOf(const CostLine &line, const Scenario &scenario)
{
    return *findById(scenario.finance.expenses, lastPathPart(parentPath(line.price.path)));
}

bool isExpense(const CostLine &line)
{
    return line.kind == CashKind::Licences || line.kind == CashKind::Other;
}

std::string hardwareName(const CostLine &line, const Scenario &scenario)
{
    return itemName(Purchase{.pricePath = line.price.path, .groupId = line.groupId, .isSpare = line.isSpare}, scenario);
}

} // namespace

std::string cashKindName(CashKind kind)
{
    switch (kind) {
    case CashKind::Nodes:
        return userText("Nodes");
    case CashKind::Fabric:
        return userText("Interconnect");
    case CashKind::Storage:
        return userText("Storage");
    case CashKind::Installation:
        return userText("Installation and fees");
    case CashKind::Support:
        return userText("Support");
    case CashKind::Energy:
        return userText("Energy");
    case CashKind::Space:
        return userText("Floor space");
    case CashKind::Staff:
        return userText("Staff");
    case CashKind::Licences:
        return userText("Licences");
    case CashKind::Other:
        break;
    }
    return userText("Other costs");
}

std::string serviceName(CostPool pool)
{
    if (pool == CostPool::Storage)
        return userText("Storage");
    return pool == CostPool::Gpus ? userText("Nodes with GPUs") : userText("Nodes without GPUs");
}

std::string perUnitName(CostPool pool)
{
    if (pool == CostPool::Storage)
        return userText("Per TB-year");
    return pool == CostPool::Gpus ? userText("Per GPU-hour") : userText("Per core-hour");
}

std::string rateName(CostPool pool)
{
    if (pool == CostPool::Storage)
        return userText("Rate per TB-year");
    return pool == CostPool::Gpus ? userText("Rate per GPU-hour") : userText("Rate per core-hour");
}

std::string deliveredName(CostPool pool)
{
    if (pool == CostPool::Storage)
        return userText("TB held");
    return pool == CostPool::Gpus ? userText("GPU-hours delivered") : userText("Core-hours delivered");
}

std::string itemName(const Purchase &purchase, const Scenario &scenario)
{
    if (isWithin(purchase.pricePath, "bid"))
        return userText("The whole system, as a lump sum");
    const Location item = *locate(scenario, parentPath(purchase.pricePath));
    const std::string name = item.owner.itemName(*item.member, *item.item);
    const std::string_view key = lastPathPart(purchase.pricePath);
    if (item.member->key == "serviceNodes")
        return userText("{}: service node", name);
    if (key == "price")
        return purchase.isSpare ? userText("{}: spare node to fill a pack", name) : userText("{}: node", name);
    if (key == "fee")
        return userText("{}: fee per node", name);
    if (key == "switchPrice")
        return userText("{}: switch", name);
    if (key == "cablePrice")
        return userText("{}: cable", name);
    if (key == "adapterPrice") {
        const NodeGroup *group = findById(scenario.groups, purchase.groupId);
        return group ? userText("{}: adapter for {}", name, nameOf(*group))
                     : userText("{}: adapter for service nodes", name);
    }
    if (key == "pricePerGbPerS")
        return userText("{}: GB/s", name);
    return key == "pricePerTb" ? userText("{}: TB", name) : userText("{}: TB for a year", name);
}

std::string itemName(const CostLine &line, const Scenario &scenario)
{
    if (line.kind == CashKind::Energy)
        return line.pool == CostPool::Shared ? userText("Switches and service nodes") : serviceName(line.pool);
    if (line.kind == CashKind::Space)
        return userText("Racks");
    if (line.kind == CashKind::Staff)
        return line.pool == CostPool::Storage ? userText("Staff on storage") : userText("Staff");
    if (isExpense(line))
        return nameOf(expenseOf(line, scenario));
    std::string name = hardwareName(line, scenario);
    if (const NodeGroup *group = findById(scenario.groups, line.groupId))
        name = userText("{} ({})", name, nameOf(*group));
    return line.writeOff && line.share ? userText("{}, installation", name) : name;
}

std::string itemName(const IncomeLine &line, const Scenario &scenario)
{
    if (line.source == IncomeLine::Source::Allocation)
        return nameOf(scenario.allocations[line.allocation]);
    return line.source == IncomeLine::Source::BuyIn ? userText("Buy-in") : userText("Owners' fees");
}

std::string unitName(const CostLine &line, const Scenario &scenario)
{
    if (line.writeOff)
        return "bought";
    if (isExpense(line))
        return std::array{"years", "node-years", "core-years", "GPU-years", "TB-years"}.at(
            static_cast<std::size_t>(expenseOf(line, scenario).unit));
    const std::map<CashKind, std::string> units{{CashKind::Storage, "TB-years"},
                                                {CashKind::Support, "unit-years after warranty"},
                                                {CashKind::Energy, "kWh at the meter"},
                                                {CashKind::Space, "rack-years"},
                                                {CashKind::Staff, "FTE"}};
    return units.at(line.kind);
}

std::string inputName(const CostInput &input, const CostLine &line, const Scenario &scenario)
{
    const std::map<std::string_view, Phrase> names{{"finance.installation", Phrase("Installation, % of the price")},
                                                   {"finance.support", Phrase("Support, % of the price a year")},
                                                   {"finance.rackPrice", Phrase("Space, per rack a year")},
                                                   {"finance.salary", Phrase("Salary")},
                                                   {"finance.benefits", Phrase("Benefits, %")},
                                                   {"facility.pricePerKwh", Phrase("Electricity, per kWh")}};
    if (names.contains(input.path))
        return names.at(input.path).text();
    return isExpense(line) ? itemName(line, scenario) : hardwareName(line, scenario);
}

std::string payerName(std::size_t payer, const Scenario &scenario)
{
    const std::vector<FundingSource> &sources = scenario.fundingSources;
    if (payer < sources.size())
        return nameOf(sources[payer]);
    return payer == sources.size() ? userText("General funds") : userText("Node owners");
}

std::string unknownCostText()
{
    return userText("Cost is unknown until the missing prices and power figures are entered.");
}

Cell asRate(std::optional<double> rate, double units, const Study &study)
{
    return rate || units > 0 ? asRoughMoney(rate, study) : noFigure;
}

Cell asBreakEven(const CloudMatch &match)
{
    if (!match.breakEvenUse)
        return match.owned && match.cloud ? noFigure : userText("unknown");
    return *match.breakEvenUse >= 1 ? asShare(1).qualified(userText("never")) : asShare(match.breakEvenUse);
}

} // namespace corehour
