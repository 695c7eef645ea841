#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/analysis/room/room_comparison.h"
#include "models/analysis/room/room_tables.h"
#include "models/project/qt_text.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

QLatin1String keyOf(Verdict verdict)
{
    constexpr std::array keys{"none", "pass", "unknown", "fail"};
    return QLatin1String(keys.at(static_cast<std::size_t>(verdict)));
}

QJsonObject roomJson(const LimitCheck &check)
{
    return {{"field", toQString(limitPath(check.limit))},
            {"verdict", keyOf(check.verdict())},
            {"needed", check.isLowerBound ? QJsonValue() : check.needed},
            {"needed_at_least", check.needed},
            {"allowed", orNull(check.allowed)},
            {"worst_from", toQString(formatDate(check.day))}};
}

QJsonObject roomJson(const Outcome &outcome)
{
    const std::vector<LimitCheck> checks = checkLimits(outcome.design.scenario);
    QJsonArray limits;
    for (const LimitCheck &check : checks)
        limits.append(roomJson(check));
    const YearlyFootprint footprint = yearlyFootprintOf(outcome);
    return {{"id", toQString(outcome.design.id)},
            {"name", toQString(outcome.design.name)},
            {"verdict", keyOf(overallVerdict(checks))},
            {"limits", limits},
            {"mean_kw", orNull(footprint.meanKw)},
            {"kwh_per_year", orNull(footprint.meterKwh)},
            {"operational_kg_per_year", orNull(footprint.operationalKg)},
            {"embodied_kg_per_year", orNull(footprint.embodiedKg)}};
}

void printRoomJson(const Comparison &comparison)
{
    QJsonArray options;
    for (const Outcome &outcome : comparison.options)
        options.append(roomJson(outcome));
    printJson({{"options", options}});
}

void printRoomText(const Comparison &comparison)
{
    printTable(roomVerdictTable(comparison));
    for (const std::string &finding : roomFindings(comparison)) {
        printLine();
        printLine(finding);
    }
    printLine();
    printTable(footprintTable(comparison));
    printLine(userText("Energy rests on the expected use (finance.expectedUse), not on a replay."));
    for (const Outcome &outcome : comparison.options) {
        printLine();
        printLine(outcome.design.name);
        printTable(rackTable(outcome.design.scenario));
    }
}

Status showRoom(const ProjectArguments &arguments)
{
    return openProject(arguments.project).and_then([&arguments](const Project &project) {
        const std::vector<Design> designs = resolveAll(project.plan);
        return checkRunnable(designs).map([&] {
            Comparison comparison;
            for (const Design &design : designs) {
                Outcome &outcome = comparison.options.emplace_back();
                outcome.design = design;
                outcome.cost = costOf(design.scenario, project.plan.baseline);
            }
            (arguments.json ? printRoomJson : printRoomText)(comparison);
        });
    });
}

} // namespace

Command roomCommand()
{
    const auto given = std::make_shared<ProjectArguments>();
    return {.name = "room",
            .summary = "Hold each design against the machine room's limits",
            .arguments = {projectFile(given->project), jsonFlag(given->json)},
            .run = [given] { return showRoom(*given); }};
}

} // namespace corehour::cli
