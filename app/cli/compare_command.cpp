#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/cli/study_output.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/analysis/comparison_tables.h"
#include "models/analysis/findings.h"
#include "models/analysis/gainer_tables.h"
#include "models/analysis/study/assessment_text.h"
#include "models/analysis/study/recommendation.h"
#include "models/project/qt_text.h"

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
            {"gpu_hours_per_day", metrics.use.gpuHoursPerDay},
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

void addAssessment(QJsonObject &option, const Comparison &comparison, std::size_t index, const Recommendation &choice)
{
    const Assessment &assessment = *comparison.assessment;
    const OptionAssessment &own = assessment.options[index];
    addAppraisal(option, own.appraisal);
    addEstimate(option, "replica_wait_change", "_s",
                differenceOf(own.appraisal.waits, assessment.options.front().appraisal.waits));
    addEstimate(option, "sustainable_load_gain", "", loadGainOf(comparison, index));
    option.insert("replicas_won", choice.replicasWon[index]);
    option.insert("recommended", choice.winner == index);

    QJsonObject breaches;
    for (const auto &[key, growth] :
         {std::pair("low", Growth::Low), {"middle", Growth::Middle}, {"high", Growth::High}}) {
        const auto date = findBreach(own.stages, growth, comparison.baseline().design.scenario).expected;
        breaches.insert(QLatin1String(key), orNull(date));
    }
    option.insert("target_breached", breaches);
}

void printComparisonJson(const Comparison &comparison)
{
    const auto choice = comparison.assessment ? std::optional(recommend(comparison)) : std::nullopt;
    QJsonArray options;
    for (const Outcome &outcome : comparison.options) {
        QJsonObject option = toJson(outcome);
        if (choice)
            addAssessment(option, comparison, options.size(), *choice);
        options.append(option);
    }
    printJson(
        {{"jobs", qint64{comparison.jobs}}, {"scored_jobs", qint64{comparison.scoredJobs}}, {"options", options}});
}

void printComparisonText(const Comparison &comparison)
{
    if (comparison.assessment) {
        printAdvice(adviceOn(comparison));
        printTables({assessmentTable(comparison), breachTable(comparison), priceFlipTable(comparison)});
        printLine(assessmentBasis(comparison));
        printLine();
    }
    printTables({unfinishedTable(comparison), summaryTable(comparison), utilisationTable(comparison),
                 classGainTable(comparison), accountGainTable(comparison)});
    const Names findings = findingsOf(comparison);
    for (std::size_t index = 0; index < findings.size(); ++index)
        printLine(userText("{}: {}", comparison.options[index].design.name, findings[index]));
    printLine(scopeOf(comparison));
}

Status compareOptions(const CompareArguments &arguments)
{
    return compareProject(arguments.project, arguments.quick ? Effort::Replay : Effort::Replicas)
        .map([&arguments](const ComparedProject &compared) {
            (arguments.json ? printComparisonJson : printComparisonText)(compared.comparison);
        });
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
