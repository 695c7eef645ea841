// Cuts one very long history into a hundred of eight weeks, and holds the ranges of each against the long one's
// figures.

#include "models/scenario/plan/plan_edit.h"
#include "models/workload/generator.h"
#include "models/workload/selection.h"
#include "tests/study/mixed_site.h"

#include <cmath>

using namespace corehour;

namespace {

constexpr int histories = 100;
constexpr int weeksEach = 8;

struct Site {
    const char *name = "";
    Plan plan;
};

std::vector<Site> sites()
{
    std::vector<Site> all{{"one pool, 70% full", test::mixedSite(1, 0, 0, 70)},
                          {"three pools", test::mixedSite(1, 0.05, 0.03, 70)},
                          {"Slurm, short jobs, 85% full", test::mixedSite(1, 0, 0, 85)}};
    all[0].plan.baseline.groups.resize(1);

    all[0].plan.baseline.search = {};
    all[1].plan.baseline.demand.waitTarget = 8 * hour;
    all[2].plan.baseline.scheduling.policy = Policy::Slurm;
    all[2].plan.baseline.scheduling.priority = {.ageWeight = 1000, .fairShareWeight = 1000};
    all[2].plan.baseline.generator.classes[0].medianRunTime = 2 * hour;
    for (Site &site : all) {
        site.plan.baseline.demand.replicas = Demand().replicas;
        site.plan.baseline.demand.sampleWeeks = Demand().sampleWeeks;
        addOption(site.plan, "More", 20);
    }
    return all;
}

/// The change in the wait, and the baseline's sustainable load.
std::array<Estimate, 2> figuresOf(const Plan &plan, const Workload &jobs)
{
    const PlanEvaluation evaluation = test::evaluated(test::simulated(plan, jobs)).evaluation.value();
    return {evaluation.waitChangeOf(1), estimateOf(evaluation.options[0].loads)};
}

void measureCoverage(const Site &site)
{
    Plan lasting = site.plan;
    lasting.baseline.generator.weeks = histories * weeksEach;
    Workload generated = generateWorkload(lasting.baseline).value();
    generated.origin = {};
    const auto all = std::make_shared<const Workload>(std::move(generated));
    lasting.baseline.generator = site.plan.baseline.generator;
    lasting.baseline.demand.sampleWeeks = histories * weeksEach / lasting.baseline.demand.replicas;
    const auto truth = figuresOf(lasting, *all);

    std::array<std::vector<double>, 2> errorsInMargins;
    const Seconds begin = startOf(dateOf(all->jobs.submit.front()));
    for (Seconds index = 0; index < histories; ++index) {
        const Seconds from = begin + index * weeksEach * week;
        const auto figures =
            figuresOf(site.plan, *selectJobs(all, {dateOf(from), dateOf(from + weeksEach * week - 1)}));
        for (std::size_t figure = 0; figure < figures.size(); ++figure)
            errorsInMargins[figure].push_back(std::abs(figures[figure].mean - truth[figure].mean)
                                              / figures[figure].margin.value_or(0));
    }
    fmt::print("| {} |", site.name);
    for (std::vector<double> &errors : errorsInMargins) {
        std::ranges::sort(errors);
        fmt::print(" {} | {:.2f} |", std::ranges::upper_bound(errors, 1) - errors.begin(),
                   1 / errors[histories * 9 / 10 - 1]);
    }
    fmt::print("\n");
}

} // namespace

int main()
{
    try {
        fmt::print(
            "| Site | Change in wait: covered | Width over that needed | Load: covered | Width over that needed |\n");
        std::ranges::for_each(sites(), measureCoverage);
        return 0;
    } catch (const std::exception &error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
