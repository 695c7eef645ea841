#include "models/analysis/comparison_tables.h"

#include "models/analysis/money/cost_comparison.h"
#include "models/analysis/option_columns.h"
#include "models/analysis/wording.h"
#include "models/core/quantity_text.h"

#include <functional>
#include <set>

namespace corehour {
namespace {

void addThroughput(OptionColumns &table)
{
    const auto perDay = [&table](std::string label, double ClusterUse::*figure) {
        table.row(std::move(label),
                  [figure](const Outcome &outcome) { return formatSignificant(outcome.metrics.use.*figure); });
    };
    table.section(userText("Throughput"));
    table.row(userText("Jobs that cannot run"),
              [](const Outcome &outcome) { return formatCount(outcome.metrics.unrunnable().jobs); });
    perDay(userText("Jobs finished a day"), &ClusterUse::jobsPerDay);
    perDay(userText("Core-hours a day"), &ClusterUse::coreHoursPerDay);
    if (table.any([](const Outcome &outcome) { return outcome.totals.gpus > 0; }))
        perDay(userText("GPU-hours a day"), &ClusterUse::gpuHoursPerDay);
    if (table.any([](const Outcome &outcome) { return outcome.metrics.use.killedCoreHoursPerDay > 0; }))
        perDay(userText("Core-hours killed a day"), &ClusterUse::killedCoreHoursPerDay);
    table.row(userText("Cores in use"), [](const Outcome &outcome) {
        return userText("{} of {}", formatPercent(outcome.utilisation), formatCount(outcome.totals.schedulableCores));
    });
}

void addWaits(OptionColumns &table, const Comparison &comparison)
{
    const std::optional<WaitSummary> &baseline = comparison.baseline().metrics.waits;
    if (!baseline)
        return;
    const auto wait = [&table](std::string label, double WaitSummary::*figure) {
        table.row(std::move(label),
                  [figure](const Outcome &outcome) { return formatRoughDuration(*outcome.metrics.waits.*figure); });
    };
    table.section(userText("Wait"));
    wait(userText("Mean"), &WaitSummary::mean);
    if (comparison.options.size() > 1) {
        table.row(userText("Change in the mean"), [](const Outcome &outcome) {
            return outcome.metrics.waitChange ? durationChangeText(*outcome.metrics.waitChange) : noFigure;
        });
    }
    wait(userText("Median"), &WaitSummary::median);
    wait(userText("95th percentile"), &WaitSummary::percentile95);
    wait(userText("Weighted by core-hours"), &WaitSummary::workWeighted);
    if (baseline->meanFromSubmission > baseline->mean)
        wait(userText("Mean with time held"), &WaitSummary::meanFromSubmission);
}

} // namespace

TextTable summaryTable(const Comparison &comparison)
{
    OptionColumns table(comparison, "");
    addThroughput(table);
    addWaits(table, comparison);
    addCostSummary(table, comparison.study());
    return std::move(table).finish();
}

TextTable unfinishedTable(const Comparison &comparison)
{
    std::set<Fate> fates;
    for (const Outcome &outcome : comparison.options) {
        for (const auto &[fate, tally] : outcome.metrics.fates)
            fates.insert(fate);
    }
    fates.erase(Fate::Finished);

    OptionColumns table(comparison, userText("Why a job did not finish"));
    for (const Fate fate : fates) {
        table.row(explain(fate), [fate](const Outcome &outcome) {
            const auto found = outcome.metrics.fates.find(fate);
            if (found == outcome.metrics.fates.end())
                return formatCount(0);
            return userText("{} ({} core-h)", formatCount(found->second.jobs),
                            formatSignificant(found->second.coreHours, 2));
        });
    }
    return std::move(table).finish();
}

TextTable utilisationTable(const Comparison &comparison)
{
    OptionColumns table(comparison, userText("Cores / memory / GPUs in use"));
    for (const TypeUse &type : typesIn(comparison)) {
        table.row(type.name, [&type](const Outcome &outcome) {
            const TypeUse *use = findById(outcome.types, type.id);
            if (!use)
                return noFigure;
            const bool countsMemory = outcome.design.scenario.scheduling.countMemory;
            return userText("{} / {} / {}", formatPercent(use->cores),
                            countsMemory ? formatPercent(use->memory) : noFigure,
                            use->gpus ? formatPercent(*use->gpus) : noFigure);
        });
    }
    return std::move(table).finish();
}

} // namespace corehour
