#include "models/analysis/cost/cloud_cost.h"

#include "models/analysis/room/room_draw.h"
#include "models/scenario/hardware/group_type.h"
#include "models/scenario/hardware/totals.h"

namespace corehour {
namespace {

/// Where fixed + load × u meets cloud × u.
std::optional<double> crossing(std::optional<double> fixed, std::optional<double> load, std::optional<double> cloud)
{
    if (!fixed || !load || !cloud)
        return std::nullopt;
    return *cloud > *load ? std::clamp(*fixed / (*cloud - *load), 0.0, 1.0) : 1.0;
}

std::optional<double> less(std::optional<double> a, std::optional<double> b)
{
    addKnown(a, times(b, -1));
    return a;
}

class CloudPricer
{
public:
    CloudPricer(const Scenario &scenario, const CostLedger &ledger, const UseForecast &forecast)
        : m_scenario(scenario)
        , m_finance(scenario.finance)
        , m_ledger(ledger)
        , m_forecast(forecast)
        , m_staff(
              expensesByPool(scenario, ledger.lines, [](const CostLine &line) { return line.kind == CashKind::Staff; }))
        , m_expenses(expensesByPool(scenario, ledger.lines, [](const CostLine &line) {
            return line.kind == CashKind::Licences || line.kind == CashKind::Other;
        }))
    {
        const std::vector<int> oneEach(scenario.groups.size(), 1);
        std::vector<GroupUse> use(oneEach.size());
        m_idleKw = roomDrawOf(scenario, oneEach, use).groupKw;
        for (std::size_t index = 0; index < use.size(); ++index) {
            const NodeType &type = typeOfGroup(scenario, index);
            use[index] = {.cores = 1.0 * type.schedulableCores(), .gpus = 1.0 * type.gpuCount()};
        }
        m_busyKw = roomDrawOf(scenario, oneEach, use).groupKw;
        for (int index = 0; index < scenario.study.years; ++index)
            m_meanInflation += inflation(index) / scenario.study.years;
        m_overhead = overheadPerNodeYear();
    }

    ServiceAgainstCloud match(const ServiceCost &service) const
    {
        std::optional<Money> work = Money();
        std::optional<double> loadEnergy = 0.0;
        for (int index = 0; index < m_scenario.study.years; ++index) {
            work = plus(work, amountOf(1, listPriceOfWork(service, index), afterDiscount() * inflation(index)));
            addKnown(loadEnergy,
                     times(loadKwh(service.pool, index), m_scenario.facility.pricePerKwh * inflation(index)));
        }
        const std::optional<Money> stays =
            staysInTheCloud(sumOf(borneBy(service.pool, m_staff, m_scenario, m_forecast)),
                            sumOf(borneBy(service.pool, m_expenses, m_scenario, m_forecast)));
        const PoolAmounts wear =
            expensesByPool(m_scenario, m_ledger.wearOfHoldings, [](const CostLine &) { return true; });
        const std::optional<Money> owned =
            plus(sumOf(service.cost), sumOf(borneBy(service.pool, wear, m_scenario, m_forecast)));
        ServiceAgainstCloud result{{owned, plus(work, stays)}, service.pool, service.use, loadEnergy, work};
        if (service.use > 0) {
            result.breakEvenUse = crossing(less(numberOf(minus(result.owned, stays)), loadEnergy),
                                           times(loadEnergy, 1 / service.use), times(numberOf(work), 1 / service.use));
        }
        return result;
    }

    /// `nodes` is the group's first purchase, and `order` all that is bought for the group on that day.
    NodeAgainstCloud match(const Purchase &nodes, std::span<const Purchase> order) const
    {
        const std::size_t index = findById(m_scenario.groups, nodes.groupId) - m_scenario.groups.data();
        const NodeType &type = typeOfGroup(m_scenario, index);
        const double life = lifeOf(writeOffOf(nodes, m_scenario.study), m_finance);
        const double supportedShare = std::max(0.0, life - type.warrantyYears) / life;
        const double perKw = toHours(year) * m_scenario.facility.pricePerKwh * m_meanInflation;

        std::optional<double> fixed = times(numberOf(totalOf(order)), 1 / nodes.quantity / life);
        addKnown(fixed, times(numberOf(type.price), m_finance.supportPercent / 100 * supportedShare * m_meanInflation));
        addKnown(fixed, times(m_idleKw[index], perKw));
        addKnown(fixed, m_overhead);
        const std::optional<double> load = times(less(m_busyKw[index], m_idleKw[index]), perKw);
        const int units = type.gpus.empty() ? type.schedulableCores() : type.gpuCount();
        const std::optional<double> cloud =
            times(listPrice(type), units * toHours(year) * afterDiscount() * m_meanInflation);
        return {{plus(roundToCent(fixed), roundToCent(load)), roundToCent(cloud), crossing(fixed, load, cloud)},
                nodes.groupId};
    }

private:
    double inflation(int yearIndex) const { return compounded(m_finance.inflationPercent, yearIndex); }
    double afterDiscount() const { return 1 - m_finance.cloud.discountPercent / 100; }

    /// Of a core-hour, or of a GPU-hour where the type has GPUs.
    std::optional<double> listPrice(const NodeType &type) const
    {
        if (type.cloudPricePerHour)
            return *type.cloudPricePerHour / (type.gpus.empty() ? type.cores : type.gpuCount());
        return type.gpus.empty() ? m_finance.cloud.perCoreHour : m_finance.cloud.perGpuHour;
    }

    std::optional<double> listPriceOfWork(const ServiceCost &service, int yearIndex) const
    {
        if (service.pool == CostPool::Storage)
            return times(numberOf(m_finance.cloud.perTbYear), service.delivered[yearIndex]);
        std::optional<double> price = 0.0;
        for (std::size_t index = 0; index < m_scenario.groups.size(); ++index) {
            const NodeType &type = typeOfGroup(m_scenario, index);
            const GroupYear &group = m_forecast.years[yearIndex].groups[index];
            if (poolOf(type) == service.pool)
                addKnown(price, times(listPrice(type), type.gpus.empty() ? group.coreHours : group.gpuHours));
        }
        return price;
    }

    /// What the pool's nodes draw above idle.
    std::optional<double> loadKwh(CostPool pool, int yearIndex) const
    {
        std::optional<double> kwh = 0.0;
        for (std::size_t index = 0; index < m_scenario.groups.size(); ++index) {
            const GroupYear &group = m_forecast.years[yearIndex].groups[index];
            if (poolOf(typeOfGroup(m_scenario, index)) == pool)
                addKnown(kwh, less(group.kwh, times(m_idleKw[index], group.nodes * toHours(year))));
        }
        return kwh;
    }

    std::optional<Money> staysInTheCloud(const std::optional<Money> &staff, const std::optional<Money> &expenses) const
    {
        return plus(amountOf(1, numberOf(staff), m_finance.cloud.staffKeptPercent / 100), expenses);
    }

    /// A node's part of the shared costs that the cloud would save.
    std::optional<double> overheadPerNodeYear() const
    {
        constexpr auto shared = static_cast<std::size_t>(CostPool::Shared);
        const PoolAmounts all = expensesByPool(m_scenario, m_ledger.lines, [](const CostLine &) { return true; });
        double nodeYears = 0;
        for (const ForecastYear &each : m_forecast.years) {
            for (const GroupYear &group : each.groups)
                nodeYears += group.nodes;
        }
        const auto saved =
            minus(sumOf(all[shared]), staysInTheCloud(sumOf(m_staff[shared]), sumOf(m_expenses[shared])));
        return nodeYears > 0 ? times(numberOf(saved), 1 / nodeYears) : std::nullopt;
    }

    const Scenario &m_scenario;
    const Finance &m_finance;
    const CostLedger &m_ledger;
    const UseForecast &m_forecast;
    PoolAmounts m_staff;
    PoolAmounts m_expenses;
    /// Of one node of each group.
    std::vector<std::optional<double>> m_idleKw;
    std::vector<std::optional<double>> m_busyKw;
    double m_meanInflation = 0;
    std::optional<double> m_overhead;
};

} // namespace

const ServiceAgainstCloud *CloudCost::service(CostPool pool) const
{
    const auto found = std::ranges::find(services, pool, &ServiceAgainstCloud::pool);
    return found == services.end() ? nullptr : &*found;
}

std::optional<Money> CloudCost::total(std::optional<Money> CloudMatch::*side) const
{
    std::optional<Money> sum = Money();
    for (const ServiceAgainstCloud &service : services)
        sum = plus(sum, service.*side);
    return sum;
}

CloudCost cloudCostOf(const Scenario &scenario, const CostLedger &ledger, const UseForecast &forecast,
                      std::span<const ServiceCost> services, std::span<const Purchase> purchases)
{
    const CloudPricer pricer(scenario, ledger, forecast);
    const CloudPrices &prices = scenario.finance.cloud;
    const auto hasPrice = [](const NodeType &type) { return type.cloudPricePerHour.has_value(); };
    CloudCost cost{.isPriced = prices.perCoreHour || prices.perGpuHour || prices.perTbYear
                               || std::ranges::any_of(scenario.nodeTypes, hasPrice)};
    for (const ServiceCost &service : services) {
        if (service.pool != CostPool::Storage || prices.perTbYear)
            cost.services.push_back(pricer.match(service));
    }
    for (const NodeGroup &group : scenario.groups) {
        const auto nodes = std::ranges::find_if(purchases, [&group](const Purchase &purchase) {
            return purchase.kind == PurchaseKind::Nodes && purchase.groupId == group.id;
        });
        if (nodes == purchases.end() || nodes->unitPrice == Money())
            continue;
        std::vector<Purchase> order;
        std::ranges::copy_if(purchases, std::back_inserter(order), [&](const Purchase &purchase) {
            return purchase.groupId == group.id && purchase.boughtOn == nodes->boughtOn;
        });
        cost.newNodes.push_back(pricer.match(*nodes, order));
    }
    return cost;
}

} // namespace corehour
