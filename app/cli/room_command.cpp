#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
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

    QJsonArray limits;
    for (const LimitCheck &check : outcome.limits)
        limits.append(roomJson(check));
    const YearlyFootprint &footprint = outcome.footprint;
    return {{"id", toQString(outcome.design.id)},
            {"name", toQString(outcome.design.name)},
            {"verdict", keyOf(overallVerdict(outcome.limits))},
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

Status showRoom(const ProjectArguments &arguments)
{
    return openProject(arguments.project)
        .and_then([](const Project &project) { return estimateProject(project, resolveAll(project.plan)); })
        .map([&arguments](const Results &results) {
            if (arguments.json)
                printRoomJson(results.comparison);
            else
                printSections(sectionsOf(outlineOf(View::RoomCommand), {results}, Designs::Each));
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
