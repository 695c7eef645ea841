#include "models/project/sweep.h"

#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/language.h"
#include "models/core/parallel.h"
#include "models/core/quantity_text.h"
#include "models/core/rounding.h"
#include "models/core/strings.h"
#include "models/project/results.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/study/plan_evaluation.h"

namespace corehour {

namespace {

constexpr int defaultSteps = 5;

Value valueNear(double number, const Member &member)
{
    if (member.type == MemberType::Integer)
        return std::int64_t{std::llround(number)};
    return member.type == MemberType::Amount ? Value(Money::fromAmount(number)) : Value(roundedToDigits(number, 6));
}

Result<std::vector<Value>> parseRange(const Member &member, std::string_view first, std::string_view rest)
{
    // The slash of a unit such as GB/s is part of the value.
    const std::size_t slash = rest.ends_with("/s") ? std::string_view::npos : rest.rfind('/');
    const auto steps =
        slash == std::string_view::npos ? defaultSteps : parseNumber<std::size_t>(trimmed(rest.substr(slash + 1)));
    if (steps < 2U || steps > mostSweepPoints)
        return fail(userText("A range takes from 2 to {} steps, as in 0..32/9.", mostSweepPoints));
    const auto from = parseValue(member, first);
    const auto to = from ? parseValue(member, rest.substr(0, slash)) : from;
    if (!to)
        return failureOf(to);
    if (!numberIn(*from) || !numberIn(*to))
        return fail(userText("Only numbers make a range. List the values instead."));

    std::vector<Value> values;
    values.reserve(*steps);
    for (std::size_t step = 0; step < *steps; ++step)
        values.push_back(valueNear(
            std::lerp(*numberIn(*from), *numberIn(*to), static_cast<double>(step) / static_cast<double>(*steps - 1)),
            member));
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

/// Whether the commas that stand between digits belong to numbers, as in 46,071 or the German 0,5.
bool keepsCommasInNumbers(std::string_view list, const Member &member)
{
    const bool takesFractions =
        member.type == MemberType::Real || member.notation == Notation::Duration || member.notation == Notation::Memory;
    return list.find(", ") != std::string_view::npos || member.type == MemberType::Amount
           || (takesFractions && currentLanguage().decimalMark == ",");
}

Names listedValues(std::string text, const Member &member)
{
    if (text.find(';') != std::string::npos)
        return splitList(text, ';');
    const bool keepsCommas = keepsCommasInNumbers(text, member);
    for (std::size_t at = text.find(','); at != std::string::npos; at = text.find(',', at + 1)) {
        if (!keepsCommas || at == 0 || !isDigit(text[at - 1]) || !isDigit(text[at + 1]))
            text[at] = ';';
    }
    return splitList(text, ';');
}

Result<std::vector<Value>> parseValues(const Member &member, std::string_view text)
{
    if (const std::size_t dots = text.find(".."); dots != std::string_view::npos)
        return parseRange(member, text.substr(0, dots), trimmed(text.substr(dots + 2)));
    std::vector<Value> values;
    for (const std::string &typed : listedValues(std::string(text), member)) {
        const auto value = parseValue(member, typed);
        if (!value)
            return failureOf(value);
        values.push_back(*value);
    }
    if (values.empty())
        return fail(userText("Give some values, as in 0, 8, 16 or 0..32."));
    return values;
}

/// The baseline, and as its only option the point.
Result<Plan> planFor(Plan plan, const SweepOrder &order, std::span<const std::size_t> places)
{
    std::erase_if(plan.options, [&order](const Option &option) { return option.id != order.optionId; });
    const std::string id = plan.options.empty() ? addOption(plan, userText("Sweep"), 0) : order.optionId;
    for (std::size_t index = 0; index < places.size(); ++index) {
        const SweepAxis &axis = order.axes[index];
        if (const Status set = setValue(plan, id, axis.path, axis.values[places[index]]); !set)
            return failureOf(set);
    }
    return plan;
}

/// The project keeps the replays that the next point may need.
Result<SweepPoint> runPoint(Project &project, std::vector<std::size_t> places, bool needsLoad, const Progress &progress)
{
    const auto results = runProject(project, partOf(progress, 0, 0.2));
    if (!results)
        return failureOf(results);
    project = results->project;
    const std::vector<Design> designs = resolveAll(project.plan);
    const Cost &cost = results->comparison.options.back().cost;
    TrialRunner runner(trialSetupFor(project, Effort::Replicas));
    const DesignSource design = [&designs](std::size_t) { return designs.back().scenario; };
    return (needsLoad ? evaluate : evaluateWaits)(runner, 1, design, situationToShow(runner, designs),
                                                  partOf(progress, 0.2, 1))
        .map([&](const std::vector<Evaluation> &evaluations) {
            return SweepPoint{std::move(places), cost.purchase, cost.total, evaluations.front()};
        });
}

} // namespace

Result<SweepAxis> parseSweepAxis(const Scenario &scenario, const std::string &path, std::string_view text)
{
    const auto at = locate(scenario, path);
    if (!at || at->item || !at->member->holdsValue())
        return fail(userText("There is no field “{}”.", path));
    const auto values = parseValues(*at->member, text);
    if (!values)
        return fail(userText("{}: {}", labelOfPath(scenario, path), values.error().cause));
    return SweepAxis{path, *values};
}

Result<Sweep> runSweep(Project project, const SweepOrder &order, const Progress &progress)
{
    if (order.axes.empty() || order.axes.size() > 2
        || (order.axes.size() == 2 && order.axes[0].path == order.axes[1].path))
        return fail(userText("A sweep takes one field, or two different ones."));
    const std::size_t inner = order.axes.size() > 1 ? order.axes[1].values.size() : 1;
    const std::size_t count = order.axes[0].values.size() * inner;
    if (count > mostSweepPoints)
        return fail(userText("This makes {} points; a sweep takes at most {}.",
                             formatCount(static_cast<std::int64_t>(count)), mostSweepPoints));

    const Plan plan = project.plan;
    Sweep sweep{order};
    for (std::size_t index = 0; index < count; ++index) {
        std::vector<std::size_t> places{index / inner, index % inner};
        places.resize(order.axes.size());
        const auto point = planFor(plan, order, places).and_then([&](Plan own) {
            project.plan = std::move(own);
            const double step = 1 / static_cast<double>(count);
            return runPoint(project, places, order.needsLoad,
                            partOf(progress, step * static_cast<double>(index), step * static_cast<double>(index + 1)));
        });
        if (progress.stopRequested())
            return cancelled();
        if (!point) {
            const SweepAxis &axis = order.axes.front();
            return fail(userText("At {}: {}",
                                 displayValue(*memberAt(Scenario::describe(), axis.path), axis.values[places[0]]),
                                 point.error().message()));
        }
        sweep.points.push_back(*point);
    }
    return sweep;
}

} // namespace corehour
