#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/analysis/replay/replay_details.h"
#include "models/project/qt_text.h"
#include "models/project/results.h"
#include "models/sections/replay/queue_tables.h"
#include "models/sections/replay/replay_sections.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

struct DetailsArguments : ProjectArguments {
    std::string option = "baseline";
    /// Empty for all.
    std::string job;
};

constexpr std::size_t rowsListed = 20;

QLatin1String keyOf(WaitCause cause)
{
    constexpr std::array<const char *, waitCauseCount> keys{"dependency", "limit",  "budget", "maintenance", "storage",
                                                            "gpus",       "memory", "cores",  "priority"};
    return QLatin1String(keys.at(indexOf(cause)));
}

QJsonObject toJson(const JobGroupFigures &figures, QJsonObject object = {})
{
    QJsonObject causes;
    for (const WaitCause cause : waitCauses)
        causes[keyOf(cause)] = figures.meanWait(cause);
    object["jobs"] = qint64{figures.jobs};
    object["mean_wait_s"] = figures.meanWait();
    object["mean_wait_by_cause_s"] = causes;
    object["core_hours"] = figures.coreHours;
    object["killed_core_hours"] = figures.lostCoreHours;
    return object;
}

QJsonArray toJson(const NamedFigures &groups)
{
    QJsonArray array;
    for (const auto &[name, figures] : groups)
        array.append(toJson(figures, {{"name", toQString(name)}}));
    return array;
}

QJsonObject toJson(const PromiseTally &tally, QJsonObject object = {})
{
    object["jobs"] = qint64{tally.jobs};
    object["kept"] = qint64{tally.kept};
    object["kept_counting_every_cause"] = qint64{tally.keptOutright};
    return object;
}

QJsonArray monthsAsJson(const OptionQueue &option)
{
    QJsonArray array;
    for (const MonthlyUse &month : option.figures.months) {
        for (std::size_t type = 0; type < month.types.size(); ++type) {
            const TypeMonth &use = month.types[type];
            if (use.cores)
                array.append(QJsonObject{{"month", toQString(monthName(month))},
                                         {"node_type", toQString(nameOf(option.scenario.nodeTypes[type]))},
                                         {"core_utilisation", *use.cores},
                                         {"gpu_utilisation", orNull(use.gpus)},
                                         {"jobs", qint64{use.jobs}},
                                         {"mean_wait_s", orNull(use.meanWait())}});
        }
    }
    return array;
}

QJsonArray holdersAsJson(const ReplayDetails &details)
{
    QJsonArray array;
    for (const auto &[index, name, use] : details.holders) {
        const Allocation &allocation = details.replay->scenario.allocations[index];
        array.append(QJsonObject{{"budget", toQString(nameOf(allocation))},
                                 {"holder", toQString(name)},
                                 {"granted_per_year", orNull(use.grantedPerYear)},
                                 {"charged_per_year", use.chargedPerYear},
                                 {"paid_per_year", incomePerYear(allocation, use)}});
    }
    return array;
}

QJsonArray promisesAsJson(const OptionQueue &option)
{
    QJsonArray array;
    for (std::size_t index = 0; index < option.figures.promises.size(); ++index) {
        const Partition &partition = option.scenario.partitions[index];
        if (partition.promisedStart)
            array.append(toJson(option.figures.promises[index], {{"partition", toQString(nameOf(partition))},
                                                                 {"promised_s", qint64{*partition.promisedStart}}}));
    }
    return array;
}

QJsonArray ownersAsJson(std::span<const OwnerFigures> owners)
{
    const auto hours = [](const ResourceHours &each) {
        return QJsonObject{{"core_hours", each.cores}, {"gpu_hours", each.gpus}};
    };
    QJsonArray array;
    for (const OwnerFigures &owner : owners)
        array.append(QJsonObject{{"account", toQString(owner.account)},
                                 {"bought", hours(owner.bought)},
                                 {"received", hours(owner.received)},
                                 {"scavenged", hours(owner.scavenged)},
                                 {"preempted", hours(owner.preempted)},
                                 {"promise", toJson(owner.promise)}});
    return array;
}

void printDetailsJson(const ReplayDetails &details)
{
    const QueueFigures &figures = details.figures;
    const OptionQueue queue{{}, details.replay->scenario, figures};
    printJson(toJson(figures.waits.all, {{"node_types", toJson(figures.waits.namedNodeTypes(details.replay->scenario))},
                                         {"accounts", toJson(accountsOf(figures))},
                                         {"months", monthsAsJson(queue)},
                                         {"budgets", holdersAsJson(details)},
                                         {"promises", promisesAsJson(queue)},
                                         {"owners", ownersAsJson(figures.owners)},
                                         {"node_failures", qint64{figures.losses.nodeFailures}},
                                         {"core_hours_lost_to_failures", figures.losses.byFailures.coreHours},
                                         {"core_hours_lost_to_preemption", figures.losses.byPreemption.coreHours}}));
}

QJsonObject jobAsJson(const ReplayDetails &details, JobIndex job)
{
    const Schedule &schedule = *details.replay->schedule;
    QJsonObject causes;
    for (const WaitPart &part : waitPartsOf(schedule, job))
        causes[keyOf(part.cause)] = qint64{part.time};
    return {{"job", toQString(details.replay->workload->label(job))},
            {"wait_s", details.waits[job] ? QJsonValue(qint64{*details.waits[job]}) : QJsonValue()},
            {"wait_by_cause_s", causes},
            {"outcome", toQString(explain(schedule.fates[job]))},
            {"story", toQString(storyOf(details, job))}};
}

/// Slurm reuses numbers, so an id may name several jobs.
Status printJobs(const ReplayDetails &details, const DetailsArguments &arguments)
{
    const Workload &workload = *details.replay->workload;
    QJsonArray found;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (workload.label(job) == arguments.job)
            found.append(jobAsJson(details, job));
    }
    if (found.isEmpty())
        return fail(userText("No job “{}” was replayed. Name a task of an array as in 17_3.", arguments.job));
    if (arguments.json) {
        printJson({{"jobs", found}});
        return {};
    }
    for (const auto &job : std::as_const(found))
        printLine(job.toObject().value("story").toString().toStdString());
    return {};
}

Status showDetails(const DetailsArguments &arguments)
{
    const auto option = openProject(arguments.project).and_then([&](const Project &project) {
        return findOption(project.plan, arguments.option);
    });
    if (!option)
        return failureOf(option);
    const auto results = resultsOfFile(arguments.project).and_then([&option](const Results &replayed) {
        return withExtras(replayed, {{Extra::Details}, replayed.comparison.placeOf(*option), true});
    });
    if (!results)
        return failureOf(results);
    const auto &[place, details] = *results->details.begin();
    if (!arguments.job.empty())
        return printJobs(*details, arguments);
    if (arguments.json)
        printDetailsJson(*details);
    else
        printSections(sectionsOf(outlineOf(View::DetailsCommand), {*results, place, rowsListed}));
    return {};
}

} // namespace

Command detailsCommand()
{
    const auto given = std::make_shared<DetailsArguments>();
    return {.name = "details",
            .summary = "Say why a design's jobs wait, and what they use and pay",
            .arguments = {projectFile(given->project),
                          optionChoice(given->option),
                          {"--job", "ID", "Tell the story of one job, such as 17 or 17_3", &given->job},
                          jsonFlag(given->json)},
            .run = [given] { return showDetails(*given); }};
}

} // namespace corehour::cli
