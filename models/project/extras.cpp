#include "models/project/extras.h"

#include "models/core/field_path.h"
#include "models/formats/catalogue/rated_speed.h"
#include "models/scenario/plan/problems.h"
#include "models/workload/selection.h"

namespace corehour {
namespace {

std::shared_ptr<const Workload> replayedJobsOf(const Project &project)
{
    return selectJobs(project.workload.jobs, project.plan.baseline.selection);
}

Result<Backtest> backtestOf(const Project &project, const Progress &progress)
{
    const Scenario &baseline = project.plan.baseline;
    Hasher key;
    key.add(resultKey(baseline, baseline, project.workload));
    for (const Pool &pool : baseline.demand.pools)
        key.add(hashOf(pool, [](const Member &) { return true; }));
    return project.backtests->of(key.result(), [&] { return backtest(baseline, *replayedJobsOf(project), progress); });
}

Hash keyOfBaseline(const Project &project)
{
    const auto counts = [](const Member &member) {
        return member.key != "report" && member.key != "search" && member.key != "tender";
    };
    return Hasher().add(project.workload.hash).add(hashOf(project.plan.baseline, counts)).result();
}

Status addFreeFixes(Results &results, bool isRequired, const Progress &progress)
{
    const Project &project = results.project;
    if (!isRequired
        && (!results.evaluation || results.recommendation.tender || project.plan.baseline.tender.isNewCluster))
        return {};
    return project.freeFixes->of(keyOfBaseline(project), [&] { return findFreeFixes(project, progress); })
        .map([&results](FreeFixes found) { results.freeFixes = std::move(found); });
}

Status addForecastCheck(Results &results, const Progress &progress)
{
    const Project &project = results.project;
    const std::optional<Approval> &approval = project.plan.approval;
    if (!approval || !project.workload.jobs)
        return {};
    const Hash key =
        Hasher().add(keyOfBaseline(project)).add(hashOf(*approval, [](const Member &) { return true; })).result();
    return project.forecastChecks
        ->of(key, [&] { return checkForecast(*approval, project.plan.baseline, *replayedJobsOf(project), progress); })
        .map([&results](ForecastCheck check) { results.forecastCheck = std::move(check); });
}

Status addSweeps(Results &results, const Progress &progress)
{
    const auto orders = sweepsOfReport(results.project.plan);
    if (!orders)
        return failureOf(orders);
    for (const SweepOrder &order : *orders) {
        const auto sweep = runSweep(results.project, order, progress);
        if (!sweep)
            return failureOfReportSweep(order.axes.front().path, sweep.error());
        results.sweeps.push_back(*sweep);
    }
    return {};
}

StorageForecast storageOf(const Comparison &comparison)
{
    std::vector<StorageCase> cases(comparison.options.size());
    std::ranges::transform(comparison.options, cases.begin(), [](const Outcome &outcome) {
        return StorageCase{&outcome.design.scenario, &outcome.metrics.storage,
                           outcome.metrics.use.coreHoursPerDay / toHours(day)};
    });
    return forecastStorage(cases);
}

Status addForDesign(Extra extra, std::size_t place, Results &results, Effort effort, const Progress &progress)
{
    const Project &project = results.project;
    const Outcome &outcome = results.comparison.options[place];
    const Scenario &design = outcome.design.scenario;
    if (extra == Extra::CostSwings) {
        results.costSwings[place] = costSwings(outcome, project.plan.baseline);
        return {};
    }
    if (extra == Extra::WaitSwings) {
        TrialRunner runner(trialSetupFor(project, effort));
        return waitSwings(runner, design, situationToShow(runner, results.comparison.scenarios()), progress)
            .map([&](std::vector<Swing> swings) { results.waitSwings[place] = std::move(swings); });
    }
    if (results.details.contains(place))
        return {};
    return layOutNodes(design).map([&](NodeLayout layout) {
        const auto schedule = project.schedules.at(resultKey(design, project.plan.baseline, project.workload));
        results.details[place] = std::make_shared<const ReplayDetails>(detailsOf(std::make_shared<const Replay>(
            Replay{design, std::move(layout), replayedJobsOf(project), schedule, results.comparison.period})));
    });
}

Status add(Extra extra, Results &results, const ExtraOrder &order, const Progress &progress)
{
    const Project &project = results.project;
    const Effort effort = order.isRequired ? Effort::Replicas : Effort::Replay;
    switch (extra) {
    case Extra::PriceFlips:
        results.flips = results.evaluation && !results.recommendation.tender
                            ? priceFlips(results.comparison, *results.evaluation)
                            : std::vector<PriceFlip>();
        return {};
    case Extra::Storage:
        results.storage = storageOf(results.comparison);
        return {};
    case Extra::Bids:
        results.bids = bidsOf(withAllNodeTypes(results.comparison.scenarios()),
                              workMixOf(replayedJobsOf(project).get(), project.plan.baseline.jobClasses), ratedSpeedOf);
        return {};
    case Extra::Backtest:
        return backtestOf(project, progress).map([&](Backtest tested) { results.backtest = std::move(tested); });
    case Extra::Search:
        return searchProject(project, effort, progress).map([&](SearchResult found) {
            results.search = std::move(found);
        });
    case Extra::FreeFixes:
        return addFreeFixes(results, order.isRequired, progress);
    case Extra::ForecastCheck:
        return addForecastCheck(results, progress);
    case Extra::Sweeps:
        return results.sweeps.empty() ? addSweeps(results, progress) : Status();
    case Extra::CostSwings:
    case Extra::WaitSwings:
    case Extra::Details:
        break;
    }
    for (std::size_t place = 0; place < results.comparison.options.size(); ++place) {
        if (order.design.value_or(place) != place)
            continue;
        if (Status added = addForDesign(extra, place, results, effort, progress); !added && order.isRequired)
            return added;
    }
    return {};
}

} // namespace

Result<Results> withExtras(Results results, const ExtraOrder &order, const Progress &progress)
{
    for (const Extra extra : order.extras) {
        const Status added =
            add(extra, results, order, order.isRequired || takesReplays(extra) ? progress : Progress{progress.stop});
        if (progress.stopRequested())
            return cancelled();
        if (!added && (order.isRequired || extra == Extra::Sweeps))
            return failureOf(added);
    }
    return results;
}

Result<SearchResult> searchProject(const Project &project, Effort effort, const Progress &progress,
                                   const std::function<void(const SearchResult &)> &onPoints)
{
    const std::vector baseline{resolve(project.plan, baselineId)};
    return checkRunnable(baseline).and_then([&]() -> Result<SearchResult> {
        if (!isFullySimulated(project, baseline))
            return fail(userText("The baseline has changed since it was simulated. Start again."));
        TrialRunner runner(trialSetupFor(project, effort));
        return search(runner, progress, onPoints);
    });
}

} // namespace corehour
