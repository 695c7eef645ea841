#include "models/analysis/cost/income.h"

#include "models/core/user_text.h"

namespace corehour {
namespace {

/// The year's delivered hours, of the kind that the allocation pays for, over those of the replay.
double growthOf(const Allocation &allocation, const ClusterUse &replay, const ForecastYear &forecast)
{
    const bool isForGpus = allocation.jobs == AllocationJobs::WithGpus;
    double hours = 0;
    for (const GroupYear &group : forecast.groups)
        hours += isForGpus ? group.gpuHours : group.coreHours;
    const double replayed = (isForGpus ? replay.gpuHoursPerDay : replay.coreHoursPerDay) * toDays(year);
    return replayed > 0 ? hours / replayed : 1;
}

double nodesWithOwners(const Scenario &scenario, const ForecastYear &forecast)
{
    double nodes = 0;
    for (std::size_t index = 0; index < scenario.groups.size(); ++index)
        nodes += scenario.groups[index].owner.empty() ? 0 : forecast.groups[index].nodes;
    return nodes;
}

void dropEmpty(std::vector<IncomeLine> &lines, const Study &study)
{
    std::erase_if(lines, [&study](const IncomeLine &line) { return line.amounts == zeroAmounts(study); });
}

} // namespace

std::vector<IncomeLine> incomeFromOwners(const Scenario &scenario, const CostLedger &ledger,
                                         const UseForecast &forecast)
{
    const Finance &finance = scenario.finance;
    IncomeLine fees{IncomeLine::Source::OwnersFees};
    for (int index = 0; index < scenario.study.years; ++index) {
        fees.amounts.push_back(amountOf(nodesWithOwners(scenario, forecast.years[index]),
                                        finance.ownerFeePerNodeYear.amount(),
                                        compounded(finance.inflationPercent, index)));
    }
    const auto isOwners = [&scenario](const CostLine &line) { return isBuyIn(line, scenario); };
    std::vector<IncomeLine> lines{{IncomeLine::Source::BuyIn, ledger.cash(scenario.study, isOwners)}, std::move(fees)};
    dropEmpty(lines, scenario.study);
    return lines;
}

std::vector<IncomeLine> incomeFromAllocations(const Scenario &scenario, std::span<const double> perYear,
                                              const ClusterUse &replay, const UseForecast &forecast)
{
    std::vector<IncomeLine> lines;
    for (std::size_t which = 0; which < perYear.size(); ++which) {
        const Allocation &allocation = scenario.allocations[which];
        const std::vector<double> shares = sharesOfYears(scenario.study, std::nullopt, allocation.until);
        IncomeLine &line = lines.emplace_back(IncomeLine{IncomeLine::Source::Allocation, {}, which});
        for (int index = 0; index < scenario.study.years; ++index) {
            const double growth = allocation.isPaidUnused ? 1 : growthOf(allocation, replay, forecast.years[index]);
            line.amounts.push_back(
                amountOf(shares[index] * growth, perYear[which], compounded(scenario.finance.inflationPercent, index)));
        }
    }
    dropEmpty(lines, scenario.study);
    return lines;
}

} // namespace corehour
