#include "models/analysis/gainer_tables.h"

#include "models/analysis/option_columns.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"

#include <numeric>

namespace corehour {

namespace {

constexpr std::size_t largestShown = 10;
constexpr std::size_t mostMovedShown = 5;
/// A longer wait that users would notice, in seconds.
constexpr double noticeableLoss = 5 * minute;

TextTable gainTable(const Comparison &comparison, std::string corner, std::vector<GroupWaits> Gainers::*groups)
{
    const std::vector<GroupWaits> &ofBaseline = comparison.baseline().metrics.gainers.*groups;
    OptionColumns table(comparison, std::move(corner));
    for (const std::size_t index : notableGroups(comparison, groups)) {
        table.row(ofBaseline[index].name, [&](const Outcome &outcome) {
            const GroupWaits &group = (outcome.metrics.gainers.*groups)[index];
            return &outcome == &comparison.baseline() ? formatRoughDuration(group.waits.mean)
                                                      : durationChangeText(group.change);
        });
    }
    return std::move(table).finish();
}

} // namespace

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

TextTable classGainTable(const Comparison &comparison)
{
    return gainTable(comparison, userText("Mean wait and its change, by job class"), &Gainers::classes);
}

TextTable accountGainTable(const Comparison &comparison)
{
    return gainTable(comparison, userText("Mean wait and its change, by account"), &Gainers::accounts);
}

TextTable classWaitTable(const Comparison &comparison)
{
    const std::vector<GroupWaits> &classes = comparison.baseline().metrics.gainers.classes;
    OptionColumns table(comparison, userText("Median / 95th percentile / weighted wait"));
    for (std::size_t index = 0; index < classes.size(); ++index) {
        table.row(classes[index].name, [index](const Outcome &outcome) {
            const WaitSummary &waits = outcome.metrics.gainers.classes[index].waits;
            return userText("{} / {} / {}", formatRoughDuration(waits.median), formatRoughDuration(waits.percentile95),
                            formatRoughDuration(waits.workWeighted));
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
            losers.push_back(userText("“{}” ({})", group.name, durationChangeText(group.change)));
    }
    return losers.empty() ? "" : userText("These job classes wait longer: {}.", joined(losers));
}

} // namespace corehour
