#include "models/sections/replay/replay_sections.h"

#include "models/core/strings.h"
#include "models/sections/words/by_option.h"

#include <numeric>

namespace corehour {
namespace {

constexpr std::size_t largestShown = 10;
constexpr std::size_t mostMovedShown = 5;
/// A longer wait that users would notice, in seconds.
constexpr double noticeableLoss = 5 * minute;

/// An account always has a name. The class of the jobs that match none has not.
std::string groupName(const GroupWaits &group, const Outcome &outcome)
{
    if (!group.name.empty())
        return group.name;
    return outcome.design.scenario.jobClasses.empty() ? userText("All jobs") : userText("Other jobs");
}

/// The places of the groups worth showing: the largest, and then those that lose or gain the most in some option.
std::vector<std::size_t> notableGroups(const Comparison &comparison, std::vector<GroupWaits> Gainers::*groups)
{
    std::vector<std::size_t> places((comparison.baseline().metrics.gainers.*groups).size());
    std::iota(places.begin(), places.end(), 0);
    // In hours of waiting in all, so that one unlucky job does not stand out. Losers come first.
    const auto moved = [&](std::size_t index) {
        std::pair<double, double> lossAndGain;
        for (const Outcome &outcome : comparison.options) {
            const GroupWaits &group = (outcome.metrics.gainers.*groups)[index];
            const double total = group.change.mean * static_cast<double>(group.jobs);
            lossAndGain = std::max(lossAndGain, {group.change.isClear() ? std::max(0.0, total) : 0, std::abs(total)});
        }
        return lossAndGain;
    };
    const auto rest = places.begin() + std::min(largestShown, places.size());
    std::ranges::stable_sort(rest, places.end(), std::greater(), moved);
    places.resize(std::min(largestShown + mostMovedShown, places.size()));
    return places;
}

/// The baseline's mean wait, and each option's change in it.
Table gainTable(const Comparison &comparison, std::string corner, std::vector<GroupWaits> Gainers::*groups)
{
    const Outcome &baseline = comparison.baseline();
    OptionColumns table(comparison, std::move(corner));
    for (const std::size_t index : notableGroups(comparison, groups)) {
        table.row(groupName((baseline.metrics.gainers.*groups)[index], baseline), [&](const Outcome &outcome) {
            const GroupWaits &group = (outcome.metrics.gainers.*groups)[index];
            if (&outcome == &baseline)
                return asRoughDuration(group.waits.mean);
            const Cell change = asDurationChange(group.change);
            return group.change.mean == 0 ? change.worded(userText("no change")) : change;
        });
    }
    return std::move(table).finish();
}

Chart gainChart(const Comparison &comparison, std::string title, std::vector<GroupWaits> Gainers::*groups)
{
    const Outcome &baseline = comparison.baseline();
    const std::vector<std::size_t> shown = notableGroups(comparison, groups);
    Chart chart{.kind = Chart::Kind::Bars,
                .title = std::move(title),
                .yLabel = userText("Change in mean wait, hours"),
                .whenEmpty = userText("There is nothing to compare.")};
    for (const std::size_t index : shown)
        chart.categories.push_back(groupName((baseline.metrics.gainers.*groups)[index], baseline));
    return withOptionSeries(chart, comparison, [&](const Outcome &outcome, Chart::Series &series) {
        if (&outcome == &baseline)
            return;
        for (const std::size_t index : shown)
            series.y.append((outcome.metrics.gainers.*groups)[index].change.mean / hour);
    });
}

} // namespace

Section gainersSection(const SectionInput &input)
{
    const Comparison &comparison = input.comparison();
    Section section{
        userText("Waits by job class and account"),
        {Text::introduction(paragraphOf(
            {userText("The same jobs, before and after, in the history's replay."),
             notableGroups(comparison, &Gainers::accounts).empty()
                 ? ""
                 : userText("The accounts are the largest, and then those that lose or gain the most.")}))}};
    if (comparison.baseline().metrics.gainers.classes.size() > 1)
        section.blocks.emplace_back(
            gainChart(comparison, userText("Change in the mean wait, by job class"), &Gainers::classes));
    section.blocks.emplace_back(
        gainTable(comparison, userText("Mean wait and its change, by job class"), &Gainers::classes));
    section.blocks.emplace_back(
        gainTable(comparison, userText("Mean wait and its change, by account"), &Gainers::accounts));
    return section;
}

Chart accountGainChart(const SectionInput &input)
{
    return gainChart(input.comparison(), userText("Change in the mean wait, by account"), &Gainers::accounts);
}

Table classWaitTable(const SectionInput &input)
{
    const Outcome &baseline = input.options().front();
    const std::vector<GroupWaits> &classes = baseline.metrics.gainers.classes;
    OptionColumns table(input.comparison(), userText("Median / 95th percentile / weighted wait"));
    for (std::size_t index = 0; index < classes.size(); ++index) {
        table.row(groupName(classes[index], baseline), [index](const Outcome &outcome) {
            const WaitSummary &waits = outcome.metrics.gainers.classes[index].waits;
            const Cell median = asRoughDuration(waits.median);
            const Cell most = asRoughDuration(waits.percentile95);
            const Cell weighted = asRoughDuration(waits.workWeighted);
            return asParts(userText("{} / {} / {}", median, most, weighted),
                           {{"median", median}, {"95th percentile", most}, {"weighted", weighted}});
        });
    }
    return std::move(table).finish();
}

std::string losersText(const Outcome &outcome)
{
    const auto loses = [](const GroupWaits &group) {
        return group.change.isClear() && group.change.mean > noticeableLoss;
    };
    const Gainers &gainers = outcome.metrics.gainers;
    Names losers;
    for (const GroupWaits &group : gainers.classes) {
        if (loses(group) && gainers.classes.size() > 1)
            losers.push_back(userText("“{}” ({})", groupName(group, outcome), asDurationChange(group.change)));
    }
    return losers.empty() ? "" : userText("These job classes wait longer: {}.", joined(losers));
}

} // namespace corehour
