#include "models/study/tornado.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/parallel.h"
#include "models/core/strings.h"
#include "models/study/evaluation.h"

namespace corehour {

namespace {

constexpr std::size_t mostSwings = 12;

/// Stops at the end of the field's range. Does nothing where the scenario has no such number.
Scenario scaled(Scenario scenario, const std::string &path, double factor)
{
    const auto at = locate(scenario, path);
    if (const auto number = at ? numberIn(at->value()) : std::nullopt) {
        const double moved = std::clamp(*number * factor, at->member->min, at->member->max);
        RecordEditor(scenario).editorOf(at->owner).set(
            *at->member, at->member->type == MemberType::Amount ? Value(Money::fromAmount(moved)) : Value(moved));
    }
    return scenario;
}

Names pathsOfNumbers(const Scenario &scenario, const std::function<bool(const std::string &, const Member &)> &isWanted)
{
    Names paths;
    forEachValue(scenario, [&](const std::string &path, const Location &at) {
        const bool isContinuous = at.member->type == MemberType::Real || at.member->type == MemberType::Amount;
        if (isContinuous && numberIn(at.value()).value_or(0) != 0 && isWanted(path, *at.member))
            paths.push_back(path);
    });
    return paths;
}

std::vector<Swing> widestFirst(std::vector<Swing> swings, double least)
{
    const auto width = [](const Swing &swing) { return std::abs(swing.whenHigher) + std::abs(swing.whenLower); };
    std::erase_if(swings, [&](const Swing &swing) { return width(swing) < least; });
    std::ranges::stable_sort(swings, std::greater(), width);
    swings.resize(std::min(swings.size(), mostSwings));
    return swings;
}

Names waitAssumptions(const Scenario &design, const Scenario &baseline)
{
    return pathsOfNumbers(design, [&](const std::string &path, const Member &member) {
        const auto parts = split(path, '.');
        if (parts[0] == "nodeTypes" && member.key == "speed")
            return nodesOfType(design, parts[1]) > nodesOfType(baseline, parts[1]);
        if (parts[0] == "storage" && member.key == "bandwidth")
            return std::ranges::any_of(design.jobClasses,
                                       [&](const JobClass &jobs) { return jobs.data.tier == parts[1]; });
        return parts[0] == "jobClasses" && member.key == "communication" && design.fabrics != baseline.fabrics;
    });
}

} // namespace

std::vector<Swing> costSwings(const Outcome &outcome, const Scenario &baseline)
{
    const Scenario &design = outcome.design.scenario;
    const auto isAssumption = [](const std::string &path, const Member &member) {
        const Member &part = *findMember(Scenario::describe(), split(path, '.').front());
        return !(member.changesSchedule && part.changesSchedule) && part.key != "generator" && part.key != "search";
    };
    std::vector<Swing> swings;
    for (const std::string &path : outcome.cost.total ? pathsOfNumbers(design, isAssumption) : Names()) {
        const auto change = [&](double factor) {
            const auto total =
                costOf(scaled(design, path, factor), scaled(baseline, path, factor), outcome.metrics.use).total;
            return (total.value_or(*outcome.cost.total) - *outcome.cost.total).amount();
        };
        if (const double higher = change(1 + tornadoStep); higher != 0)
            swings.push_back({path, change(1 - tornadoStep), higher});
    }
    return widestFirst(std::move(swings), 1);
}

Result<std::vector<Swing>> waitSwings(TrialRunner &runner, const Scenario &design, const Situation &situation,
                                      const Progress &progress)
{
    std::vector<Swing> swings(1);
    for (const std::string &path : waitAssumptions(design, runner.baseline()))
        swings.push_back({path});
    // Each swing's higher and lower, and then the design as it is. More demand takes longest, so it begins first.
    std::vector<double> waits(2 * swings.size() + 1);
    const auto runOne = [&](std::size_t index, const Progress &own) {
        const double factor = index % 2 == 0 ? 1 + tornadoStep : 1 - tornadoStep;
        Situation varied = situation;
        for (double &load : varied.loads)
            load *= index < 2 ? factor : 1;
        const bool variesField = index >= 2 && index / 2 < swings.size();
        return evaluateWaits(runner, variesField ? scaled(design, swings[index / 2].path, factor) : design, varied,
                             own.stop)
            .map([&](const Evaluation &evaluation) { waits[index] = estimateOf(evaluation.waits).mean; });
    };
    return forEachInParallel(waits.size(), runOne, progress, runner.threads()).map([&] {
        for (std::size_t index = 0; index < swings.size(); ++index) {
            swings[index].whenHigher = waits[2 * index] - waits.back();
            swings[index].whenLower = waits[2 * index + 1] - waits.back();
        }
        return widestFirst(std::move(swings), 1);
    });
}

} // namespace corehour
