#include "models/sections/replay/replay_sections.h"

#include "models/analysis/replay/trust.h"
#include "models/sections/words/wording.h"

namespace corehour {
namespace {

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
    return paragraphOf({level, steps});
}

template <typename Key>
Table breakdown(std::string heading, const std::vector<std::pair<Key, BacktestRow>> &rows, const auto &labelOf)
{
    Table table{.headings = {std::move(heading), userText("Jobs"), userText("Recorded wait"), userText("Replayed wait"),
                             userText("Recorded use"), userText("Replayed use")}};
    for (const auto &[key, row] : rows) {
        table.add({labelOf(key), asCount(row.jobs), row.jobs > 0 ? asRoughDuration(row.recorded.meanWait) : noFigure,
                   row.jobs > 0 ? asRoughDuration(row.replayed.meanWait) : noFigure, asShare(row.recorded.utilisation),
                   asShare(row.replayed.utilisation)});
    }
    return table;
}

Table tableByStep(const Backtest &backtest)
{
    return breakdown(userText("From"), backtest.weeks, [](Seconds begin) { return asDay(dateOf(begin)); });
}

Table overallTable(const BacktestRow &overall)
{
    Table table{.headings = {"", userText("Recorded"), userText("Replayed")}};
    const auto addWait = [&](std::string label, double BacktestSide::*wait) {
        if (overall.jobs > 0)
            table.add(
                {std::move(label), asRoughDuration(overall.recorded.*wait), asRoughDuration(overall.replayed.*wait)});
    };
    addWait(userText("Mean wait"), &BacktestSide::meanWait);
    addWait(userText("Wait, weighted by core-hours"), &BacktestSide::workWeightedWait);
    addWait(userText("Median wait"), &BacktestSide::medianWait);
    addWait(userText("95th percentile"), &BacktestSide::percentile95Wait);
    table.add({userText("Cores in use"), asShare(overall.recorded.utilisation), asShare(overall.replayed.utilisation)});
    return table;
}

Chart chartByStep(const Backtest &backtest, std::string title, std::string unit,
                  const std::function<double(const BacktestRow &, const BacktestSide &)> &figureOf)
{
    // The replay is the baseline's, and has its colour.
    Chart chart{.kind = Chart::Kind::Timeline,
                .title = std::move(title),
                .yLabel = std::move(unit),
                .series = {{userText("Recorded"), Chart::grey}, {userText("Replayed"), 0}}};
    for (const auto &[begin, row] : backtest.weeks) {
        for (const auto &[index, side] : {std::pair(0, row.recorded), std::pair(1, row.replayed)}) {
            chart.series[index].x.append(static_cast<double>(begin));
            chart.series[index].y.append(figureOf(row, side));
        }
    }
    return chart;
}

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

} // namespace

std::string trustVerdict(const Backtest &backtest, WaitMeasure measure)
{
    const std::optional<Trust> trust = trustIn(backtest, measure);
    if (!trust)
        return {};
    const std::string grounds = userText("On the measure by which options are ranked, the replay waits {} where the "
                                         "record has {}, and {} of the recorded wait is unexplained.",
                                         formatRoughDuration(backtest.overall.replayed.waitBy(measure)),
                                         formatRoughDuration(backtest.overall.recorded.waitBy(measure)),
                                         formatPercent(trust->unexplainedShare));
    if (trust->grade == TrustGrade::Good)
        return paragraphOf({userText("Trust in the predicted waits: good."), grounds});
    if (trust->grade == TrustGrade::Fair)
        return paragraphOf({userText("Trust in the predicted waits: fair."), grounds,
                            userText("Rely on the order of the options more than on the size of a gain.")});
    return paragraphOf(
        {userText("Trust in the predicted waits: poor."), grounds,
         trust->heldShare > std::abs(trust->error)
             ? userText("The replay comes so close only because it copies delays whose cause is unknown.")
             : "",
         userText("Find out what held the jobs before you buy nodes to shorten their waits.")});
}

Section backtestSection(const SectionInput &input)
{
    const std::optional<Backtest> &backtest = input.results.backtest;
    if (!backtest) {
        return {
            .blocks = {Text::body(
                hasGeneratedJobs(input.results)
                    ? userText("The jobs are generated, so there is no record to hold the replay against. How close "
                               "the simulated waits are to this site's is unknown.")
                    : userText("These jobs have no recorded starts to hold a replay against. Import a history that has "
                               "them."))}};
    }
    const auto waitOf = [](const BacktestRow &row, const BacktestSide &side) {
        return row.jobs > 0 ? side.meanWait / hour : Chart::gap;
    };
    return {.blocks = {
                Text::body(userText("To test the simulation, the site's own jobs were replayed on the cluster that "
                                    "ran them, and the result was held against what really happened.")),
                Text::body(paragraphOf(
                    {backtestVerdict(*backtest), trustVerdict(*backtest, input.baseline().demand.waitMeasure)})),
                overallTable(backtest->overall),
                Text::note(
                    userText("This test starts from the jobs that were really running and queued. The "
                             "comparison of the designs does not, so its waits for the baseline differ from these.")),
                chartByStep(*backtest, userText("Mean wait, by when jobs were submitted"), userText("Hours"), waitOf)}};
}

Chart backtestUseChart(const SectionInput &input)
{
    return chartByStep(
        input.results.backtest.value_or(Backtest()), userText("Utilisation"), userText("Cores in use, %"),
        [](const BacktestRow &, const BacktestSide &side) { return 100 * side.utilisation.value_or(Chart::gap); });
}

Table backtestWeekTable(const SectionInput &input)
{
    return tableByStep(input.results.backtest.value_or(Backtest()));
}

Table backtestBriefTable(const SectionInput &input)
{
    constexpr std::size_t mostWeeks = 14;
    const Backtest backtest = input.results.backtest.value_or(Backtest());
    return tableByStep(backtest.weeks.size() > mostWeeks ? byMonth(backtest) : backtest);
}

Table backtestPartitionTable(const SectionInput &input)
{
    return breakdown(userText("Partition"), input.results.backtest.value_or(Backtest()).partitions, orNoneGiven);
}

} // namespace corehour
