#include "models/analysis/study/assessment.h"

#include "models/core/parallel.h"

namespace corehour {

Situation situationToJudge(std::span<const Design> designs)
{
    std::vector<const Scenario *> scenarios;
    for (const Design &design : designs)
        scenarios.push_back(&design.scenario);
    return situationToJudge(scenarios);
}

Result<OptionAssessment> assessOption(TrialRunner &runner, const Scenario &design, const Situation &situation,
                                      const std::vector<Replica> &replicas, const Progress &progress)
{
    const DesignSource only = [&design](std::size_t) { return design; };
    const std::vector<Date> dates = turningPoints(design);
    // One of the stages is the one that is judged, whose trials are then in the store.
    const double step = 1 / static_cast<double>(dates.size());

    OptionAssessment assessment;
    for (const Date date : dates) {
        const double done = step * static_cast<double>(assessment.stages.size());
        const auto stage =
            appraise(runner, 1, only, {{date}, replicas, false, true}, partOf(progress, done, done + step));
        if (!stage)
            return failureOf(stage);
        assessment.stages.push_back({date, estimateOf(stage->front().loads)});
    }
    return appraise(runner, 1, only, {situation, replicas, true, true}, {progress.stop})
        .map([&](const std::vector<Appraisal> &judged) {
            assessment.appraisal = judged.front();
            return assessment;
        });
}

Result<Assessment> assess(TrialRunner &runner, std::span<const Design> designs, const Progress &progress)
{
    Assessment assessment{situationToJudge(designs), runner.source(), runner.replicas()};
    const double step = 1 / static_cast<double>(designs.size());
    for (const Design &design : designs) {
        const double done = step * static_cast<double>(assessment.options.size());
        auto option = assessOption(runner, design.scenario, assessment.situation, assessment.replicas,
                                   partOf(progress, done, done + step));
        if (!option)
            return failureOf(option);
        assessment.options.push_back(std::move(*option));
    }
    return assessment;
}

} // namespace corehour
