#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/cli/study_output.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/core/field_text.h"
#include "models/project/qt_text.h"
#include "models/project/studies.h"
#include "models/project/sweep.h"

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

Result<SweepOrder> orderFrom(const SweepArguments &arguments, const Plan &plan)
{
    const auto id = findOption(plan, arguments.option);
    if (!id)
        return failureOf(id);
    SweepOrder order{.optionId = *id, .needsLoad = arguments.needsLoad};
    for (const std::string &typed : arguments.axes) {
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
        addAppraisal(object, point.appraisal);
        points.append(object);
    }
    return {{"points", points}};
}

QJsonArray toJson(std::span<const Swing> swings)
{
    QJsonArray array;
    for (const Swing &swing : swings)
        array.append(QJsonObject{
            {"assumption", toQString(swing.assumption)}, {"lower", swing.whenLower}, {"higher", swing.whenHigher}});
    return array;
}

Status sweepFields(const SweepArguments &arguments)
{
    const auto order = openProject(arguments.project).and_then([&](const Project &project) {
        return orderFrom(arguments, project.plan);
    });
    return order.and_then([&](const SweepOrder &) { return compareProject(arguments.project); })
        .and_then([&](const ComparedProject &compared) {
            return keepingTrials(arguments.project, compared.project, [&](const Progress &progress) {
                return runSweep(compared.project, *order, progress).map([&arguments](const Sweep &sweep) {
                    if (arguments.json)
                        printJson(toJson(sweep));
                    else
                        printTable(sweepTable(sweep));
                });
            });
        });
}

Status printTornado(const TornadoArguments &arguments)
{
    const auto compared = compareProject(arguments.project);
    const auto id = compared.and_then(
        [&](const ComparedProject &opened) { return findOption(opened.project.plan, arguments.option); });
    if (!id)
        return failureOf(id);
    const Project &project = compared->project;
    const std::vector<Swing> ofCost = costSwings(outcomeOf(compared->comparison, *id), project.plan.baseline);

    return keepingTrials(arguments.project, project, [&](const Progress &progress) {
        const auto ofWait = arguments.costOnly ? std::vector<Swing>() : waitSwingsIn(project, *id, progress);
        return ofWait.map([&](const std::vector<Swing> &swings) {
            if (arguments.json)
                printJson({{"total_cost", toJson(ofCost)}, {"wait_s", toJson(swings)}});
            else
                printTables({costSwingTable(ofCost, project.plan.baseline.study), waitSwingTable(swings)});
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
