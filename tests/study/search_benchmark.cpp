// Holds the search against trying every mix, on twenty workloads, and times it on one core and on two.

#include "models/analysis/estimate.h"
#include "models/core/random_stream.h"
#include "models/study/search.h"

#include "models/sections/advice/advice_sections.h"
#include "models/sections/words/wording.h"
#include "tests/study/mixed_site.h"

#include <fmt/core.h>

#include <chrono>

using namespace corehour;

namespace {

constexpr int seeds = 20;

/// Each seed has its own shares of work, so that the best mix moves about.
Project projectFor(int seed)
{
    RandomStream random(seed, "search benchmark");
    const double memoryShare = 0.2 * random.uniform();
    const double gpuShare = 0.12 * random.uniform();
    Plan plan = test::mixedSite(1, memoryShare, gpuShare, 100);
    plan.baseline.generator.seed = plan.baseline.study.seed = seed;
    plan.baseline.demand = {};
    plan.baseline.search.budget = Money::fromAmount(18'000);
    return test::simulated(plan);
}

/// From an empty store.
SearchResult searchOn(const Project &project, bool isExhaustive, unsigned threads = 0)
{
    TrialSetup setup = trialSetupFor(project, Effort::Replicas);
    setup.baseline.search.isExhaustive = isExhaustive;
    setup.store = std::make_shared<TrialStore>();
    setup.threads = threads;
    TrialRunner runner(setup);
    return search(runner).value();
}

void compareWithEveryMix()
{
    int same = 0;
    int withinInterval = 0;
    std::ptrdiff_t tried = 0;
    int sameByEveryMix = 0;
    double largestShare = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const Project project = projectFor(seed);
        const SearchResult quick = searchOn(project, false);
        const SearchResult every = searchOn(project, true);
        const SearchPoint &found = quick.points.at(quick.best.value());
        const SearchPoint best = std::ranges::min(
            every.points, {}, [](const SearchPoint &point) { return estimateOf(point.evaluation.strains).mean; });

        // The paired interval, which is narrower than that of either wait.
        const Estimate gap = differenceOf(found.evaluation.strains, best.evaluation.strains);
        const double share = static_cast<double>(quick.simulatedJobs) / static_cast<double>(every.simulatedJobs);
        same += found.mix == best.mix || gap.mean < 0 ? 1 : 0;
        withinInterval += gap.isClear() && gap.mean > 0 ? 0 : 1;
        tried += std::ranges::count(quick.points, best.mix, &SearchPoint::mix);
        sameByEveryMix += every.bestPoint().mix == best.mix ? 1 : 0;
        largestShare = std::max(largestShare, share);
        fmt::print("seed {:2}: {} mixes, {:4.1f}% of the jobs; found {}; best {} ({}); gap {}\n", seed,
                   every.points.size(), 100 * share, mixName(found.mix, every, project.plan.baseline),
                   mixName(best.mix, every, project.plan.baseline),
                   asDurationEstimate(estimateOf(best.evaluation.waits)), asShareChange(gap));
    }
    fmt::print(
        "The best itself: {0} of {1}. The best or within its interval: {2} of {1}. Most jobs simulated: {3:.1f}%.\n",
        same, seeds, withinInterval, 100 * largestShare);
    fmt::print("The search simulated the best in {}. Trying every mix chose it in {}, and else a cheaper one.\n", tried,
               sameByEveryMix);
}

double secondsOn(unsigned threads)
{
    std::chrono::duration<double> total{};
    for (int seed = 1; seed <= seeds / 4; ++seed) {
        const Project project = projectFor(seed);
        const auto start = std::chrono::steady_clock::now();
        searchOn(project, false, threads);
        total += std::chrono::steady_clock::now() - start;
    }
    return total.count();
}

} // namespace

int main()
{
    try {
        const double one = secondsOn(1);
        const double two = secondsOn(2);
        fmt::print("One thread: {:.2f} s. Two: {:.2f} s. Speed-up: {:.2f}.\n", one, two, one / two);
        compareWithEveryMix();
        return 0;
    } catch (const std::exception &error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
