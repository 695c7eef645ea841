#include "app/cli/commands.h"

#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/project/approve.h"
#include "models/project/qt_text.h"
#include "models/scenario/plan/problems.h"
#include "models/sections/sections.h"

#include <QDate>
#include <QJsonArray>

namespace corehour::cli {
namespace {

struct ApproveArguments {
    std::string project;
    std::string option;
};

Status approveOption(const ApproveArguments &arguments)
{
    const auto results = resultsOfFile(arguments.project, Effort::Replicas);
    if (!results)
        return failureOf(results);
    if (!results->evaluation)
        return fail(userText("A forecast needs the full study, and demand.replicas is zero."));
    const std::string recommended = results->comparison.options[results->recommendation.winner].design.id;
    return findOption(results->project.plan, arguments.option.empty() ? recommended : arguments.option)
        .and_then([&](const std::string &id) {
            const QDate today = QDate::currentDate();
            return changeProject(arguments.project, [&](Project &project) {
                project.plan.approval =
                    approvalOf(*results, results->comparison.placeOf(id), {today.year(), today.month(), today.day()});
                printLine(userText("“{}” is approved, and its forecast is kept.", project.plan.approval->optionName));
                return Status();
            });
        });
}

void printFollowUpJson(const ForecastCheck &check, const Plan &plan)
{
    constexpr std::array causes{"demand", "hardware", "model"};
    const auto objectOf = [&](const CheckedMonth &month) {
        QJsonObject miss;
        for (std::size_t cause = 0; cause < causes.size(); ++cause)
            miss.insert(QLatin1String(causes.at(cause)), month.miss.at(cause));
        const auto cause = month.mainCause(waitTargetOf(plan.approval->pools[month.pool], plan.baseline.demand));
        return QJsonObject{{"from", toQString(formatDate(month.month))},
                           {"jobs", qint64{month.jobs}},
                           {"forecast_demand", month.forecastDemand},
                           {"demand", month.demand},
                           {"forecast_wait_s", month.forecastWait},
                           {"wait_s", month.wait},
                           {"miss_s", miss},
                           {"main_cause", cause ? causes.at(static_cast<std::size_t>(*cause)) : QJsonValue()}};
    };
    QJsonArray pools;
    for (const CheckedMonth &mean : check.pools) {
        QJsonArray months;
        for (const CheckedMonth &month : std::ranges::equal_range(check.months, mean.pool, {}, &CheckedMonth::pool))
            months.append(objectOf(month));
        QJsonObject pool = objectOf(mean);
        pool.insert("id", toQString(plan.approval->pools[mean.pool].id));
        pool.insert("months", months);
        pools.append(pool);
    }
    printJson({{"approved", toQString(plan.approval->optionName)}, {"pools", pools}});
}

Status followUp(const ProjectArguments &arguments)
{
    return openProject(arguments.project)
        .and_then([](const Project &project) -> Result<Results> {
            if (!project.plan.approval || !project.workload.jobs)
                return fail(userText("No plan has been approved yet."));
            return checkRunnable(std::vector{resolve(project.plan, baselineId)}).and_then([&project] {
                return withExtras({project}, {.extras = {Extra::ForecastCheck}, .isRequired = true},
                                  terminalProgress());
            });
        })
        .map([&arguments](const Results &results) {
            if (arguments.json)
                printFollowUpJson(*results.forecastCheck, results.project.plan);
            else
                printSections(sectionsOf({SectionId::FollowUp}, {results}));
        });
}

} // namespace

Command approveCommand()
{
    const auto given = std::make_shared<ApproveArguments>();
    return {.name = "approve",
            .summary = "Keep a design's forecast, to hold later histories against",
            .arguments = {projectFile(given->project),
                          {"--option", "ID", "The design, by its id or name, if it is not the recommended one",
                           &given->option}},
            .run = [given] { return approveOption(*given); }};
}

Command followUpCommand()
{
    const auto given = std::make_shared<ProjectArguments>();
    return {.name = "follow-up",
            .summary = "Hold the approved forecast against what was recorded since",
            .arguments = {projectFile(given->project), jsonFlag(given->json)},
            .run = [given] { return followUp(*given); }};
}

} // namespace corehour::cli
