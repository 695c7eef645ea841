#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/cli/study_output.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/scenario/plan/problems.h"
#include "models/sections/advice/advice_sections.h"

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

QJsonObject toJson(const SearchPoint &point, const SearchResult &result, const Scenario &baseline)
{
    QJsonObject nodes;
    for (std::size_t index = 0; index < point.mix.size(); ++index) {
        const Offer &offer = result.offers[index];
        if (const QString id = toQString(offer.groupId); point.mix[index] > 0 && !offer.isSwitchOff)
            nodes.insert(id, nodes.value(id).toInt() + point.mix[index] * offer.packSize);
    }
    QJsonObject object{{"name", toQString(mixName(point.mix, result, baseline))},
                       {"nodes", nodes},
                       {"purchase_cost", point.price.amount()},
                       {"confirmed", true}};
    addEvaluation(object, point.evaluation);
    if (result.goal == SearchGoal::LeastCost)
        object.insert("total_cost", orNull(point.wholeLifeCost));
    return object;
}

void printSearchJson(const SearchResult &result, const Scenario &baseline)
{
    QJsonArray points;
    for (const SearchPoint &point : result.points)
        points.append(toJson(point, result, baseline));
    QJsonObject best = toJson(result.bestPoint(), result, baseline);
    best.insert("mean_wait_s", result.bestOnHistory.wait(WaitMeasure::Mean));
    QJsonArray purchases;
    for (const DatedPurchase &purchase : result.purchases) {
        const Offer &offer = result.offers[purchase.offer];
        const NodeGroup &group = offer.newGroup ? *offer.newGroup : *findById(baseline.groups, offer.groupId);
        purchases.append(QJsonObject{{"date", toQString(formatDate(offer.date))},
                                     {"group", toQString(offer.groupId)},
                                     {"partitions", jsonTexts(group.partitions)},
                                     {"nodes", purchase.nodes},
                                     {"price", purchase.price.amount()}});
    }
    best.insert("purchases", purchases);
    QJsonArray retirements;
    for (std::size_t index = 0; index < result.offers.size(); ++index) {
        if (const Offer &offer = result.offers[index]; offer.isSwitchOff && result.bestPoint().mix[index] > 0)
            retirements.append(
                QJsonObject{{"date", toQString(formatDate(offer.date))}, {"group", toQString(offer.groupId)}});
    }
    best.insert("retirements", retirements);
    Names advice = searchAdvice(result, baseline);
    advice.erase(advice.begin());
    printJson(
        {{"best", best},
         {"cheapest_within_target",
          result.cheapestWithinTarget ? points[static_cast<qsizetype>(*result.cheapestWithinTarget)] : QJsonValue()},
         {"advice", jsonTexts(advice)},
         {"limits", jsonTexts(searchLimits(result, baseline))},
         {"mixes", points},
         {"simulations", qint64{result.simulations}},
         {"simulated_jobs", qint64{result.simulatedJobs}}});
}

Status addBest(const std::string &path, const SearchResult &result, const Scenario &baseline)
{
    const SearchPoint &best = result.bestPoint();
    return changeProject(path, [&](Project &project) {
        if (!best.changes.empty())
            printWarning(userText("The best mix is the option “{}”.",
                                  addOptionMaking(project.plan, mixName(best.mix, result, baseline), best.changes)));
        return Status();
    });
}

Status searchMixes(const SearchArguments &arguments)
{
    const auto keepBrief = [&arguments](Project &project) { return setBrief(project.plan, arguments); };
    const bool changesBrief = !(arguments.budget + arguments.goal + arguments.candidates).empty();
    auto results = (changesBrief ? changeProject(arguments.project, keepBrief) : Status()).and_then([&] {
        return resultsOfFile(arguments.project);
    });
    if (!results)
        return failureOf(results);
    Project &project = results->project;
    project.plan.baseline.search.isExhaustive |= arguments.exhaustive;

    const auto search = [&](const Progress &progress) {
        return searchProject(project, Effort::Replicas, progress).map([&results](SearchResult found) {
            results->search = std::move(found);
        });
    };
    return keepingTrials(arguments.project, project, search).and_then([&] {
        if (arguments.json)
            printSearchJson(*results->search, project.plan.baseline);
        else
            printSections(sectionsOf({SectionId::Search}, {*results}));
        return arguments.addsOption ? addBest(arguments.project, *results->search, project.plan.baseline) : Status();
    });
}

} // namespace

Command searchCommand()
{
    const auto given = std::make_shared<SearchArguments>();
    return {
        .name = "search",
        .summary = "Find what to buy for a budget, and when",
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
                      {"--exhaustive", "", "Run every affordable mix, bought as soon as it can be", &given->exhaustive},
                      {"--add-option", "", "Add the best mix to the project's options", &given->addsOption},
                      jsonFlag(given->json)},
        .run = [given] { return searchMixes(*given); }};
}

} // namespace corehour::cli
