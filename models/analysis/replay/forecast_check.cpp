#include "models/analysis/replay/forecast_check.h"

#include "models/analysis/replay/waits.h"
#include "models/core/parallel.h"
#include "models/scheduler/simulate.h"
#include "models/workload/coverage.h"
#include "models/workload/job_pools.h"
#include "models/workload/request_totals.h"
#include "models/workload/selection.h"

#include <map>

namespace corehour {
namespace {

Scenario withApprovedHardware(Scenario site, const Approval &approval)
{
    site.nodeTypes = approval.nodeTypes;
    site.groups = approval.groups;
    for (NodeGroup &group : site.groups) {
        std::erase_if(group.partitions, [&site](const std::string &id) { return !findById(site.partitions, id); });
        std::erase_if(group.otherFabrics, [&site](const std::string &id) { return !findById(site.fabrics, id); });
        if (!findById(site.fabrics, group.fabric))
            group.fabric.clear();
    }
    std::erase_if(site.inferred.stops,
                  [&site](const Stop &stop) { return !stop.group.empty() && !findById(site.groups, stop.group); });
    return site;
}

/// From when each job could first start, as the replays count it.
JobWaits recordedWaitsOf(const Workload &jobs)
{
    JobWaits waits(jobs.size());
    for (JobIndex job = 0; job < jobs.size(); ++job) {
        const Delay *delay = jobs.delayOf(job);
        if (jobs.hasRecordedStart(job))
            waits[job] = std::max<Seconds>(
                *jobs.jobs.recordedWait[job] - jobs.jobs.holdTime[job] - (delay ? delay->hold : 0), 0);
    }
    return waits;
}

Seconds coveredTimeIn(Date month, std::span<const Stretch> stretches)
{
    const Date next = dateOf(startOf(month) + 31 * day);
    const Seconds end = startOf({next.year, next.month, 1});
    Seconds covered = 0;
    for (const Stretch &stretch : stretches)
        covered += std::max<Seconds>(std::min(stretch.end, end) - std::max(stretch.begin, startOf(month)), 0);
    return covered;
}

CheckedMonth meanOfMonths(std::span<const CheckedMonth> months)
{
    CheckedMonth mean{months.front().pool, months.front().month};
    const auto count = static_cast<double>(months.size());
    for (const CheckedMonth &month : months) {
        mean.jobs += month.jobs;
        for (const auto figure :
             {&CheckedMonth::forecastDemand, &CheckedMonth::demand, &CheckedMonth::forecastWait, &CheckedMonth::wait})
            mean.*figure += month.*figure / count;
        for (std::size_t cause = 0; cause < mean.miss.size(); ++cause)
            mean.miss.at(cause) += month.miss.at(cause) / count;
    }
    return mean;
}

/// `waits` are those on the approved hardware, on the real one, and in the record.
ForecastCheck tallyMonths(const Approval &approval, const Scenario &site, const Workload &jobs,
                          const std::array<JobWaits, 3> &waits)
{
    const JobPools pools(jobs, site);
    std::map<std::pair<std::size_t, Date>, std::vector<JobIndex>> byMonth;
    for (JobIndex job = 0; job < jobs.size(); ++job) {
        const Date date = dateOf(jobs.jobs.submit[job]);
        if (std::ranges::all_of(waits, [job](const JobWaits &each) { return static_cast<bool>(each[job]); }))
            byMonth[{pools.indexOf(job), {date.year, date.month, 1}}].push_back(job);
    }

    const std::vector<Stretch> stretches = coveredStretches(jobs);
    ForecastCheck check;
    for (const MonthForecast &forecast : approval.months) {
        const std::size_t pool = std::ranges::find(approval.pools, forecast.pool, &Pool::id) - approval.pools.begin();
        const std::vector<JobIndex> &own = byMonth[{pool, forecast.month}];
        const Seconds covered = coveredTimeIn(forecast.month, stretches);
        if (own.empty() || covered < week)
            continue;
        CheckedMonth &month =
            check.months.emplace_back(CheckedMonth{pool, forecast.month, std::ssize(own), forecast.demand});
        for (const JobIndex job : own) {
            const auto units =
                approval.pools[pool].needsGpus ? totalGpus(jobs.requestOf(job)) : jobs.requestOf(job).cores;
            month.demand += static_cast<double>(units * jobs.jobs.runTime[job]) / static_cast<double>(covered);
        }
        month.wait = month.forecastWait = static_cast<double>(forecast.wait);
        for (std::size_t step = 0; step < waits.size(); ++step) {
            const double wait = summariseWaits(jobs, waits.at(step), own).by(approval.measure);
            month.miss.at(step) = wait - std::exchange(month.wait, wait);
        }
    }
    for (std::size_t pool = 0; pool < approval.pools.size(); ++pool) {
        if (const auto own = std::ranges::equal_range(check.months, pool, {}, &CheckedMonth::pool); !own.empty())
            check.pools.push_back(meanOfMonths({own.begin(), own.end()}));
    }
    return check;
}

} // namespace

std::optional<MissCause> CheckedMonth::mainCause(double target) const
{
    const double whole = wait - forecastWait;
    if (std::abs(whole) <= std::max(forecastWait / 4, target / 10))
        return std::nullopt;
    return std::ranges::max(missCauses, {}, [&](MissCause cause) { return missBy(cause) * whole; });
}

Result<ForecastCheck> checkForecast(const Approval &approval, const Scenario &baseline, const Workload &history,
                                    const Progress &progress)
{
    constexpr Seconds warmUp = 4 * week;
    if (approval.months.empty() || history.size() == 0 || history.origin.recipeHash
        || history.jobs.submit.back() < startOf(approval.months.front().month) + week)
        return ForecastCheck();
    const auto jobs = selectJobs({std::shared_ptr<const Workload>(), &history},
                                 {.from = dateOf(startOf(approval.months.front().month) - warmUp)});

    Scenario site = baseline;
    site.demand.pools = approval.pools;
    // What was planned and has not come is no part of what ran.
    for (NodeGroup &group : site.groups)
        group.count = !group.owned && group.inServiceFrom ? 0 : group.count;
    const std::array scenarios{withApprovedHardware(site, approval), site};
    std::array<JobWaits, 3> waits{JobWaits(), JobWaits(), recordedWaitsOf(*jobs)};
    const auto replay = [&](std::size_t index, const Progress &own) {
        return simulate(scenarios.at(index), *jobs, own, {.baseline = &site}).map([&](const Schedule &schedule) {
            waits.at(index) = waitsOf(*jobs, schedule);
        });
    };
    return forEachInParallel(scenarios.size(), replay, progress).map([&] {
        return tallyMonths(approval, site, *jobs, waits);
    });
}

} // namespace corehour
