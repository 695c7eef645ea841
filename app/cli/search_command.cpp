#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/cli/study_output.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/analysis/study/search_text.h"
#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "models/project/studies.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/scenario/plan/problems.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

struct SearchArguments : ProjectArguments {
    /// These replace the brief's, in the project too. Empty ones leave it as it is.
    std::string budget;
    std::string goal;
    std::string candidates;

    bool exhaustive = false;
    bool addsOption = false;
};

Status setBrief(Plan &plan, const SearchArguments &arguments)
{
    for (const auto &[path, text] : {std::pair("search.budget", arguments.budget),
                                     {"search.goal", arguments.goal},
                                     {"search.candidates", arguments.candidates}}) {
        if (const Status set = text.empty() ? Status() : setTypedValue(plan, baselineId, path, text); !set)
            return fail(userText("{}: {}", labelOfPath(plan.baseline, path), set.error().cause));
    }
    return checkRunnable(resolveAll(plan))
        .and_then([&plan] { return MixSpace::make(plan.baseline); })
        .map([](const MixSpace &) {});
}

QJsonObject toJson(const SearchPoint &point)
{
    QJsonObject nodes;
    for (const Change &change : point.changes) {
        if (change.kind == ChangeKind::Adjust)
            nodes.insert(toQString(lastPathPart(parentPath(change.path))),
                         qint64{std::get<std::int64_t>(change.value)});
    }
    QJsonObject object{{"name", toQString(point.name)},
                       {"nodes", nodes},
                       {"purchase_cost", point.price.amount()},
                       {"confirmed", point.isConfirmed}};
    addAppraisal(object, point.appraisal);
    return object;
}

void printSearchJson(const SearchResult &result, const Scenario &baseline)
{
    QJsonArray points;
    for (const SearchPoint &point : result.points)
        points.append(toJson(point));
    QJsonObject best = toJson(result.points[*result.best]);
    best.insert("mean_wait_s", result.bestOnHistory.wait(WaitMeasure::Mean));
    printJson({{"best", best},
               {"advice", jsonTexts(adviceOn(result, baseline).paragraphs)},
               {"limits", jsonTexts(result.limits)},
               {"mixes", points},
               {"simulations", qint64{result.simulations}},
               {"simulated_jobs", qint64{result.simulatedJobs}}});
}

void printSearchText(const SearchResult &result, const Scenario &baseline)
{
    printAdvice(adviceOn(result, baseline));
    printTables({shortlistTable(result, baseline)});
    printLine(searchBasis(result, baseline));
}

Status addBest(const std::string &path, const SearchPoint &best)
{
    return changeProject(path, [&best](Project &project) {
        if (!best.changes.empty())
            printWarning(
                userText("The best mix is the option “{}”.", addOptionMaking(project.plan, best.name, best.changes)));
        return Status();
    });
}

Status searchMixes(const SearchArguments &arguments)
{
    const auto keepBrief = [&arguments](Project &project) { return setBrief(project.plan, arguments); };
    const bool changesBrief = !(arguments.budget + arguments.goal + arguments.candidates).empty();
    auto compared = (changesBrief ? changeProject(arguments.project, keepBrief) : Status()).and_then([&] {
        return compareProject(arguments.project);
    });
    if (!compared)
        return failureOf(compared);
    Project &project = compared->project;
    project.plan.baseline.search.isExhaustive |= arguments.exhaustive;

    SearchResult result;
    const auto search = [&](const Progress &progress) {
        return searchProject(project, Effort::Replicas, progress).map([&result](SearchResult found) {
            result = std::move(found);
        });
    };
    return keepingTrials(arguments.project, project, search).and_then([&] {
        (arguments.json ? printSearchJson : printSearchText)(result, project.plan.baseline);
        return arguments.addsOption ? addBest(arguments.project, result.points[*result.best]) : Status();
    });
}

} // namespace

Command searchCommand()
{
    const auto given = std::make_shared<SearchArguments>();
    return {.name = "search",
            .summary = "Find the best mix of nodes for a budget",
            .examples = {"site.corehour --budget 1500000 --add-option"},
            .arguments = {projectFile(given->project),
                          {"--budget", "AMOUNT",
                           "The most to spend. The project keeps this, as it does the goal and the candidates",
                           &given->budget},
                          {.name = "--goal",
                           .help = "The lowest wait, the most load, or the least cost that meets the wait target",
                           .target = &given->goal,
                           .choices = {"wait", "load", "cost"}},
                          {"--candidates", "ID,ID", "The node groups that may grow", &given->candidates},
                          {"--exhaustive", "", "Run every affordable mix on every replica", &given->exhaustive},
                          {"--add-option", "", "Add the best mix to the project's options", &given->addsOption},
                          jsonFlag(given->json)},
            .run = [given] { return searchMixes(*given); }};
}

} // namespace corehour::cli
