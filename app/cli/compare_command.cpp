#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/cli/study_output.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/project/qt_text.h"
#include "models/study/recommendation.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

struct CompareArguments : ProjectArguments {
    /// Leaves out the replicas, unless the project holds them.
    bool quick = false;
};

QJsonObject toJson(const Outcome &outcome)
{
    const Metrics &metrics = outcome.metrics;
    const auto wait = [&metrics](double WaitSummary::*figure) {
        return metrics.waits ? QJsonValue(*metrics.waits.*figure) : QJsonValue();
    };
    return {{"id", toQString(outcome.design.id)},
            {"name", toQString(outcome.design.name)},
            {"unrunnable_jobs", qint64{metrics.unrunnable().jobs}},
            {"jobs_per_day", metrics.use.jobsPerDay},
            {"core_hours_per_day", metrics.use.coreHoursPerDay},
            {"gpu_hours_per_day",
             metrics.use.areGpusUnrecorded && outcome.totals.gpus > 0 ? QJsonValue() : metrics.use.gpuHoursPerDay},
            {"utilisation", outcome.utilisation},
            {"mean_wait_s", wait(&WaitSummary::mean)},
            {"median_wait_s", wait(&WaitSummary::median)},
            {"p95_wait_s", wait(&WaitSummary::percentile95)},
            {"work_weighted_wait_s", wait(&WaitSummary::workWeighted)},
            {"wait_change_s", metrics.waitChange ? QJsonValue(metrics.waitChange->mean) : QJsonValue()},
            {"wait_change_margin_s", metrics.waitChange ? orNull(metrics.waitChange->margin) : QJsonValue()},
            {"purchase_cost", orNull(outcome.cost.purchase)},
            {"kwh_per_year", orNull(outcome.cost.kwhPerYear)},
            {"energy_cost_per_year", orNull(outcome.cost.energyPerYear)},
            {"total_cost", orNull(outcome.cost.total)},
            {"cost_per_core_hour", orNull(outcome.cost.perCoreHour)}};
}

void addReplicas(QJsonObject &option, const Results &results, std::size_t index)
{
    const PlanEvaluation &evaluation = *results.evaluation;
    addEvaluation(option, evaluation.options[index]);
    addEstimate(option, "replica_wait_change", "_s", evaluation.waitChangeOf(index));
    addEstimate(option, "sustainable_load_gain", "", evaluation.loadGainOf(index));
    option.insert("replicas_won", results.recommendation.replicasWon[index]);
    option.insert("recommended", results.recommendation.winner == index);
    QJsonObject breaches;
    for (const auto &[key, growth] :
         {std::pair("low", Growth::Low), {"middle", Growth::Middle}, {"high", Growth::High}})
        breaches.insert(QLatin1String(key), orNull(evaluation.options[index].missedUnder(growth).breach().expected));
    option.insert("target_breached", breaches);
}

void printComparisonJson(const Results &results)
{
    const Comparison &comparison = results.comparison;
    QJsonArray options;
    for (const Outcome &outcome : comparison.options) {
        QJsonObject option = toJson(outcome);
        if (results.evaluation)
            addReplicas(option, results, options.size());
        options.append(option);
    }
    printJson(
        {{"jobs", qint64{comparison.jobs}}, {"scored_jobs", qint64{comparison.scoredJobs}}, {"options", options}});
}

Status compareOptions(const CompareArguments &arguments)
{
    const auto results = resultsOfFile(arguments.project, arguments.quick ? Effort::Replay : Effort::Replicas);
    if (!results || arguments.json)
        return results.map(printComparisonJson);
    return sectionsFor(*results, {outlineOf(View::CompareCommand)}).map(printSections);
}

} // namespace

Command compareCommand()
{
    const auto given = std::make_shared<CompareArguments>();
    return {.name = "compare",
            .summary = "Simulate what is missing or stale, and compare the options",
            .arguments = {projectFile(given->project), quickFlag(given->quick), jsonFlag(given->json)},
            .run = [given] { return compareOptions(*given); }};
}

} // namespace corehour::cli
