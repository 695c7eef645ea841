#include "models/analysis/cost/cost.h"

namespace corehour {
namespace {

void addCashFigures(const Scenario &scenario, Cost &cost)
{
    const Study &study = scenario.study;
    cost.byYear = cost.ledger.cash(study, [](const CostLine &) { return true; });
    cost.total = sumOf(cost.byYear);
    for (int index = 0; index < study.years; ++index) {
        cost.presentValueByYear.push_back(
            amountOf(1, numberOf(cost.byYear[index]), compounded(scenario.finance.discountPercent, -index)));
    }
    cost.presentValue = sumOf(cost.presentValueByYear);

    cost.depreciation = zeroAmounts(study);
    for (const CostLine &line : cost.ledger.lines) {
        if (line.writeOff)
            addTo(cost.depreciation, expensesOf(line, scenario.finance));
    }
    cost.valueLeft = minus(cost.purchase, sumOf(cost.depreciation));
}

void addEnergyFigures(const Study &study, Cost &cost)
{
    std::ranges::transform(cost.forecast.years, std::back_inserter(cost.kwhByYear), &ForecastYear::kwh);
    cost.kwhPerYear = cost.kwhByYear.front();
    cost.energyPerYear = cost.ledger.cashFor(CashKind::Energy, study).front();
}

Cost costAt(const Scenario &scenario, const Scenario &baseline, const ClusterUse *replay)
{
    Cost cost{.purchases = purchasesOf(scenario, baseline), .forecast = forecastUse(scenario, replay)};
    cost.purchase = totalOf(cost.purchases);
    cost.ledger = ledgerOf(scenario, cost.purchases, holdingsOf(scenario, baseline), cost.forecast);
    addCashFigures(scenario, cost);
    addEnergyFigures(scenario.study, cost);

    cost.services = serviceCostsOf(scenario, cost.ledger, cost.forecast);
    if (const ServiceCost *cores = cost.service(CostPool::Cores))
        cost.perCoreHour = cores->perUnit();
    if (const ServiceCost *gpus = cost.service(CostPool::Gpus))
        cost.perGpuHour = gpus->perUnit();
    cost.income = incomeFromOwners(scenario, cost.ledger, cost.forecast);
    cost.cloud = cloudCostOf(scenario, cost.ledger, cost.forecast, cost.services, cost.purchases);
    cost.capacity = capacityPlanOf(scenario, baseline);
    return cost;
}

} // namespace

const ServiceCost *Cost::service(CostPool pool) const
{
    const auto found = std::ranges::find(services, pool, &ServiceCost::pool);
    return found == services.end() ? nullptr : &*found;
}

YearAmounts Cost::incomeByYear() const
{
    YearAmounts sums(byYear.size(), Money());
    for (const IncomeLine &line : income)
        addTo(sums, line.amounts);
    return sums;
}

Cost costOf(const Scenario &scenario, const Scenario &baseline, const ClusterUse &use,
            std::span<const double> allocationIncome)
{
    Cost cost = costAt(scenario, baseline, &use);
    std::ranges::move(incomeFromAllocations(scenario, allocationIncome, use, cost.forecast),
                      std::back_inserter(cost.income));
    return cost;
}

Cost costOf(const Scenario &scenario, const Scenario &baseline)
{
    return costAt(scenario, baseline, nullptr);
}

} // namespace corehour
