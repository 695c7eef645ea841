#include "models/analysis/cost/cost_ledger.h"

#include "models/core/user_text.h"
#include "models/scenario/hardware/group_type.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/storage/storage_sizing.h"

namespace corehour {
namespace {

using Quantities = std::vector<std::optional<double>>;

CashKind cashKindOf(PurchaseKind kind)
{
    switch (kind) {
    case PurchaseKind::Nodes:
    case PurchaseKind::ServiceNodes:
        return CashKind::Nodes;
    case PurchaseKind::NodeFee:
        return CashKind::Installation;
    case PurchaseKind::Fabric:
        return CashKind::Fabric;
    case PurchaseKind::Storage:
        break;
    }
    return CashKind::Storage;
}

class LedgerWriter
{
public:
    LedgerWriter(const Scenario &scenario, const UseForecast &forecast)
        : m_scenario(scenario)
        , m_study(scenario.study)
        , m_finance(scenario.finance)
        , m_forecast(forecast)
    {
        for (const FundingSource &source : scenario.fundingSources)
            m_ledger.payers.push_back({source.available, source.isGrant});
        m_ledger.payers.resize(m_ledger.payers.size() + 2);
    }

    void addPurchase(const Purchase &purchase)
    {
        // A fee follows the nodes that it is for.
        if (purchase.kind != PurchaseKind::NodeFee)
            ++m_lot;
        CostLine line = capitalLine(purchase, purchase.boughtOn.year - m_study.firstYear);
        add(line);
        if (purchase.installationPercent > 0) {
            line.kind = CashKind::Installation;
            line.share = {"finance.installation", purchase.installationPercent};
            add(std::move(line));
        }
        addSupport(purchase);
    }

    void addHolding(const Purchase &held)
    {
        ++m_lot;
        if (held.kind == PurchaseKind::Nodes && findById(m_scenario.groups, held.groupId)->inServiceFrom)
            m_ledger.ownedNodes.push_back(priced(capitalLine(held, 0), m_finance));
        CostLine wear = capitalLine(held, 0);
        wear.writeOff.reset();
        std::ranges::transform(sharesOfYears(m_study, held.boughtOn, held.retiresOn), wear.quantities.begin(),
                               [&](double share) { return share * held.quantity / m_finance.depreciationYears; });
        m_ledger.wearOfHoldings.push_back(priced(std::move(wear), {}));
        addSupport(held);
    }

    void addRoom()
    {
        const auto ofNodes = [this](CostPool pool) {
            return byYear([this, pool](const ForecastYear &each) { return kwhOf(pool, each); });
        };
        addEnergy(CostPool::Cores, ofNodes(CostPool::Cores));
        addEnergy(CostPool::Gpus, ofNodes(CostPool::Gpus));
        addEnergy(CostPool::Storage, byYear(&ForecastYear::storageKwh));
        addEnergy(CostPool::Shared, byYear(&ForecastYear::otherKwh));
        if (m_finance.rackPricePerYear == Money())
            return;
        add({.kind = CashKind::Space,
             .payer = payerOf(m_finance.roomFunding),
             .quantities = byYear(&ForecastYear::racks),
             .price = {"finance.rackPrice", m_finance.rackPricePerYear.amount()}});
    }

    void addRent(const Purchase &rent)
    {
        add({.kind = CashKind::Storage,
             .pool = CostPool::Storage,
             .payer = payerOf(m_finance.infrastructureFunding),
             .quantities = Quantities(m_study.years, rent.quantity),
             .price = priceOf(rent)});
    }

    void addStaff()
    {
        const double onStorage = storageTbOf(m_scenario) > 0 ? m_finance.storageStaffPercent : 0;
        addPosts(CostPool::Shared, m_finance.staffFte * (100 - onStorage) / 100);
        addPosts(CostPool::Storage, m_finance.staffFte * onStorage / 100);
    }

    void addExpense(const Expense &expense)
    {
        CostLine line{.kind = expense.kind == ExpenseKind::Licence ? CashKind::Licences : CashKind::Other,
                      .payer = payerOf(expense.fundingSource),
                      .price = {"finance.expenses." + expense.id + ".price", numberOf(expense.pricePerYear)}};
        switch (expense.unit) {
        case ExpenseUnit::Cluster:
            line.quantities = Quantities(m_study.years, 1.0);
            break;
        case ExpenseUnit::Node:
            line.quantities = inService([](const NodeType &) { return 1; });
            break;
        case ExpenseUnit::Core:
            line.quantities = inService(&NodeType::cores);
            break;
        case ExpenseUnit::Gpu:
            line.quantities = inService(&NodeType::gpuCount);
            line.pool = CostPool::Gpus;
            break;
        case ExpenseUnit::Terabyte:
            line.quantities = Quantities(m_study.years, storageTbOf(m_scenario));
            line.pool = CostPool::Storage;
            break;
        }
        add(std::move(line));
    }

    CostLedger finish() &&
    {
        std::ranges::stable_sort(m_ledger.lines, {}, &CostLine::kind);
        return std::move(m_ledger);
    }

private:
    void add(CostLine line)
    {
        if (std::ranges::any_of(line.quantities, [](const std::optional<double> &quantity) { return quantity != 0; }))
            m_ledger.lines.push_back(priced(std::move(line), m_finance));
    }

    std::size_t payerOf(std::string_view fundingSource) const
    {
        const auto &sources = m_scenario.fundingSources;
        return std::ranges::find(sources, fundingSource, &FundingSource::id) - sources.begin();
    }

    static CostInput priceOf(const Purchase &purchase) { return {purchase.pricePath, numberOf(purchase.unitPrice)}; }

    CostLine capitalLine(const Purchase &purchase, int yearIndex) const
    {
        CostLine line{.kind = cashKindOf(purchase.kind),
                      .pool = purchase.kind == PurchaseKind::Storage ? CostPool::Storage : CostPool::Shared,
                      .payer = payerOf(m_finance.infrastructureFunding),
                      .groupId = purchase.groupId,
                      .isSpare = purchase.isSpare,
                      .lot = m_lot,
                      .quantities = Quantities(m_study.years, 0.0),
                      .price = priceOf(purchase),
                      .writeOff = writeOffOf(purchase, m_study)};
        line.quantities[yearIndex] = purchase.quantity;
        if (const NodeGroup *group = findById(m_scenario.groups, purchase.groupId)) {
            const bool ownerPays = group->fundingSource.empty() && !group->owner.empty();
            line.pool = poolOf(typeOf(*group, m_scenario));
            line.payer = ownerPays ? m_ledger.payers.size() - 1 : payerOf(group->fundingSource);
        }
        return line;
    }

    void addSupport(const Purchase &hardware)
    {
        if (m_finance.supportPercent == 0 || hardware.kind == PurchaseKind::NodeFee)
            return;
        CostLine line = capitalLine(hardware, 0);
        line.kind = CashKind::Support;
        line.payer = payerOf(m_finance.supportFunding);
        line.share = {"finance.support", m_finance.supportPercent};
        line.writeOff.reset();
        std::ranges::transform(sharesOfYears(m_study, hardware.warrantyEnd, hardware.retiresOn),
                               line.quantities.begin(), [&](double share) { return share * hardware.quantity; });
        add(std::move(line));
    }

    void addEnergy(CostPool pool, Quantities kwh)
    {
        if (m_scenario.facility.pricePerKwh == 0)
            return;
        add({.kind = CashKind::Energy,
             .pool = pool,
             .payer = payerOf(m_finance.roomFunding),
             .quantities = std::move(kwh),
             .price = {"facility.pricePerKwh", m_scenario.facility.pricePerKwh}});
    }

    void addPosts(CostPool pool, double fte)
    {
        add({.kind = CashKind::Staff,
             .pool = pool,
             .payer = payerOf(m_finance.staffFunding),
             .quantities = Quantities(m_study.years, fte),
             .price = {"finance.salary", numberOf(m_finance.salary)},
             .surcharge = CostInput{"finance.benefits", m_finance.benefitsPercent}});
    }

    Quantities byYear(const std::function<std::optional<double>(const ForecastYear &)> &quantity) const
    {
        Quantities quantities;
        std::ranges::transform(m_forecast.years, std::back_inserter(quantities), quantity);
        return quantities;
    }

    Quantities inService(const std::function<int(const NodeType &)> &perNode) const
    {
        return byYear([&](const ForecastYear &each) {
            double units = 0;
            for (std::size_t index = 0; index < each.groups.size(); ++index)
                units += each.groups[index].nodes * perNode(typeOfGroup(m_scenario, index));
            return units;
        });
    }

    std::optional<double> kwhOf(CostPool pool, const ForecastYear &each) const
    {
        std::optional<double> kwh = 0.0;
        for (std::size_t index = 0; index < each.groups.size(); ++index) {
            if (poolOf(typeOfGroup(m_scenario, index)) == pool)
                addKnown(kwh, each.groups[index].kwh);
        }
        return kwh;
    }

    const Scenario &m_scenario;
    const Study &m_study;
    const Finance &m_finance;
    const UseForecast &m_forecast;
    CostLedger m_ledger;
    int m_lot = 0;
};

} // namespace

bool CostLedger::has(const std::function<bool(const CostLine &)> &passes) const
{
    return std::ranges::any_of(lines, passes);
}

YearAmounts CostLedger::cash(const Study &study, const std::function<bool(const CostLine &)> &passes) const
{
    YearAmounts sums = zeroAmounts(study);
    for (const CostLine &line : lines) {
        if (passes(line))
            addTo(sums, line.amounts);
    }
    return sums;
}

YearAmounts CostLedger::cashFor(CashKind kind, const Study &study) const
{
    return cash(study, [kind](const CostLine &line) { return line.kind == kind; });
}

CostLedger ledgerOf(const Scenario &scenario, std::span<const Purchase> purchases, std::span<const Purchase> holdings,
                    const UseForecast &forecast)
{
    LedgerWriter writer(scenario, forecast);
    for (const Purchase &held : holdings)
        writer.addHolding(held);
    for (const Purchase &purchase : purchases)
        writer.addPurchase(purchase);
    for (const Purchase &rent : storageRents(scenario))
        writer.addRent(rent);
    writer.addRoom();
    writer.addStaff();
    for (const Expense &expense : scenario.finance.expenses)
        writer.addExpense(expense);
    return std::move(writer).finish();
}

bool isBuyIn(const CostLine &line, const Scenario &scenario)
{
    const NodeGroup *group = findById(scenario.groups, line.groupId);
    return line.writeOff && group && !group->owner.empty();
}

CostPool poolOf(const NodeType &type)
{
    return type.gpus.empty() ? CostPool::Cores : CostPool::Gpus;
}

double storageTbOf(const Scenario &scenario)
{
    double tb = 0;
    for (const StorageTier &tier : scenario.storage)
        tb += tier.capacityTb;
    return tb;
}

} // namespace corehour
