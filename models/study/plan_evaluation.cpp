#include "models/study/plan_evaluation.h"

#include "models/core/parallel.h"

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

Situation situationToJudge(std::span<const Design> designs)
{
    std::vector<const Scenario *> scenarios;
    for (const Design &design : designs)
        scenarios.push_back(&design.scenario);
    return situationToJudge(scenarios);
}

Result<HorizonEvaluation> evaluateOverHorizon(TrialRunner &runner, const Scenario &design, const Situation &situation,
                                              const std::vector<Replica> &replicas, const Progress &progress)
{
    const DesignSource only = [&design](std::size_t) { return design; };
    const std::vector<Date> dates = turningPoints(design);
    // One of the stages is the one that is judged, whose trials are then in the store.
    const double step = 1 / static_cast<double>(dates.size());

    HorizonEvaluation evaluation;
    for (const Date date : dates) {
        const double done = step * static_cast<double>(evaluation.stages.size());
        const auto stage =
            evaluate(runner, 1, only, {{date}, replicas, false, true}, partOf(progress, done, done + step));
        if (!stage)
            return failureOf(stage);
        evaluation.stages.push_back({date, estimateOf(stage->front().loads)});
    }
    return evaluate(runner, 1, only, {situation, replicas, true, true}, {progress.stop})
        .map([&](const std::vector<Evaluation> &judged) {
            static_cast<Evaluation &>(evaluation) = judged.front();
            std::ranges::transform(growthCases, evaluation.breaches.begin(), [&](Growth growth) {
                return findBreach(evaluation.stages, growth, runner.baseline());
            });
            return evaluation;
        });
}

Result<PlanEvaluation> evaluatePlan(TrialRunner &runner, std::span<const Design> designs, const Progress &progress)
{
    PlanEvaluation evaluation{{situationToJudge(designs), runner.source(), runner.replicas()}};
    const double step = 1 / static_cast<double>(designs.size());
    for (const Design &design : designs) {
        const double done = step * static_cast<double>(evaluation.options.size());
        auto option = evaluateOverHorizon(runner, design.scenario, evaluation.basis.situation,
                                          evaluation.basis.replicas, partOf(progress, done, done + step));
        if (!option)
            return failureOf(option);
        evaluation.options.push_back(std::move(*option));
    }
    return evaluation;
}

} // namespace corehour
