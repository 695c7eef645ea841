#include "models/analysis/replay/backtest.h"

#include "models/analysis/replay/replay.h"
#include "models/analysis/replay/waits.h"
#include "models/core/parallel.h"
#include "models/scenario/hardware/service_life.h"
#include "models/scenario/hardware/totals.h"
#include "models/scheduler/simulate.h"
#include "models/workload/coverage.h"

#include <map>
#include <numeric>

namespace corehour {
namespace {

constexpr Seconds mostBacktestSteps = 1040;

/// Jobs from outside the period are held until their recorded start, or until the period goes on if they were still
/// queued. The machine and the queue are then as recorded, and the scheduler has read no recorded start.
Workload withWarmStart(Workload workload, const Period &period)
{
    JobColumns &jobs = workload.jobs;
    for (JobIndex job = 0; job < workload.size() && jobs.submit[job] < period.end; ++job) {
        if (period.contains(jobs.submit[job]))
            continue;
        const auto hole =
            std::ranges::upper_bound(period.holes, jobs.submit[job], {}, &std::pair<Seconds, Seconds>::second);
        const Seconds untilBegin = (jobs.submit[job] < period.begin ? period.begin : hole->second) - jobs.submit[job];
        const Seconds hold =
            workload.hasRecordedStart(job) ? std::min(*jobs.recordedWait[job], untilBegin) : untilBegin;
        jobs.holdTime[job] = std::max(jobs.holdTime[job], hold);
    }
    return workload;
}

/// Nothing if no job has a recorded start.
std::optional<Period> recordedPeriod(const Workload &workload)
{
    std::optional<Period> period;
    for (const Stretch &stretch : coveredStretches(workload)) {
        if (!stretch.firstEnd)
            continue;
        // In a stretch so short that no job ends before the last arrives, all of it counts.
        const Seconds from = *stretch.firstEnd < stretch.end ? *stretch.firstEnd : stretch.begin;
        if (period)
            period->extendBy(from, stretch.end);
        else
            period = Period{from, stretch.end};
    }
    return period;
}

/// One side of one row, while the jobs are gone through.
struct SideTally {
    std::vector<Seconds> waits;
    double coreSeconds = 0;
    double work = 0;
    double workWait = 0;

    void addWait(Seconds wait, double itsWork)
    {
        waits.push_back(wait);
        work += itsWork;
        workWait += itsWork * static_cast<double>(wait);
    }

    BacktestSide finish(double capacityCoreSeconds)
    {
        BacktestSide side{.utilisation = capacityCoreSeconds > 0 ? std::optional(coreSeconds / capacityCoreSeconds)
                                                                 : std::nullopt};
        if (!waits.empty()) {
            side.meanWait = std::accumulate(waits.begin(), waits.end(), 0.0) / static_cast<double>(waits.size());
            side.medianWait = percentile(waits, 50);
            side.percentile95Wait = percentile(waits, 95);
            side.workWeightedWait = work > 0 ? workWait / work : 0;
        }
        return side;
    }
};

struct RowTally {
    SideTally recorded;
    SideTally replayed;

    BacktestRow finish(std::int64_t cores, Seconds length)
    {
        const double capacity = static_cast<double>(cores) * static_cast<double>(length);
        return {std::ssize(recorded.waits), recorded.finish(capacity), replayed.finish(capacity)};
    }
};

class Tallies
{
public:
    Tallies(const Workload &workload, const Period &period)
        : m_workload(workload)
        , m_period(period)
        , m_step(period.end - period.begin < 2 * week
                     ? day
                     : divideRoundingUp(period.end - period.begin, mostBacktestSteps * week) * week)
        , m_weeks(divideRoundingUp(period.end - period.begin, m_step))
    {
    }

    void addWaits(JobIndex job, Seconds recorded, Seconds replayed)
    {
        RowTally &itsWeek = m_weeks[(m_workload.jobs.submit[job] - m_period.begin) / m_step];
        for (RowTally *row : {&m_overall, &itsWeek, &m_partitions[m_workload.jobs.partitions[job]]}) {
            row->recorded.addWait(recorded, m_workload.coreSecondsOf(job));
            row->replayed.addWait(replayed, m_workload.coreSecondsOf(job));
        }
    }

    void addRun(SideTally RowTally::*side, JobIndex job, double cores, Seconds start, Seconds end)
    {
        const Seconds first = std::max<Seconds>(0, start - m_period.begin) / m_step;
        for (Seconds index = first; index < std::ssize(m_weeks) && weekAt(index).begin < end; ++index) {
            const double coreSeconds = cores * static_cast<double>(weekAt(index).overlapWith(start, end));
            for (RowTally *row : {&m_overall, &m_weeks[index], &m_partitions[m_workload.jobs.partitions[job]]})
                (row->*side).coreSeconds += coreSeconds;
        }
    }

    Backtest finish(const Scenario &scenario) &&
    {
        const std::int64_t cores = totalsOf(scenario, scenario).schedulableCores;
        Backtest result{.period = m_period, .overall = m_overall.finish(cores, m_period.length()), .step = m_step};
        for (Seconds index = 0; index < std::ssize(m_weeks); ++index) {
            if (const Period its = weekAt(index); its.length() > 0)
                result.weeks.emplace_back(its.begin, m_weeks[index].finish(cores, its.length()));
        }
        for (auto &[text, tally] : m_partitions) {
            const std::string &name = m_workload.strings[text];
            const auto partition = std::ranges::find(scenario.partitions, name, &Partition::name);
            const Scenario nodes = partition == scenario.partitions.end() ? Scenario() : nodesIn(scenario, *partition);
            result.partitions.emplace_back(
                name, tally.finish(name.empty() ? cores : totalsOf(nodes, nodes).schedulableCores, m_period.length()));
        }
        std::ranges::stable_sort(result.partitions, std::greater(),
                                 [](const auto &entry) { return entry.second.jobs; });
        return result;
    }

private:
    Period weekAt(Seconds index) const
    {
        const Seconds begin = m_period.begin + index * m_step;
        return m_period.within(begin, begin + m_step);
    }

    const Workload &m_workload;
    Period m_period;
    Seconds m_step;
    RowTally m_overall;
    std::vector<RowTally> m_weeks;
    std::map<StringId, RowTally> m_partitions;
};

/// Waits are weighted by jobs, and use by time.
void join(BacktestSide &sum, const BacktestSide &next, double shareOfJobs, double shareOfTime)
{
    sum = {.meanWait = std::lerp(sum.meanWait, next.meanWait, shareOfJobs),
           .utilisation = next.utilisation
                              ? std::optional(std::lerp(sum.utilisation.value_or(0), *next.utilisation, shareOfTime))
                              : std::nullopt};
}

} // namespace

std::optional<double> Backtest::meanWaitError() const
{
    return overall.recorded.meanWait > 0 ? std::optional(overall.replayed.meanWait / overall.recorded.meanWait - 1)
                                         : std::nullopt;
}

std::optional<double> Backtest::weeklyWaitError() const
{
    double error = 0;
    for (const auto &[begin, row] : weeks)
        error += static_cast<double>(row.jobs) * std::abs(row.replayed.meanWait - row.recorded.meanWait);
    const double recorded = static_cast<double>(overall.jobs) * overall.recorded.meanWait;
    return recorded > 0 ? std::optional(error / recorded) : std::nullopt;
}

Result<Backtest> backtest(const Scenario &scenario, const Workload &workload, const Progress &progress)
{
    const std::optional<Period> complete = recordedPeriod(workload);
    if (!complete)
        return fail(
            userText("These jobs have no recorded starts to hold a replay against. Import a history that has them."));
    const JobColumns &jobs = workload.jobs;
    const Period &period = *complete;
    const Scenario recorded = withoutLaterDates(scenario, period.end);
    const Workload warm = withWarmStart(workload, period);
    const auto schedule = simulate(recorded, warm, partOf(progress, 0, 0.6));
    if (!schedule)
        return failureOf(schedule);

    Tallies tallies(workload, period);
    for (const Attempt &attempt : schedule->attempts) {
        const bool isAllocationKnown = workload.holdingOf(attempt.job).cores > 0;
        const double cores = isAllocationKnown ? static_cast<double>(coresOf(*schedule, attempt))
                                               : workload.requestOf(attempt.job).cores;
        if (workload.hasRecordedStart(attempt.job))
            tallies.addRun(&RowTally::replayed, attempt.job, cores, attempt.start, attempt.end);
    }
    const JobWaits waits = waitsOf(workload, *schedule);
    std::int64_t unstarted = 0;
    TimeSeries inUse(period);
    TimeSeries waiting(period);
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (!workload.hasRecordedStart(job))
            continue;
        const Seconds start = jobs.submit[job] + *jobs.recordedWait[job];
        const std::int32_t given = workload.holdingOf(job).cores;
        const double cores = given > 0 ? given : workload.requestOf(job).cores;
        tallies.addRun(&RowTally::recorded, job, cores, start, start + jobs.runTime[job]);
        inUse.addLevel(start, start + jobs.runTime[job], cores);
        waiting.addLevel(jobs.submit[job], start, cores);
        if (period.contains(jobs.submit[job]) && waits[job])
            tallies.addWaits(job, *jobs.recordedWait[job], *waits[job] + jobs.holdTime[job]);
        else if (period.contains(jobs.submit[job]))
            ++unstarted;
    }
    Backtest result = std::move(tallies).finish(recorded);
    result.unstartedJobs = unstarted;
    result.coresInUse = std::move(inUse);
    result.coresWaiting = std::move(waiting);
    return splitWaits(recorded, warm, waits, period, partOf(progress, 0.6, 1)).map([&result](WaitSplit split) {
        result.split = std::move(split);
        return std::move(result);
    });
}

Backtest byMonth(Backtest backtest)
{
    const auto monthOf = [](Seconds instant) { return std::pair(dateOf(instant).year, dateOf(instant).month); };
    for (const auto &[begin, row] : std::exchange(backtest.weeks, {})) {
        if (backtest.weeks.empty() || monthOf(backtest.weeks.back().first) != monthOf(begin))
            backtest.weeks.emplace_back(begin, BacktestRow());
        auto &[monthBegin, sum] = backtest.weeks.back();
        sum.jobs += row.jobs;
        const Seconds end = std::min(begin + backtest.step, backtest.period.end);
        const double shareOfJobs = sum.jobs > 0 ? static_cast<double>(row.jobs) / static_cast<double>(sum.jobs) : 0;
        const double shareOfTime = static_cast<double>(end - begin) / static_cast<double>(end - monthBegin);
        join(sum.recorded, row.recorded, shareOfJobs, shareOfTime);
        join(sum.replayed, row.replayed, shareOfJobs, shareOfTime);
    }
    return backtest;
}

} // namespace corehour
