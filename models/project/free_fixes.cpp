#include "models/project/free_fixes.h"

#include "models/core/parallel.h"
#include "models/project/results.h"
#include "models/scenario/finance/purchases.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/study/evaluation.h"
#include "models/study/ranking.h"
#include "models/workload/selection.h"

namespace corehour {
namespace {

/// The share of the wait that a fix must take off, and the same where the history is too short for a range.
constexpr double leastGain = 0.05;
constexpr double leastUncheckedGain = 0.25;
/// A wait under this share of the target needs no fix.
constexpr double negligibleWait = 0.02;

using PoolPlace = std::optional<std::size_t>;

std::vector<double> waitsOf(const TrialReadings &trial, PoolPlace pool)
{
    return waitsByReplica(pool ? trial.pools[*pool] : trial.all);
}

class FixJudge
{
public:
    FixJudge(const Project &project, const Progress &progress)
        : m_plan(project.plan)
        , m_runner(trialSetupFor(project, Effort::Replicas))
        , m_stop(progress.stop)
    {
    }

    Result<TrialReadings> trialOf(const Scenario &design)
    {
        return m_runner.run(design, m_runner.asItIsOn(replayDayOf(m_plan.baseline.study)), m_stop);
    }

    bool missesTarget(const TrialReadings &trial) const
    {
        for (std::size_t pool = 0; pool < trial.pools.size(); ++pool) {
            if (trial.pools[pool].front().wait > waitTargetOf(m_runner.pools()[pool], m_plan.baseline.demand))
                return true;
        }
        return false;
    }

    /// Nothing unless it clearly helps all jobs, or one pool at no cost to all.
    Result<std::optional<FreeFix>> judge(const PolicyChange &change, const Outcome &outcome, const TrialReadings &today)
    {
        const auto trial = trialOf(outcome.design.scenario);
        if (!trial)
            return failureOf(trial);
        const Reading &all = trial->all.front();
        if (all.wait > today.all.front().wait || all.unrunnableShare > today.all.front().unrunnableShare)
            return std::nullopt;
        for (std::size_t row = 0; row <= today.pools.size(); ++row) {
            const PoolPlace pool = row > 0 ? PoolPlace(row - 1) : std::nullopt;
            const std::vector<double> before = waitsOf(today, pool);
            const std::vector<double> after = waitsOf(*trial, pool);
            if (estimateOf(before).mean < negligibleWait * static_cast<double>(m_plan.baseline.demand.waitTarget))
                continue;
            Estimate share = ratioOf(after, before);
            share.mean -= 1;
            if (share.margin ? !share.isClear() || share.mean > -leastGain : share.mean > -leastUncheckedGain)
                continue;
            const double held = pool ? m_runner.heldWaitOf(*pool) : 0;
            FreeFix fix{change,
                        outcome,
                        pool ? std::optional(m_runner.pools()[*pool]) : std::nullopt,
                        estimateOf(before).mean,
                        estimateOf(after).mean,
                        share};
            return purchaseEqualTo(fix, pool).map([&fix, held](const EqualPurchase &worth) {
                fix.worth = worth;
                fix.waitChange = fix.waitChange.times(fix.waitBefore / (fix.waitBefore + held));
                fix.waitBefore += held;
                fix.wait += held;
                return std::optional(std::move(fix));
            });
        }
        return std::nullopt;
    }

private:
    /// Between two sizes, the logarithm of the wait is taken to be straight.
    Result<EqualPurchase> purchaseEqualTo(const FreeFix &fix, PoolPlace pool)
    {
        double smallerPercent = 0;
        double smallerWait = fix.waitBefore;
        for (const double percent : {10.0, 30.0, 100.0}) {
            const auto trial = trialOf(larger(percent));
            if (!trial)
                return failureOf(trial);
            const double wait = estimateOf(waitsOf(*trial, pool)).mean;
            if (wait <= fix.wait) {
                const double along =
                    std::log((smallerWait + 1) / (fix.wait + 1)) / std::log((smallerWait + 1) / (wait + 1));
                return purchaseOf(std::lerp(smallerPercent, percent, along), false);
            }
            smallerPercent = percent;
            smallerWait = wait;
        }
        return purchaseOf(smallerPercent, true);
    }

    Scenario larger(double percent) const
    {
        Plan plan{.baseline = m_plan.baseline};
        return resolve(plan, addOption(plan, {}, percent)).scenario;
    }

    EqualPurchase purchaseOf(double percent, bool fallsShort) const
    {
        const Scenario design = larger(percent);
        const Scenario &baseline = m_plan.baseline;
        return {totalsOf(design, baseline).nodes - totalsOf(baseline, baseline).nodes,
                minus(totalOf(purchasesOf(design, baseline)), totalOf(purchasesOf(baseline, baseline))), fallsShort};
    }

    const Plan &m_plan;
    TrialRunner m_runner;
    std::stop_token m_stop;
};

Result<FreeFixes> judgeAll(const std::vector<PolicyChange> &changes, const Results &replayed, const Progress &progress)
{
    FixJudge judge(replayed.project, progress);
    const auto today = judge.trialOf(replayed.project.plan.baseline);
    if (!today)
        return failureOf(today);
    std::vector<std::optional<FreeFix>> verdicts(changes.size());
    const auto judgeOne = [&](std::size_t index, const Progress &) {
        return judge.judge(changes[index], replayed.comparison.options[1 + index], *today)
            .map([&](std::optional<FreeFix> fix) { verdicts[index] = std::move(fix); });
    };
    return forEachInParallel(changes.size(), judgeOne, progress).map([&] {
        FreeFixes fixes{.waitToday = today->all.front().wait, .missesTarget = judge.missesTarget(*today)};
        for (std::size_t index = 0; index < changes.size(); ++index) {
            if (verdicts[index])
                fixes.helpful.push_back(std::move(*verdicts[index]));
            else
                fixes.others.push_back(changes[index]);
        }
        std::ranges::stable_sort(
            fixes.helpful, {}, [](const FreeFix &fix) { return std::pair(fix.pool.has_value(), fix.waitChange.mean); });
        return fixes;
    });
}

} // namespace

Result<FreeFixes> findFreeFixes(const Project &project, const Progress &progress)
{
    Project alone = project;
    alone.plan.options.clear();
    return runProject(std::move(alone), {progress.stop}).and_then([&progress](Results today) {
        Project &tried = today.project;
        const Scenario &baseline = tried.plan.baseline;
        const std::vector<PolicyChange> changes =
            policyChangesFor(today.comparison.baseline(), *selectJobs(tried.workload.jobs, baseline.selection),
                             *tried.schedules.at(resultKey(baseline, baseline, tried.workload)));
        for (const PolicyChange &change : changes)
            tried.plan.options.push_back({fmt::format("fix-{}", tried.plan.options.size() + 1), {}, change.changes});
        return runProject(tried, partOf(progress, 0, 0.7)).and_then([&](const Results &replayed) {
            return judgeAll(changes, replayed, partOf(progress, 0.7, 1));
        });
    });
}

} // namespace corehour
