#include "models/analysis/cost/unit_costs.h"

#include "models/analysis/cost/charge_rates.h"
#include "models/scenario/hardware/group_type.h"

#include <numeric>

namespace corehour {
namespace {

std::size_t indexOf(CostPool pool)
{
    return static_cast<std::size_t>(pool);
}

/// The share of the nodes in service that have GPUs; nothing if there are no nodes.
std::optional<double> gpuNodeShare(const Scenario &scenario, std::span<const ForecastYear> years)
{
    double withGpus = 0;
    double all = 0;
    for (const ForecastYear &each : years) {
        for (std::size_t index = 0; index < each.groups.size(); ++index) {
            all += each.groups[index].nodes;
            withGpus += poolOf(typeOfGroup(scenario, index)) == CostPool::Gpus ? each.groups[index].nodes : 0;
        }
    }
    return all > 0 ? std::optional(withGpus / all) : std::nullopt;
}

/// Nothing if the pool has no nodes in any year.
std::optional<ServiceCost> computeService(CostPool pool, const Scenario &scenario, const UseForecast &forecast)
{
    const bool isGpus = pool == CostPool::Gpus;
    ServiceCost service{.pool = pool};
    double busy = 0;
    double size = 0;
    for (const ForecastYear &each : forecast.years) {
        double &delivered = service.delivered.emplace_back();
        for (std::size_t index = 0; index < each.groups.size(); ++index) {
            const NodeType &type = typeOfGroup(scenario, index);
            const GroupYear &group = each.groups[index];
            if (poolOf(type) != pool)
                continue;
            delivered += isGpus ? group.gpuHours : group.coreHours;
            busy += isGpus ? group.busyGpus : group.busyCores;
            size += group.nodes * (isGpus ? type.gpuCount() : type.schedulableCores());
        }
    }
    if (size == 0)
        return std::nullopt;
    service.use = busy / size;
    return service;
}

std::vector<ServiceCost> servicesOf(const Scenario &scenario, const UseForecast &forecast)
{
    std::vector<ServiceCost> services;
    for (const CostPool pool : {CostPool::Cores, CostPool::Gpus}) {
        if (auto service = computeService(pool, scenario, forecast))
            services.push_back(std::move(*service));
    }
    if (const double tb = storageTbOf(scenario); tb > 0) {
        const double use = scenario.finance.storageUsePercent / 100;
        services.push_back({CostPool::Storage, std::vector(scenario.study.years, tb * use), use});
    }
    return services;
}

/// In proportion to what each service has to recover in the first year; evenly if that is nothing.
void carryDeficit(Money deficit, std::span<ServiceCost> services)
{
    if (deficit == Money())
        return;
    std::optional<Money> whole = Money();
    for (const ServiceCost &service : services)
        whole = plus(whole, service.recoverable.front());
    std::optional<Money> left = deficit;
    for (ServiceCost &service : services) {
        std::optional<Money> &first = service.recoverable.front();
        std::optional<double> share;
        if (whole)
            share = whole->cents > 0 ? first->amount() / whole->amount() : 1 / static_cast<double>(services.size());
        const std::optional<Money> part = &service == &services.back() ? left : amountOf(share, deficit.amount(), 1);
        left = minus(left, part);
        first = plus(first, part);
    }
}

std::optional<double> divided(const std::optional<Money> &amount, double units)
{
    return amount && units > 0 ? std::optional(std::max(amount->amount(), 0.0) / units) : std::nullopt;
}

} // namespace

double ServiceCost::totalDelivered() const
{
    return std::accumulate(delivered.begin(), delivered.end(), 0.0);
}

std::optional<double> ServiceCost::perUnit() const
{
    return divided(sumOf(cost), totalDelivered());
}

std::optional<double> ServiceCost::breakEvenRate(std::size_t yearIndex) const
{
    return divided(recoverable[yearIndex], delivered[yearIndex]);
}

std::vector<ServiceCost> serviceCostsOf(const Scenario &scenario, const CostLedger &ledger, const UseForecast &forecast)
{
    const auto isRecovered = [&](const CostLine &line) { return isRecoverable(line, ledger, scenario); };
    const PoolAmounts costs = expensesByPool(scenario, ledger.lines, [](const CostLine &) { return true; });
    const PoolAmounts recoverable = expensesByPool(scenario, ledger.lines, isRecovered);
    const PoolAmounts ofOwnedNodes = expensesByPool(scenario, ledger.ownedNodes, isRecovered);

    std::vector<ServiceCost> services = servicesOf(scenario, forecast);
    for (ServiceCost &service : services) {
        service.cost = borneBy(service.pool, costs, scenario, forecast);
        service.recoverable = borneBy(service.pool, recoverable, scenario, forecast);
        addTo(service.recoverable, ofOwnedNodes[indexOf(service.pool)]);
    }
    carryDeficit(scenario.finance.carriedDeficit, services);
    return services;
}

PoolAmounts expensesByPool(const Scenario &scenario, std::span<const CostLine> lines,
                           const std::function<bool(const CostLine &)> &passes)
{
    PoolAmounts amounts;
    amounts.fill(zeroAmounts(scenario.study));
    for (const CostLine &line : lines) {
        if (passes(line))
            addTo(amounts[indexOf(line.pool)], expensesOf(line, scenario.finance));
    }
    return amounts;
}

YearAmounts borneBy(CostPool pool, const PoolAmounts &amounts, const Scenario &scenario, const UseForecast &forecast)
{
    YearAmounts borne = amounts[indexOf(pool)];
    const YearAmounts &shared = amounts[indexOf(CostPool::Shared)];
    const std::optional<double> overall = gpuNodeShare(scenario, forecast.years);
    if (pool == CostPool::Storage) {
        if (!overall)
            addTo(borne, shared);
        return borne;
    }
    for (std::size_t index = 0; index < borne.size(); ++index) {
        const double share = gpuNodeShare(scenario, {&forecast.years[index], 1}).value_or(overall.value_or(0));
        const std::optional<Money> ofGpus = amountOf(share, numberOf(shared[index]), 1);
        borne[index] = plus(borne[index], pool == CostPool::Gpus ? ofGpus : minus(shared[index], ofGpus));
    }
    return borne;
}

} // namespace corehour
