#include "app/cli/commands.h"
#include "app/cli/replay_inputs.h"
#include "app/terminal/output.h"
#include "models/analysis/replay/trust.h"
#include "models/project/qt_text.h"
#include "models/scenario/demand/pools.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

QJsonObject toJson(const BacktestRow &row, QJsonObject object = {})
{
    const auto sideOf = [&row](const BacktestSide &side) {
        const auto wait = [&row](double seconds) { return row.jobs > 0 ? QJsonValue(seconds) : QJsonValue(); };
        return QJsonObject{{"mean_wait_s", wait(side.meanWait)},
                           {"median_wait_s", wait(side.medianWait)},
                           {"p95_wait_s", wait(side.percentile95Wait)},
                           {"work_weighted_wait_s", wait(side.workWeightedWait)},
                           {"utilisation", orNull(side.utilisation)}};
    };
    object["jobs"] = qint64{row.jobs};
    object["recorded"] = sideOf(row.recorded);
    object["replayed"] = sideOf(row.replayed);
    return object;
}

QJsonObject toJson(const WaitSplitRow &row, WaitMeasure measure, QJsonObject object = {})
{
    constexpr std::array keys{"hardware", "caps", "chains", "downtime", "unexplained"};
    object["jobs"] = qint64{row.jobs};
    for (const WaitSource source : waitSources)
        object[keys.at(static_cast<std::size_t>(source))] = row.by(measure).shareOf(source);
    return object;
}

QJsonObject toJson(const WaitSplit &split, const Scenario &scenario)
{
    const WaitMeasure measure = scenario.demand.waitMeasure;
    QJsonArray pools;
    const std::vector<Pool> all = poolsOf(scenario);
    for (std::size_t pool = 0; pool < all.size(); ++pool) {
        QJsonArray months;
        for (const auto &[month, row] : split.months[pool])
            months.append(toJson(row, measure, {{"from", orNull(std::optional(month))}}));
        if (!months.isEmpty())
            pools.append(toJson(split.pools[pool], measure, {{"id", toQString(all[pool].id)}, {"months", months}}));
    }
    return toJson(split.overall, measure, {{"pools", pools}});
}

void printBacktestJson(const Backtest &result, const Scenario &scenario)
{
    constexpr std::array grades{"good", "fair", "poor"};
    const auto trust = trustIn(result, scenario.demand.waitMeasure);
    QJsonArray weeks;
    for (const auto &[begin, row] : result.weeks)
        weeks.append(toJson(row, {{"from", toQString(formatInstant(begin))}}));
    QJsonArray partitions;
    for (const auto &[name, row] : result.partitions)
        partitions.append(toJson(row, {{"name", toQString(name)}}));
    printJson(
        toJson(result.overall, {{"unstarted_jobs", qint64{result.unstartedJobs}},
                                {"mean_wait_error", orNull(result.meanWaitError())},
                                {"weekly_wait_error", orNull(result.weeklyWaitError())},
                                {"trust", trust ? grades.at(static_cast<std::size_t>(trust->grade)) : QJsonValue()},
                                {"wait_split", toJson(result.split, scenario)},
                                {"weeks", weeks},
                                {"partitions", partitions}}));
}

Status backtestOne(const ReplayArguments &arguments)
{
    return readReplayInputs(arguments)
        .and_then([](const ReplayInputs &inputs) {
            Project project{.plan = {.baseline = inputs.scenario}};
            project.workload.jobs = inputs.workload;
            return withExtras({project}, {.extras = {Extra::Backtest}, .isRequired = true}, terminalProgress());
        })
        .map([&arguments](const Results &results) {
            if (arguments.json)
                printBacktestJson(*results.backtest, results.project.plan.baseline);
            else
                printSections(sectionsOf(outlineOf(View::BacktestCommand), {results}));
        });
}

} // namespace

Command backtestCommand()
{
    const auto given = std::make_shared<ReplayArguments>();
    return {.name = "backtest",
            .summary = "Hold a replay against the waits that were recorded",
            .examples = {"site.corehour", "--cluster slurm.conf --jobs sacct.txt"},
            .arguments = replayArguments(*given),
            .run = [given] { return backtestOne(*given); }};
}

} // namespace corehour::cli
