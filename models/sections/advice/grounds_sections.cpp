#include "models/sections/advice/advice_sections.h"

#include "models/analysis/replay/trust.h"
#include "models/sections/advice/study_words.h"
#include "models/sections/replay/replay_sections.h"

namespace corehour {
namespace {

std::string howFarToTrust(const Results &results)
{
    const WaitMeasure measure = results.project.plan.baseline.demand.waitMeasure;
    if (hasGeneratedJobs(results))
        return userText(
            "These results rest on generated jobs, not on this site's own history. Read them as an illustration.");
    if (!results.backtest)
        return userText("The replay could not be held against recorded waits, so its error is unknown.");
    return paragraphOf({userText("As a test, this site's own jobs were replayed and held against their record."),
                        trustVerdict(*results.backtest, measure), moneyAndTheWait(results.backtest->split, measure)});
}

/// Nothing where too little is unexplained to matter.
std::optional<Trust> doubtsIn(const Results &results)
{
    constexpr double leastShare = 0.05;
    const auto trust = trustInWaits(results);
    return trust && std::max(trust->unexplainedShare, std::abs(trust->error)) >= leastShare ? trust : std::nullopt;
}

Cell asRangeOfWait(const Trust &trust, std::size_t option, const SectionInput &input)
{
    const auto &evaluation = input.results.evaluation;
    const auto today = replayedWait(input.options().front());
    const auto predicted =
        evaluation ? estimateOf(evaluation->options[option].waits).mean : replayedWait(input.options()[option]);
    if (!today || !predicted)
        return noFigure;
    const auto [least, most] = trust.rangeOf(*predicted, *today);
    const Cell from = asRoughDuration(least);
    const Cell to = asRoughDuration(most);
    return asParts(from.text == to.text ? from.text : userText("{} to {}", from, to), {{"least", from}, {"most", to}});
}

/// A row for each option, so that ten fit on a page.
Table optionRows(const SectionInput &input)
{
    const std::optional<PlanEvaluation> &evaluation = input.results.evaluation;
    const auto unrunnable = [](const Outcome &outcome) { return outcome.metrics.unrunnable().jobs; };
    const bool allRun = std::ranges::none_of(input.options(), unrunnable);
    Table table{.headings = {"", userText("Price"), userText("{}-year cost, rounded", input.study().years),
                             waitLabel(input.baseline().demand.waitMeasure)}};
    if (evaluation)
        table.headings.insert(table.headings.end(),
                              {userText("Sustainable load"), userText("Months within the target")});
    const std::optional<Trust> doubts = doubtsIn(input.results);
    if (doubts)
        table.headings.push_back(userText("With the unexplained wait"));
    if (!allRun)
        table.headings.push_back(userText("Jobs that cannot run"));

    for (std::size_t option = 0; option < input.options().size(); ++option) {
        const Outcome &outcome = input.options()[option];
        Cells cells{cutTo(longestTitle, input.titleOf(option)), asMoney(outcome.price, input.study()),
                    asRoughMoney(outcome.cost.total, input.study())};
        if (evaluation)
            cells.insert(cells.end(),
                         {asWait(evaluation->options[option]), asLoad(evaluation->options[option].loads),
                          asMonthsWithin(evaluation->options[option].missedUnder(Growth::Middle), input.study())});
        else
            cells.push_back(asRoughDuration(replayedWait(outcome)));
        if (doubts)
            cells.push_back(asRangeOfWait(*doubts, option, input));
        if (!allRun)
            cells.push_back(asCount(unrunnable(outcome)));
        table.add(cells,
                  option == input.results.recommendation.winner ? Table::RowStyle::Total : Table::RowStyle::Plain);
    }
    return table;
}

std::string onLaterPurchases(const Outcome &baseline)
{
    const std::optional<Money> &all = baseline.cost.purchase;
    if (!all || !baseline.price || *all <= *baseline.price)
        return {};
    return userText("Later purchases of {} are planned anyway. The costs include them, and the prices do not.",
                    asMoney(*all - *baseline.price, baseline.design.scenario.study));
}

} // namespace

Section trustSection(const SectionInput &input)
{
    const std::string replicas =
        userText("Every design was tried on the same jobs. A figure after ± says how much is left to chance.");
    return {.blocks = {Text::heading(userText("How far to trust this")),
                       Text::body(input.pending.contains(Extra::Backtest)
                                      ? userText("The replay is being held against the record…")
                                      : howFarToTrust(input.results)),
                       Text::body(paragraphOf({input.results.evaluation ? replicas : "",
                                               meaningOfWait(input.baseline().demand.waitMeasure)}))}};
}

Section optionsSection(const SectionInput &input)
{
    const std::optional<PlanEvaluation> &evaluation = input.results.evaluation;
    const std::string load = userText(
        "Sustainable load is the most demand that a design carries within the wait target, as a multiple of today's.");
    const std::string basis =
        evaluation ? paragraphOf({load, basisText(evaluation->basis, input.baseline())}) : scopeOf(input.comparison());
    const std::string doubts = doubtsIn(input.results)
                                   ? userText("The wait that the replay does not explain may stay as it is, or shrink "
                                              "like the rest; the range runs from the one case to the other.")
                                   : "";
    return {.blocks = {optionRows(input),
                       Text::note(paragraphOf({onLaterPurchases(input.options().front()), basis, doubts}))}};
}

} // namespace corehour
