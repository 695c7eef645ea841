#include "models/sections/replay/replay_sections.h"

#include "models/core/strings.h"
#include "models/sections/words/by_option.h"

namespace corehour {
namespace {

constexpr double leastShownShare = 0.0005;

/// One of the reasons for which jobs run longer or shorter than recorded.
struct RunTimeReason {
    std::string heading;
    /// As it stands in a sentence.
    std::string phrase;
    double RunTimeEffect::*coreHours = nullptr;
};

std::array<RunTimeReason, 3> runTimeReasons()
{
    return {{{userText("Node speed"), userText("node speed"), &RunTimeEffect::byNodeSpeed},
             {userText("Interconnect"), userText("the interconnect"), &RunTimeEffect::byInterconnect},
             {userText("Storage"), userText("storage"), &RunTimeEffect::byStorage}}};
}

/// Without its sign.
std::string sizeText(double share)
{
    const double percent = 100 * std::abs(share);
    return userText("{}%", percent >= 10 ? formatFixed(percent, 0) : formatSignificant(percent, 2));
}

Cell asTimeChange(double share)
{
    if (std::abs(share) < leastShownShare)
        return asShare(share).worded(share == 0 ? "0" : "≈0");
    return asShare(share).worded((share > 0 ? "+" : "−") + sizeText(share));
}

Cells rowOf(std::string name, const RunTimeEffect &effect)
{
    Cells cells{std::move(name)};
    for (const RunTimeReason &reason : runTimeReasons())
        cells.push_back(asTimeChange(effect.shareOf(effect.*reason.coreHours)));
    cells.push_back(asTimeChange(effect.shareOf(effect.change())));
    for (const std::int64_t jobs : {effect.jobs, effect.changedJobs, effect.jobsPastMaximum})
        cells.push_back(asCount(jobs));
    return cells;
}

bool isWorthSaying(const RunTimeEffect &effect)
{
    constexpr double leastShare = 0.01;
    return effect.recordedOfChanged > 0 && effect.change() != 0
           && (effect.jobsPastMaximum > 0 || std::abs(effect.change()) >= leastShare * effect.recordedOfChanged);
}

/// The largest first.
std::string reasonsText(const RunTimeEffect &effect)
{
    auto reasons = runTimeReasons();
    std::ranges::stable_sort(reasons, std::greater(),
                             [&](const RunTimeReason &each) { return std::abs(effect.*each.coreHours); });
    Names parts;
    for (const RunTimeReason &reason : reasons) {
        if (const double share = effect.*reason.coreHours / effect.recordedOfChanged;
            std::abs(share) >= leastShownShare)
            parts.push_back(userText("{} ({})", reason.phrase, asTimeChange(share)));
    }
    if (parts.size() < 2)
        return reasons.front().phrase;
    const std::string last = parts.back();
    parts.pop_back();
    return userText("{} and {}", joined(parts), last);
}

/// For each option in which any run time changes: by how much, by job class and by reason.
Table runTimeTable(const Comparison &comparison)
{
    Table table{.headings = {userText("Run time against the record")}};
    for (const RunTimeReason &reason : runTimeReasons())
        table.headings.push_back(reason.heading);
    table.headings.insert(table.headings.end(),
                          {userText("In all"), userText("Jobs"), userText("Changed"), userText("Past a maximum")});

    for (const Outcome &outcome : comparison.options) {
        const RunTimeEffects &effects = outcome.metrics.runTimes;
        if (effects.all.changedJobs == 0)
            continue;
        table.addSection(outcome.design.name);
        const std::vector<JobClass> &classes = outcome.design.scenario.jobClasses;
        for (std::size_t index = 0; index < effects.byClass.size(); ++index) {
            if (effects.byClass[index].jobs > 0 && !classes.empty())
                table.add(rowOf(index < classes.size() ? nameOf(classes[index]) : userText("Other jobs"),
                                effects.byClass[index]));
        }
        table.add(rowOf(userText("All jobs"), effects.all), Table::RowStyle::Total);
    }
    return table;
}

Chart runTimeChart(const Comparison &comparison)
{
    Chart chart{.title = userText("Change in run time, by reason"),
                .yLabel = userText("Core-hours against the record, %"),
                .whenEmpty = userText("No option changes the run times by as much as 0.1%.")};
    for (const RunTimeReason &reason : runTimeReasons())
        chart.categories.push_back(reason.heading);
    return withOptionSeries(chart, comparison, [](const Outcome &outcome, Chart::Series &series) {
        const RunTimeEffect &effect = outcome.metrics.runTimes.all;
        for (const RunTimeReason &reason : runTimeReasons())
            series.y.append(100 * effect.shareOf(effect.*reason.coreHours));
        // Alone on its axis, a change of nothing much would fill the chart.
        if (std::ranges::all_of(series.y, [](double percent) { return std::abs(percent) < 0.1; }))
            series.y.clear();
    });
}

} // namespace

Section runTimesSection(const SectionInput &input)
{
    return {
        userText("Run times"),
        {Text::introduction(userText(
             "Jobs took their recorded time on the baseline's hardware. On other nodes, interconnects or storage "
             "they take more or less, by a model that rests on the node speeds and job classes as entered. A slowed "
             "job is not killed: its time limit stretches too, and it counts as no more work.")),
         runTimeChart(input.comparison()), runTimeTable(input.comparison())}};
}

std::string runTimeFinding(const RunTimeEffect &effect)
{
    if (!isWorthSaying(effect))
        return {};
    const std::string reasons = reasonsText(effect);
    const std::string each = sizeText(effect.change() / effect.recordedOfChanged);
    const std::string overall = sizeText(effect.shareOf(effect.change()));
    Names sentences;
    if (effect.change() > 0) {
        sentences.push_back(userPlural(
            "Because of {1}, {0} of the jobs runs {2} longer than recorded, so all the work takes {3} more core-hours.",
            "Because of {1}, {0} of the jobs run {2} longer than recorded, so all the work takes {3} more core-hours.",
            effect.changedJobs, reasons, each, overall));
    } else {
        sentences.push_back(userPlural("Because of {1}, {0} of the jobs takes {2} less time than recorded, so all the "
                                       "work takes {3} fewer core-hours.",
                                       "Because of {1}, {0} of the jobs take {2} less time than recorded, so all the "
                                       "work takes {3} fewer core-hours.",
                                       effect.changedJobs, reasons, each, overall));
    }
    if (effect.jobsPastMaximum > 0)
        sentences.push_back(userText("The maximum run time would have to be raised for {} of them.",
                                     formatCount(effect.jobsPastMaximum)));
    return paragraphOf(sentences);
}

} // namespace corehour
