// For each log that is named: how well it is reproduced, and how well the rules of its first half predict its second.

#include "models/core/quantity_text.h"
#include "models/inference/learn.h"
#include "models/project/site_import.h"
#include "models/scheduler/simulate.h"
#include "models/workload/selection.h"

#include <ctime>
#include <functional>
#include <numeric>

using namespace corehour;

namespace {

std::string errorsOf(const Backtest &test)
{
    return fmt::format("{:+.0f}%, {:+.0f}%, {:.0f}%", 100 * test.meanWaitError().value_or(0),
                       100 * (test.overall.replayed.workWeightedWait / test.overall.recorded.workWeightedWait - 1),
                       100 * test.weeklyWaitError().value_or(0));
}

Project partOfHistory(Project project, const JobSelection &selection)
{
    project.workload = SharedWorkload(*selectJobs(project.workload.jobs, selection));
    return project;
}

/// Nothing of the second half is known but its requests. The first half's stops come again.
Backtest forecastOf(const Project &project)
{
    const std::vector<Seconds> &submit = project.workload.jobs->jobs.submit;
    const Seconds middle = std::midpoint(submit.front(), submit.back());
    Scenario rules = learned(partOfHistory(project, {.until = dateOf(middle)}))->plan.baseline;
    std::erase_if(rules.inferred.stops, std::not_fn(&Stop::comesAgain));
    for (Stop &stop : rules.inferred.stops)
        stop.start += rules.inferred.stopsRepeatAfter.value_or(0);
    return backtest(rules, *partOfHistory(project, {.from = dateOf(middle + day)}).workload.jobs).value();
}

void printErrorsOf(const std::string &path)
{
    const Project project = withImport({}, readSiteImport(std::array{path}, {}, {}).value(), true).value();
    const std::clock_t start = std::clock();
    const Project wiser = learned(project).value();
    const std::clock_t learnt = std::clock();
    simulate(wiser.plan.baseline, *wiser.workload.jobs, {}, {.explainsWaits = true}).value();
    const double replays = static_cast<double>(learnt - start) / static_cast<double>(std::clock() - learnt);

    const Backtest full = backtest(wiser.plan.baseline, *wiser.workload.jobs).value();
    Workload withoutDelays = *wiser.workload.jobs;
    forgetLearned(withoutDelays);
    const double byRules = 1 + backtest(wiser.plan.baseline, withoutDelays)->meanWaitError().value_or(0);
    fmt::print("| {} | {} | {} | {} | {} | {} | {:.1f} |\n", path,
               errorsOf(backtest(project.plan.baseline, *project.workload.jobs).value()), errorsOf(full),
               errorsOf(forecastOf(project)), formatPercent(byRules),
               formatPercent(std::max(1 + full.meanWaitError().value_or(0) - byRules, 0.0)), replays);
}

} // namespace

int main(int count, char **arguments)
{
    try {
        fmt::print("| Log | Plain | Learned | Forecast | By rules | By single jobs | Learning, in replays |\n");
        std::for_each(arguments + 1, arguments + count, printErrorsOf);
        return 0;
    } catch (const std::exception &error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
