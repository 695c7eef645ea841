#include "models/project/studies.h"

#include "models/analysis/study/assessment.h"
#include "models/scenario/plan/problems.h"
#include "models/workload/selection.h"

namespace corehour {

namespace {

Result<TrialSetup> checkedSetup(const Project &project, Effort effort)
{
    const std::vector baseline{resolve(project.plan, baselineId)};
    return checkRunnable(baseline).and_then([&]() -> Result<TrialSetup> {
        if (!isFullySimulated(project, baseline))
            return fail(userText("The baseline has changed since it was simulated. Start again."));
        return labSetupFor(project, effort);
    });
}

} // namespace

Result<SearchResult> searchProject(const Project &project, Effort effort, const Progress &progress,
                                   const std::function<void(const SearchResult &)> &onPoints)
{
    return checkedSetup(project, effort).and_then([&](TrialSetup setup) {
        TrialRunner runner(std::move(setup));
        return search(runner, progress, onPoints);
    });
}

Result<SideStudies> sideStudiesOf(const Project &project, const Progress &progress)
{
    const Scenario &baseline = project.plan.baseline;
    SideStudies studies;
    if (auto tested = backtest(baseline, *selectJobs(project.workload.jobs, baseline.selection), progress))
        studies.backtest = std::move(*tested);
    if (auto found = searchProject(project, Effort::Replay, {progress.stop}))
        studies.search = std::move(*found);
    if (progress.stopRequested())
        return cancelled();
    return studies;
}

Result<std::vector<Swing>> waitSwingsIn(const Project &project, std::string_view optionId, const Progress &progress)
{
    const std::vector<Design> designs = resolveAll(project.plan);
    return checkRunnable(designs)
        .and_then([&] { return checkedSetup(project, Effort::Replicas); })
        .and_then([&](TrialSetup setup) {
            TrialRunner runner(std::move(setup));
            return waitSwings(runner, resolve(project.plan, optionId).scenario, situationToJudge(designs), progress);
        });
}

} // namespace corehour
