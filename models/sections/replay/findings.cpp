#include "models/sections/replay/replay_sections.h"

#include "models/sections/room/room_sections.h"
#include "models/sections/storage/storage_section.h"
#include "models/sections/words/wording.h"

namespace corehour {
namespace {

std::string onUnrunnableJobs(const Outcome &outcome, const Comparison &comparison)
{
    const std::int64_t jobs = outcome.metrics.unrunnable().jobs;
    const std::int64_t inBaseline = comparison.baseline().metrics.unrunnable().jobs;
    if (jobs > inBaseline)
        return userText("It cannot run {} of the jobs, against {} in the baseline, and its waits leave them out.",
                        formatCount(jobs), formatCount(inBaseline));
    if (jobs < inBaseline)
        return userText("The jobs that cannot run fall from {} to {}.", formatCount(inBaseline), formatCount(jobs));
    if (jobs > 0 && &outcome == &comparison.baseline())
        return userText("It cannot run {} of the {} jobs.", formatCount(jobs), formatCount(comparison.jobs));
    return {};
}

std::string onBaselineWait(const Outcome &baseline)
{
    const std::string use = formatPercent(baseline.utilisation);
    if (!baseline.metrics.waits)
        return userText("{} of the cores are in use.", use);
    if (baseline.metrics.waits->percentile95 < 1)
        return userText("{} of the cores are in use. Jobs wait {} on average, and 19 in 20 start at once.", use,
                        formatRoughDuration(baseline.metrics.waits->mean));
    return userText("{} of the cores are in use. Jobs wait {} on average, and 19 in 20 start within {}.", use,
                    formatRoughDuration(baseline.metrics.waits->mean),
                    formatRoughDuration(baseline.metrics.waits->percentile95));
}

std::string onWaitChange(const Outcome &outcome, const Results &results)
{
    const Outcome &baseline = results.comparison.baseline();
    if (!outcome.metrics.waitChange)
        return {};
    const WaitChange &change = *outcome.metrics.waitChange;
    if (change.mean == 0)
        return userText("The mean wait does not change.");
    const std::string before = formatRoughDuration(baseline.metrics.waits->mean);
    const std::string after = formatRoughDuration(outcome.metrics.waits->mean);
    // The replicas say how sure that is, and better than the weeks of one replay can.
    if (results.evaluation)
        return userText("The mean wait goes from {} to {}.", before, after);
    if (!change.margin)
        return userText("The mean wait goes from {} to {}; the workload is too short to say how sure that is.", before,
                        after);
    const Cell size = asDurationEstimate({std::abs(change.mean), change.margin});
    if (change.isClear())
        return change.mean < 0 ? userText("The mean wait falls from {} to {}: by {}.", before, after, size)
                               : userText("The mean wait rises from {} to {}: by {}.", before, after, size);
    if (change.isConsistent)
        return userText("The mean wait goes from {} to {}. It moves that way throughout the replay, but by an amount "
                        "that varies widely: {}.",
                        before, after, size);
    return userText(
        "The mean wait goes from {} to {}, but the change of {} varies too much from week to week to be sure of.",
        before, after, size);
}

std::string onCost(const Outcome &outcome, const Comparison &comparison)
{
    const Study &study = comparison.study();
    const Cost &cost = outcome.cost;
    if (!cost.total)
        return userText("Its cost is unknown until the missing prices and power figures are entered.");
    const Cell total = asRoughMoney(cost.total, study);
    if (cost.purchases.empty())
        return userText("It buys nothing; running it for the {}-year horizon comes to about {}.", study.years, total);
    if (const auto &planned = comparison.baseline().cost.purchase; &outcome != &comparison.baseline()
                                                                   && !outcome.design.scenario.isBid
                                                                   && planned > Money() && cost.purchase > planned) {
        return userText(
            "It buys {} more than the baseline, and costs about {} with its running costs for the {}-year horizon.",
            asMoney(*cost.purchase - *planned, study), total, study.years);
    }
    return userText("It costs {} to buy, and about {} with its running costs for the {}-year horizon.",
                    asMoney(cost.purchase, study), total, study.years);
}

} // namespace

Section findingsSection(const SectionInput &input)
{
    const Comparison &comparison = input.comparison();
    Section section{userText("Each design in brief"),
                    {Text::introduction(userText(
                        "These figures come from one replay of the history, without growth or planned demand."))}};
    for (const Outcome &outcome : comparison.options) {
        const std::size_t place = comparison.placeOf(outcome);
        section.blocks.emplace_back(Text::heading(input.titleOf(place)));
        section.blocks.emplace_back(
            Text::body(paragraphOf({onUnrunnableJobs(outcome, comparison), roomFinding(outcome),
                                    onCost(outcome, comparison), runTimeFinding(outcome.metrics.runTimes.all),
                                    place == 0 ? onBaselineWait(outcome) : onWaitChange(outcome, input.results),
                                    losersText(outcome), storageFinding(input.results, place)})));
    }
    return section;
}

bool hasGeneratedJobs(const Results &results)
{
    const std::shared_ptr<const Workload> &jobs = results.project.workload.jobs;
    return jobs && jobs->origin.recipeHash;
}

Text generatedJobsText(const SectionInput &input)
{
    return Text::note(hasGeneratedJobs(input.results)
                          ? userText("The jobs are generated. Import your own history before you decide.")
                          : "");
}

std::string scopeOf(const Comparison &comparison)
{
    std::string dates =
        userText("Jobs replayed: {}, without growth or planned demand. Waits cover the {} submitted from {} to {} that "
                 "start in every option.",
                 formatCount(comparison.jobs), formatCount(comparison.scoredJobs),
                 formatDay(dateOf(comparison.period.begin)), formatDay(dateOf(comparison.period.end - 1)));
    const std::optional<WaitChange> &change = comparison.options.back().metrics.waitChange;
    if (!change || !change->margin)
        return dates;
    return paragraphOf(
        {dates, userText("± is a 95% interval for the change, from how it varies between weeks of this one replay.")});
}

} // namespace corehour
