#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/project/qt_text.h"
#include "models/scenario/plan/problems.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

struct StorageArguments : ProjectArguments {
    /// Projects from the tiers' own figures, with no simulation.
    bool withoutJobs = false;
};

QJsonObject storageJson(const TierForecast &forecast)
{
    const TierOutlook &outlook = forecast.outlook;
    const ledger::Flows &flows = outlook.flows;
    return {{"id", toQString(forecast.tier.id)},
            {"name", toQString(nameOf(forecast.tier))},
            {"capacity_tb", forecast.tier.capacityTb},
            {"first_day", toQString(formatDate(outlook.firstDay))},
            {"start_known", outlook.isStartKnown},
            {"start_tb", outlook.midnights.front().afterSweepTb},
            {"end_tb", outlook.midnights.back().afterSweepTb},
            {"peak_tb", outlook.peak.tb},
            {"peak_files", outlook.peak.files},
            {"fills_on", orNull(outlook.fillsOn)},
            {"fills_on_low_growth", orNull(forecast.fillsUnderLowGrowth)},
            {"fills_on_high_growth", orNull(forecast.fillsUnderHighGrowth)},
            {"written_tb", flows.writtenTb},
            {"migrated_in_tb", flows.migratedInTb},
            {"deleted_tb", flows.deletedTb},
            {"purged_tb", flows.purgedTb},
            {"migrated_out_tb", flows.migratedOutTb},
            {"swept_files", flows.sweptFiles},
            {"restaged_tb", flows.misses.restagedTb},
            {"rerun_tb", flows.misses.rerunTb},
            {"rerun_core_hours", flows.misses.rerunCoreHours},
            {"bandwidth_load", orNull(forecast.load)},
            {"holders_over_quota", orNull<qint64>(forecast.holdersOverQuota)}};
}

QJsonObject storageJson(const PurgeChoice &choice)
{
    return {{"age_days", choice.ageDays},
            {"needed_tb", choice.neededTb},
            {"cost", orNull(choice.cost)},
            {"extra_cost", orNull(choice.extraCost)},
            {"fills_on", orNull(choice.fillsOn)},
            {"swept_tb_per_year", choice.sweptTbPerYear},
            {"missed_tb_per_year", choice.missedTbPerYear},
            {"rerun_core_hours_per_year", choice.rerunCoreHoursPerYear}};
}

template <typename Item>
QJsonArray storageJson(const std::vector<Item> &items)
{
    QJsonArray array;
    for (const Item &item : items)
        array.append(storageJson(item));
    return array;
}

void printStorageJson(const Results &results)
{
    const StorageForecast &forecast = results.storage;
    QJsonArray options;
    for (const Outcome &outcome : results.comparison.options)
        options.append(QJsonObject{{"name", toQString(outcome.design.name)},
                                   {"tiers", storageJson(forecast.designs[options.size()].tiers)}});
    QJsonArray studies;
    for (const PurgeStudy &study : forecast.purgeStudies)
        studies.append(
            QJsonObject{{"tier", toQString(study.tier.id)},
                        {"recommended", study.recommended() ? storageJson(*study.recommended()) : QJsonValue()},
                        {"ages", storageJson(study.choices)}});
    printJson({{"options", options}, {"purge_studies", studies}});
}

/// Only a problem with the storage stands in the way, so a project needs no nodes for this.
Result<Results> withoutJobs(const Project &project, const std::vector<Design> &designs)
{
    for (const Problem &problem : findProblems(designs)) {
        if (problem.severity == Severity::Blocking && problem.path.starts_with("storage"))
            return fail(userText("{}: {}", placeOf(problem, designs), problem.text));
    }
    Results results{project};
    for (const Design &design : designs)
        results.comparison.options.push_back({design});
    return results;
}

Status projectStorage(const StorageArguments &arguments)
{
    const auto project = openProject(arguments.project);
    if (!project)
        return failureOf(project);
    const std::vector<Design> designs = resolveAll(project->plan);
    const bool needsReplay =
        !arguments.withoutJobs && hasJobs(*project) && std::ranges::any_of(designs, usesStorage, &Design::scenario);
    return (needsReplay ? resultsOfFile(arguments.project) : withoutJobs(*project, designs))
        .and_then([](const Results &results) { return withExtras(results, {{Extra::Storage}}); })
        .map([&arguments](const Results &results) {
            if (arguments.json)
                printStorageJson(results);
            else
                printSections(sectionsOf({SectionId::Storage}, {results}));
        });
}

} // namespace

Command storageCommand()
{
    const auto given = std::make_shared<StorageArguments>();
    return {.name = "storage",
            .summary = "Project each tier's fullness, and compare purge ages",
            .arguments = {projectFile(given->project),
                          {"--without-jobs", "", "Go by fullness and growth alone, with no simulation",
                           &given->withoutJobs},
                          jsonFlag(given->json)},
            .run = [given] { return projectStorage(*given); }};
}

} // namespace corehour::cli
