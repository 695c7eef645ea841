// Holds the search against every plan of purchases on three dates for two pools, and its months within the target
// against a simulation of each month.

#include "models/analysis/cost/cost.h"
#include "models/core/random_stream.h"
#include "models/sections/advice/advice_sections.h"
#include "models/study/ranking.h"
#include "tests/study/mixed_site.h"

using namespace corehour;

namespace {

constexpr int seeds = 20;

/// Lead times leave the last three of the five years to buy in.
Project projectFor(int seed)
{
    RandomStream random(seed, "roadmap benchmark");
    Plan plan = test::mixedSite(1, 0, 0.015 + 0.015 * random.uniform(), 42 + 10 * random.uniform());
    Scenario &site = plan.baseline;
    site.generator.seed = site.study.seed = seed;
    site.generator.weeks = 8;
    site.groups.erase(site.groups.begin() + 1);
    site.demand = {.middleGrowthPercent = 15};
    site.finance.hardwareTrendPercent = -10;
    site.nodeTypes[0].packSize = 3;
    for (NodeType &type : site.nodeTypes)
        type.leadTime = startOf({2029, 1, 1}) - startOf(site.study.firstDay());
    site.search = {.budget = Money::fromAmount(13'000),
                   .goal = seed % 2 == 0 ? SearchGoal::LeastCost : SearchGoal::LowestWait,
                   .candidates = {"cpu", "gpu"}};
    return test::simulated(plan);
}

/// With a trial for each month, at that month's demand.
int monthsBySimulation(TrialRunner &runner, const Scenario &design)
{
    int months = 0;
    for (const Date date : daysToJudge(design.study, {})) {
        Situation situation = runner.asItIsOn(date);
        std::ranges::fill(situation.loads, demandOn(date, Growth::Middle, design));
        const auto isWithin = [&design](const Readings &pool) {
            return pool.front().wait <= static_cast<double>(design.demand.waitTarget);
        };
        months += std::ranges::all_of(runner.run(design, situation, {})->pools, isWithin) ? 1 : 0;
    }
    return months;
}

/// By the goal's own figure. For the least cost, the months may lie within the best's range, and the cost within 2%.
bool isWithinRangeOfBest(const Contender &found, const Contender &best, SearchGoal goal)
{
    if (goal != SearchGoal::LeastCost) {
        const Estimate gap = differenceOf(found.evaluation->strains, best.evaluation->strains);
        return gap.mean <= 0 || !gap.isClear();
    }
    const int months = found.evaluation->monthsWithinTarget();
    return months >= best.evaluation->missedUnder(Growth::Middle).rangeWithin().first
           && (months > best.evaluation->monthsWithinTarget()
               || found.wholeLifeCost->amount() <= 1.02 * best.wholeLifeCost->amount());
}

void compareWithEveryPlan()
{
    int withinRange = 0;
    int confirmed = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const Project project = projectFor(seed);
        const Scenario &baseline = project.plan.baseline;
        TrialRunner runner(trialSetupFor(project, Effort::Replicas));
        const SearchResult result = search(runner).value();
        MixSpace space = MixSpace::make(baseline).value();
        const std::vector<Mix> mixes = space.all(100'000, [](const Offer &) { return true; }).value();
        const DesignSource design = [&](std::size_t index) { return space.design(mixes[index]); };
        const std::vector<Evaluation> evaluations =
            evaluate(runner, mixes.size(), design, result.basis.situation, {}).value();
        std::vector<Contender> contenders;
        contenders.reserve(mixes.size());
        for (std::size_t index = 0; index < mixes.size(); ++index)
            contenders.push_back(
                {index, &evaluations[index], space.priceOf(mixes[index]), costOf(design(index), baseline).total});
        const Contender best = leadersOf(contenders, result.goal).front();
        const Contender found = contenders[std::ranges::find(mixes, result.bestPoint().mix) - mixes.begin()];
        const int simulated = monthsBySimulation(runner, design(found.place));
        withinRange += isWithinRangeOfBest(found, best, result.goal) ? 1 : 0;
        confirmed += std::abs(simulated - found.evaluation->monthsWithinTarget()) <= 3 ? 1 : 0;
        fmt::print("seed {:2}: {} plans; found {} ({} months, {} by simulation); best {} ({} months)\n", seed,
                   mixes.size(), mixName(mixes[found.place], result, baseline), found.evaluation->monthsWithinTarget(),
                   simulated, mixName(mixes[best.place], result, baseline), best.evaluation->monthsWithinTarget());
    }
    fmt::print("The best or within its range: {0} of {1}. Months confirmed to within three: {2} of {1}.\n", withinRange,
               seeds, confirmed);
}

} // namespace

int main()
{
    try {
        compareWithEveryPlan();
        return 0;
    } catch (const std::exception &error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
