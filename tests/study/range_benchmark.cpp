// Cuts one very long history into a hundred of eight weeks, and holds the ranges of each against the long one's
// figures.

#include "models/scenario/plan/plan_edit.h"
#include "models/workload/generator.h"
#include "models/workload/selection.h"
#include "tests/study/mixed_site.h"

#include <cmath>
#include <numeric>

using namespace corehour;

namespace {

constexpr int histories = 100;
constexpr int weeksEach = 8;
/// Options that differ too little to matter, so that the one that seems best is merely the luckiest.
constexpr int twins = 10;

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
        for (int twin = 1; twin < twins; ++twin) {
            addOption(site.plan, fmt::format("Twin {}", twin), 20);
            site.plan.options.back().changes.push_back({ChangeKind::Set, "nodeTypes.cpu.speed", 1 + twin * 1e-4});
        }
    }
    return all;
}

/// The first option's change in the wait, the baseline's sustainable load, and the best of the twins' changes and
/// loads.
std::array<Estimate, 4> figuresOf(const Plan &plan, const Workload &jobs, bool isLongRun = false)
{
    const PlanEvaluation evaluation = test::evaluated(test::simulated(plan, jobs)).evaluation.value();
    std::vector<Estimate> changes;
    std::vector<Estimate> loads;
    for (std::size_t option = 1; option < evaluation.options.size(); ++option) {
        changes.push_back(evaluation.waitChangeOf(option));
        loads.push_back(estimateOf(evaluation.options[option].loads));
    }
    // A long history leaves luck little room, and the mean leaves it less.
    if (isLongRun) {
        for (std::vector<Estimate> *all : {&changes, &loads}) {
            const double sum =
                std::transform_reduce(all->begin(), all->end(), 0.0, std::plus(), std::mem_fn(&Estimate::mean));
            all->assign(1, {sum / twins});
        }
    }
    return {evaluation.waitChangeOf(1), estimateOf(evaluation.options[0].loads),
            std::ranges::min(changes, {}, &Estimate::mean), std::ranges::max(loads, {}, &Estimate::mean)};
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
    const auto truth = figuresOf(lasting, *all, true);

    std::array<std::vector<double>, 4> errorsInMargins;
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
        fmt::print("Each figure: how often it is covered, and the width over that needed.\n"
                   "| Site | Change in wait | | Load | | The luckiest's change | | Its load | |\n");
        std::ranges::for_each(sites(), measureCoverage);
        return 0;
    } catch (const std::exception &error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
