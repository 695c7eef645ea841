#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/cli/study_output.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/core/field_text.h"
#include "models/project/qt_text.h"
#include "models/project/sweep.h"
#include "models/sections/advice/advice_sections.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

struct SweepArguments : ProjectArguments {
    std::string option = "baseline";
    /// Each as PATH=VALUES.
    Names axes;
    bool needsLoad = false;
};

struct TornadoArguments : ProjectArguments {
    std::string option = "baseline";
    bool costOnly = false;
};

QJsonObject toJson(const Sweep &sweep)
{
    QJsonArray points;
    for (const SweepPoint &point : sweep.points) {
        QJsonObject values;
        for (std::size_t index = 0; index < point.places.size(); ++index) {
            const SweepAxis &axis = sweep.order.axes[index];
            const Value &value = axis.values[point.places[index]];
            values.insert(toQString(axis.path),
                          numberIn(value) ? orNull(numberIn(value)) : QJsonValue(toQString(exactText(value))));
        }
        QJsonObject object{
            {"values", values}, {"purchase_cost", orNull(point.purchase)}, {"total_cost", orNull(point.total)}};
        addEvaluation(object, point.evaluation);
        points.append(object);
    }
    return {{"points", points}};
}

QJsonArray toJson(std::span<const Swing> swings, const Scenario &design)
{
    QJsonArray array;
    for (const Swing &swing : swings)
        array.append(QJsonObject{{"assumption", toQString(assumptionName(swing, design))},
                                 {"lower", swing.whenLower},
                                 {"higher", swing.whenHigher}});
    return array;
}

Status sweepFields(const SweepArguments &arguments)
{
    const auto order = openProject(arguments.project).and_then([&](const Project &project) {
        return parseSweepOrder(project.plan, arguments.option, arguments.axes, arguments.needsLoad);
    });
    return order.and_then([&](const SweepOrder &) { return resultsOfFile(arguments.project); })
        .and_then([&](const Results &results) {
            return keepingTrials(arguments.project, results.project, [&](const Progress &progress) {
                return runSweep(results.project, *order, progress).map([&](const Sweep &sweep) {
                    const Results swept{.project = results.project, .sweeps = {sweep}};
                    if (arguments.json)
                        printJson(toJson(sweep));
                    else
                        printSections(sectionsOf({SectionId::Sweep}, {swept}));
                });
            });
        });
}

Status printTornado(const TornadoArguments &arguments)
{
    const auto results = resultsOfFile(arguments.project);
    const auto id =
        results.and_then([&](const Results &opened) { return findOption(opened.project.plan, arguments.option); });
    if (!id)
        return failureOf(id);
    const std::size_t place = results->comparison.placeOf(*id);
    ExtraOrder order{{Extra::CostSwings, Extra::WaitSwings}, place, true};
    if (arguments.costOnly)
        order.extras.erase(Extra::WaitSwings);
    return keepingTrials(arguments.project, results->project, [&](const Progress &progress) {
        return withExtras(*results, order, progress).map([&](Results full) {
            const Scenario &design = full.comparison.options[place].design.scenario;
            if (arguments.json)
                printJson({{"total_cost", toJson(full.costSwings[place], design)},
                           {"wait_s", toJson(full.waitSwings[place], design)}});
            else
                printSections(sectionsOf(outlineOf(View::TornadoCommand), {full, place}));
        });
    });
}

} // namespace

Command sweepCommand()
{
    const auto given = std::make_shared<SweepArguments>();
    return {.name = "sweep",
            .summary = "Show wait and cost over a range of one or two fields",
            .examples = {"site.corehour --vary groups.gpu.count=0..16"},
            .arguments = {projectFile(given->project),
                          optionChoice(given->option),
                          {"--vary", "PATH=VALUES", "A field, with a range such as 0..16 or a list such as 1.2,1.5",
                           &given->axes, Presence::Required},
                          {"--load", "", "Find each point's sustainable load too", &given->needsLoad},
                          jsonFlag(given->json)},
            .run = [given] { return sweepFields(*given); }};
}

Command tornadoCommand()
{
    const auto given = std::make_shared<TornadoArguments>();
    return {.name = "tornado",
            .summary = "Show which assumptions move cost and wait the most",
            .arguments = {projectFile(given->project),
                          optionChoice(given->option),
                          {"--cost-only", "", "Leave out the wait, which needs replicas", &given->costOnly},
                          jsonFlag(given->json)},
            .run = [given] { return printTornado(*given); }};
}

} // namespace corehour::cli
