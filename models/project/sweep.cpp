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
#include "models/scenario/plan/problems.h"
#include "models/study/plan_evaluation.h"

#include <thread>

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

std::vector<std::size_t> placesOf(std::size_t point, const SweepOrder &order)
{
    const std::size_t inner = order.axes.back().values.size();
    return order.axes.size() == 1 ? std::vector{point} : std::vector{point / inner, point % inner};
}

tl::unexpected<Error> failureAt(std::size_t point, const SweepOrder &order, const Error &error)
{
    const SweepAxis &axis = order.axes.front();
    const Value &value = axis.values[placesOf(point, order).front()];
    return fail(
        userText("At {}: {}", displayValue(*memberAt(Scenario::describe(), axis.path), value), error.message()));
}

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

/// Keeps the replays of the options, as a point may be one of them.
Result<Project> withBaselineReplayed(const Project &project, const Progress &progress)
{
    if (isFullySimulated(project, std::vector{resolve(project.plan, baselineId)}))
        return project;
    Project alone = project;
    alone.plan.options.clear();
    return runProject(std::move(alone), progress).map([&project](Results results) {
        results.project.plan.options = project.plan.options;
        return std::move(results.project);
    });
}

Result<SweepPoint> measurePoint(TrialRunner &runner, std::span<const Design> designs, bool needsLoad,
                                const Progress &progress)
{
    const Scenario &design = designs.back().scenario;
    const Situation shown = situationToShow(runner, designs);
    const auto evaluation = needsLoad ? evaluate(
                                            runner, 1, [&design](std::size_t) { return design; }, shown, progress)
                                            .map([](std::vector<Evaluation> all) { return std::move(all.front()); })
                                      : evaluateWaits(runner, design, shown, progress.stop);
    if (!evaluation)
        return failureOf(evaluation);
    return runner.useOnHistory(design, progress.stop).map([&](const ClusterUse &use) {
        const Cost cost = costOf(design, runner.baseline(), use);
        return SweepPoint{{}, cost.purchase, cost.total, *evaluation};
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

Result<SweepOrder> parseSweepOrder(const Plan &plan, const std::string &option, const Names &axes, bool needsLoad)
{
    const auto id = findOption(plan, option);
    if (!id)
        return failureOf(id);
    SweepOrder order{.optionId = *id, .needsLoad = needsLoad};
    for (const std::string &typed : axes) {
        const std::size_t equals = typed.find('=');
        if (equals == std::string::npos)
            return fail(userText("“{}” is not PATH=VALUES, such as groups.gpu.count=0..16.", typed));
        const auto axis =
            parseSweepAxis(resolve(plan, *id).scenario, typed.substr(0, equals), typed.substr(equals + 1));
        if (!axis)
            return failureOf(axis);
        order.axes.push_back(*axis);
    }
    return order;
}

Result<std::vector<SweepOrder>> sweepsOfReport(const Plan &plan)
{
    std::vector<SweepOrder> orders;
    for (const ReportSweep &wanted : plan.baseline.report.sweeps) {
        const auto order = parseSweepOrder(plan, wanted.option.empty() ? baselineId : wanted.option,
                                           {wanted.field + '=' + wanted.values}, false);
        if (!order)
            return failureOfReportSweep(wanted.field, order.error());
        orders.push_back(*order);
    }
    return orders;
}

tl::unexpected<Error> failureOfReportSweep(const std::string &field, const Error &error)
{
    return fail(userText("The report's sweep of “{}” cannot be made. {}", field, error.cause));
}

Result<std::vector<Plan>> plansOfSweep(const Plan &plan, const SweepOrder &order)
{
    if (order.axes.empty() || order.axes.size() > 2
        || (order.axes.size() == 2 && order.axes[0].path == order.axes[1].path))
        return fail(userText("A sweep takes one field, or two different ones."));
    const std::size_t count = order.axes[0].values.size() * (order.axes.size() > 1 ? order.axes[1].values.size() : 1);
    if (count > mostSweepPoints)
        return fail(userText("This makes {} points; a sweep takes at most {}.",
                             formatCount(static_cast<std::int64_t>(count)), mostSweepPoints));
    std::vector<Plan> plans;
    plans.reserve(count);
    for (std::size_t point = 0; point < count; ++point) {
        auto own = planFor(plan, order, placesOf(point, order));
        if (const Status runs = own.and_then([](const Plan &made) { return checkRunnable(resolveAll(made)); }); !runs)
            return failureAt(point, order, runs.error());
        plans.push_back(std::move(*own));
    }
    return plans;
}

Result<SweepPoint> runSweepPoint(Project project, Plan point, bool needsLoad, TrialRunner &runner,
                                 const Progress &progress)
{
    const std::vector<Design> designs = resolveAll(point);
    if (point.baseline == runner.baseline())
        return measurePoint(runner, designs, needsLoad, progress);
    project.plan = std::move(point);
    return withBaselineReplayed(project, {progress.stop}).and_then([&](const Project &replayed) {
        TrialSetup setup = trialSetupFor(replayed, Effort::Replicas);
        setup.threads = runner.threads();
        TrialRunner own(std::move(setup));
        return measurePoint(own, designs, needsLoad, progress);
    });
}

Result<Sweep> runSweep(const Project &project, const SweepOrder &order, const Progress &progress)
{
    const auto replayed = plansOfSweep(project.plan, order).and_then([&](const auto &) {
        return withBaselineReplayed(project, {progress.stop});
    });
    // Again, as the replay may have learned from the history.
    const auto plans = replayed.and_then([&](const Project &own) { return plansOfSweep(own.plan, order); });
    if (!plans)
        return failureOf(plans);
    TrialSetup setup = trialSetupFor(*replayed, Effort::Replicas);
    setup.threads =
        divideRoundingUp(std::max(std::thread::hardware_concurrency(), 1U), static_cast<unsigned>(plans->size()));
    TrialRunner runner(std::move(setup));
    Sweep sweep{order, std::vector<SweepPoint>(plans->size())};
    const auto runOne = [&](std::size_t index, const Progress &own) -> Status {
        auto point = runSweepPoint(*replayed, (*plans)[index], order.needsLoad, runner, own);
        if (!point)
            return failureAt(index, order, point.error());
        point->places = placesOf(index, order);
        sweep.points[index] = std::move(*point);
        return {};
    };
    return forEachInParallel(plans->size(), runOne, progress).map([&sweep] { return std::move(sweep); });
}

} // namespace corehour
