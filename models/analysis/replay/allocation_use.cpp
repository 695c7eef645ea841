#include "models/analysis/replay/allocation_use.h"

namespace corehour {
namespace {

std::string holderOf(const AllocationHolding &holding, const ReplayView &replay)
{
    const AllocationHolder holder = replay.scenario.allocations[holding.allocation].holder;
    if (holder == AllocationHolder::Together)
        return {};
    const JobColumns &jobs = replay.workload.jobs;
    const bool isAccounts = holder == AllocationHolder::EachAccount && jobs.account[holding.job] != 0;
    return replay.workload.strings[(isAccounts ? jobs.account : jobs.user)[holding.job]];
}

} // namespace

std::vector<HolderUse> measureHolders(const ReplayView &replay)
{
    const Schedule &schedule = replay.schedule;
    const auto shareInPeriod = [&replay](Seconds from, Seconds until) {
        return toHours(replay.period.overlapWith(from, until)) / toHours(replay.period.length());
    };
    std::vector<HolderUse> holders;
    holders.reserve(schedule.holdings.size());
    for (const AllocationHolding &holding : schedule.holdings)
        holders.push_back({holding.allocation, holderOf(holding, replay), {.holders = 1}});
    for (const Grant &grant : schedule.grants) {
        std::optional<double> &granted = holders[grant.holding].use.grantedPerYear;
        granted = granted.value_or(0) + grant.unitsPerYear * shareInPeriod(grant.start, grant.end);
    }
    for (const Charge &charge : schedule.charges) {
        const Attempt &attempt = schedule.attempts[charge.attempt];
        const double unitsPerYear = charge.units * toHours(year) / toHours(attempt.end - attempt.start);
        holders[charge.holding].use.chargedPerYear += unitsPerYear * shareInPeriod(attempt.start, attempt.end);
    }
    std::ranges::stable_sort(
        holders, {}, [](const HolderUse &each) { return std::pair(each.allocation, -each.use.chargedPerYear); });
    return holders;
}

std::vector<AllocationUse> measureAllocations(const ReplayView &replay)
{
    std::vector<AllocationUse> allocations(replay.scenario.allocations.size());
    for (const HolderUse &holder : measureHolders(replay)) {
        AllocationUse &total = allocations[holder.allocation];
        ++total.holders;
        total.chargedPerYear += holder.use.chargedPerYear;
        if (holder.use.grantedPerYear)
            total.grantedPerYear = total.grantedPerYear.value_or(0) + *holder.use.grantedPerYear;
    }
    return allocations;
}

double incomePerYear(const Allocation &allocation, const AllocationUse &use)
{
    return allocation.pricePerUnit.value_or(0)
           * (allocation.isPaidUnused ? use.grantedPerYear.value_or(use.chargedPerYear) : use.chargedPerYear);
}

} // namespace corehour
