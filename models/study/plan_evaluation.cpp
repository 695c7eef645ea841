#include "models/study/plan_evaluation.h"

namespace corehour {

Estimate PlanEvaluation::waitChangeOf(std::size_t option) const
{
    return differenceOf(options[option].waits, options.front().waits);
}

Estimate PlanEvaluation::loadGainOf(std::size_t option) const
{
    const std::vector<double> &today = options.front().loads;
    return differenceOf(options[option].loads, today).times(1 / estimateOf(today).mean);
}

Situation situationToShow(const TrialRunner &runner, std::span<const Design> designs)
{
    std::vector<const Scenario *> scenarios;
    for (const Design &design : designs)
        scenarios.push_back(&design.scenario);
    return situationToShow(runner, scenarios);
}

Result<PlanEvaluation> evaluatePlan(TrialRunner &runner, std::span<const Design> designs, const Progress &progress)
{
    const Situation shown = situationToShow(runner, designs);
    return evaluate(
               runner, designs.size(), [designs](std::size_t index) { return designs[index].scenario; }, shown,
               progress)
        .map([&](std::vector<Evaluation> options) {
            return PlanEvaluation{basisOf(runner, shown), std::move(options)};
        });
}

} // namespace corehour
