#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/project_access.h"
#include "models/analysis/comparison_tables.h"
#include "models/analysis/findings.h"
#include "models/project/qt_text.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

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

void printAsJson(const Comparison &comparison)
{
    QJsonArray options;
    for (const Outcome &outcome : comparison.options)
        options.append(toJson(outcome));
    printJson(
        {{"jobs", qint64{comparison.jobs}}, {"scored_jobs", qint64{comparison.scoredJobs}}, {"options", options}});
}

void printAsText(const Comparison &comparison)
{
    for (const TextTable &table :
         {summaryTable(comparison), unfinishedTable(comparison), utilisationTable(comparison)}) {
        if (!table.rows.empty()) {
            printTable(table);
            printLine();
        }
    }
    printLine(scopeOf(comparison));
}

} // namespace

Status compareOptions(const ProjectArguments &arguments)
{
    return compareProject(arguments.project).map([&arguments](const ComparedProject &compared) {
        (arguments.json ? printAsJson : printAsText)(compared.comparison);
    });
}

} // namespace corehour::cli
