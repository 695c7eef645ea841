#include "models/analysis/backtest_text.h"

#include "models/analysis/wording.h"
#include "models/core/quantity_text.h"

namespace corehour {
namespace {

/// About the spread between two runs of real Slurm on the same jobs.
constexpr double closeError = 0.25;

std::string useText(const BacktestSide &side)
{
    return side.utilisation ? formatPercent(*side.utilisation) : noFigure;
}

TextTable breakdown(std::string heading)
{
    return {.headings = {std::move(heading), userText("Jobs"), userText("Recorded wait"), userText("Replayed wait"),
                         userText("Recorded use"), userText("Replayed use")}};
}

Names cellsOf(std::string label, const BacktestRow &row)
{
    const auto wait = [&row](const BacktestSide &side) {
        return row.jobs > 0 ? formatRoughDuration(side.meanWait) : noFigure;
    };
    return {std::move(label),   formatCount(row.jobs), wait(row.recorded),
            wait(row.replayed), useText(row.recorded), useText(row.replayed)};
}

std::string onMeanWait(const Backtest &backtest)
{
    const std::string replayed = formatRoughDuration(backtest.overall.replayed.meanWait);
    const std::string recorded = formatRoughDuration(backtest.overall.recorded.meanWait);
    const auto error = backtest.meanWaitError();
    if (!error)
        return userText("No job waited in the record; the replay's mean wait is {}.", replayed);
    const std::string size = formatPercent(std::abs(*error));
    const std::string level =
        *error < 0 ? userText("The replay's mean wait of {} is {} below the recorded {}.", replayed, size, recorded)
                   : userText("The replay's mean wait of {} is {} above the recorded {}.", replayed, size, recorded);
    const double stepwise = backtest.weeklyWaitError().value_or(0);
    const std::string steps =
        backtest.step == day ? userText("Day by day, the error is {} of the recorded wait.", formatPercent(stepwise))
                             : userText("Week by week, the error is {} of the recorded wait.", formatPercent(stepwise));
    const std::string advice = std::abs(*error) <= closeError && stepwise <= 2 * closeError
                                   ? userText("That is close, though no promise for another cluster.")
                                   : userText("Do not read simulated waits as forecasts here; use them to compare "
                                              "options with the simulated baseline.");
    return paragraphOf({level, steps, advice});
}

} // namespace

std::string backtestVerdict(const Backtest &backtest)
{
    Names sentences;
    if (backtest.unstartedJobs > 0)
        sentences.push_back(userText(
            "The replay never starts {} of the jobs that really ran, so the cluster or its policy is not as it was.",
            formatCount(backtest.unstartedJobs)));
    if (backtest.overall.jobs > 0)
        sentences.push_back(onMeanWait(backtest));
    sentences.push_back(userPlural("This covers {} job from {} to {}.", "This covers {} jobs from {} to {}.",
                                   backtest.overall.jobs, formatDay(dateOf(backtest.period.begin)),
                                   formatDay(dateOf(backtest.period.end - 1))));
    return paragraphOf(sentences);
}

TextTable backtestSummaryTable(const Backtest &backtest)
{
    const auto &[jobs, recorded, replayed] = backtest.overall;
    TextTable table{.headings = {"", userText("Recorded"), userText("Replayed")}};
    if (jobs > 0) {
        table.add(
            {userText("Mean wait"), formatRoughDuration(recorded.meanWait), formatRoughDuration(replayed.meanWait)});
        table.add({userText("Median wait"), formatRoughDuration(recorded.medianWait),
                   formatRoughDuration(replayed.medianWait)});
        table.add({userText("95th percentile"), formatRoughDuration(recorded.percentile95Wait),
                   formatRoughDuration(replayed.percentile95Wait)});
    }
    table.add({userText("Cores in use"), useText(recorded), useText(replayed)});
    return table;
}

TextTable backtestPartitionTable(const Backtest &backtest)
{
    TextTable table = breakdown(userText("Partition"));
    for (const auto &[name, row] : backtest.partitions)
        table.add(cellsOf(name.empty() ? userText("none given") : name, row));
    return table;
}

TextTable backtestWeekTable(const Backtest &backtest)
{
    TextTable table = breakdown(userText("From"));
    for (const auto &[begin, row] : backtest.weeks)
        table.add(cellsOf(formatDay(dateOf(begin)), row));
    return table;
}

} // namespace corehour
