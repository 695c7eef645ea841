#include "models/sections/advice/advice_sections.h"

#include "models/analysis/replay/trust.h"
#include "models/core/cells.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/scenario/hardware/node_batches.h"
#include "models/sections/advice/study_words.h"
#include "models/sections/design/workload_text.h"
#include "models/sections/replay/replay_sections.h"
#include "models/sections/words/hardware_words.h"
#include "models/sections/words/wording.h"
#include "models/study/ranking.h"
#include <ranges>

namespace corehour {
namespace {

const Outcome &winnerIn(const SectionInput &input)
{
    return input.options()[input.results.recommendation.winner];
}

/// As "four servers with … now, and two more … in January 2029". Empty where it buys none.
std::string purchasesInWords(std::span<const NodeChange> changes, const Study &study)
{
    constexpr std::size_t mostDates = 3;
    std::map<Date, std::map<std::string, NodeChange>> byDate;
    for (const NodeChange &change : changes) {
        if (change.nodes <= 0)
            continue;
        if (const auto [entry, isNew] = byDate[change.date].emplace(change.type->id, change); !isNew)
            entry->second.nodes += change.nodes;
    }
    Names steps;
    const NodeType *onlyTypeBefore = nullptr;
    for (const auto &[date, byType] : byDate | std::views::take(mostDates)) {
        Names servers;
        for (const NodeChange &change : byType | std::views::values) {
            const bool isAsBefore = byType.size() == 1 && change.type == onlyTypeBefore;
            servers.push_back(isAsBefore ? userText("{} more", countInWords(change.nodes))
                                         : serversInWords(change.nodes, *change.type));
        }
        onlyTypeBefore = byType.size() == 1 ? byType.begin()->second.type : nullptr;
        const bool needsDate = date > study.firstDay() || byDate.size() > 1;
        steps.push_back(needsDate ? userText("{} for {}", listInWords(servers), formatMonth(date))
                                  : listInWords(servers));
    }
    if (byDate.size() > mostDates)
        steps.push_back(userPlural("{} later batch", "{} later batches", byDate.size() - mostDates));
    return joined(steps, userText(", then "));
}

std::string tenderHeadline(const SectionInput &input)
{
    const std::optional<ScoreSheet> &sheet = input.results.recommendation.tender;
    const std::string hardware = purchasesInWords(nodeChangesOf(winnerIn(input)), input.study());
    if (!sheet)
        return userText("Ask for bids on a system like this: {}.", hardware);
    if (!sheet->isScored)
        return userText("The bids have not been scored yet.");
    return sheet->winner() ? userText("Award the order to “{}”: {}.", winnerIn(input).design.name, hardware)
                           : userText("No bid meets the requirements.");
}

/// Why a purchase that leads the ranking should not be ordered yet. Empty if nothing speaks against it.
std::string doubtOnPurchase(const SectionInput &input)
{
    const Recommendation &choice = input.results.recommendation;
    if (choice.winner == 0 || !input.results.evaluation || isTender(input))
        return {};
    const auto trust = trustInWaits(input.results);
    const Evaluation &own = input.results.evaluation->options[choice.winner];
    const Evaluation &today = input.results.evaluation->options.front();
    if (runsMoreWork(own, today) || choice.exclusions.front())
        return {};
    const Estimate gain = differenceOf(figuresFor(choice.goal, own), figuresFor(choice.goal, today));
    const Seconds days = divideRoundingUp(input.comparison().period.length(), day);
    return paragraphOf({gain.margin && !gain.isClear()
                            ? userPlural("Its gain may be chance: {} day of jobs is too few to tell.",
                                         "Its gain may be chance: {} days of jobs are too few to tell.", days)
                            : "",
                        trust && trust->grade == TrustGrade::Poor
                            ? userText("The simulation does not explain this site's waits well. Find out what held the "
                                       "jobs before you order.")
                            : ""});
}

std::string headlineOf(const SectionInput &input)
{
    if (isTender(input))
        return tenderHeadline(input);
    if (input.options().size() == 1)
        return userText("There is nothing to choose yet: the plan has no option.");
    const Outcome &winner = winnerIn(input);
    if (!input.results.evaluation)
        return userText("No recommendation yet: “{}” leads on one replay.", winner.design.name);
    if (&winner == &input.comparison().baseline()) {
        const std::string planned = purchasesInWords(nodeChangesOf(winner), input.study());
        if (!planned.empty())
            return userText("Buy only what is planned already: {}.", planned);
        return meetsTarget(input.results.evaluation->options.front())
                   ? userText("Buy nothing: today's cluster meets the wait target throughout.")
                   : userText("Take none of these options: none that is allowed helps enough.");
    }
    const std::vector<NodeChange> changes = nodeChangesBeyond(winner, input.comparison().baseline());
    const std::string bought = purchasesInWords(changes, input.study());
    if (bought.empty())
        return userText("Adopt “{}”, which adds no servers.", winner.design.name);
    const auto gone =
        std::ranges::find_if(changes, [](const NodeChange &change) { return change.nodes < 0 && change.group->owned; });
    const bool isInDoubt = !doubtOnPurchase(input).empty();
    if (gone == changes.end())
        return isInDoubt ? userText("If you must order now, buy {}.", bought) : userText("Buy {}.", bought);
    const std::string &group = nameOf(*gone->group);
    return isInDoubt ? userText("If you must order now, buy {}, and switch off “{}” in {}.", bought, group,
                                formatMonth(gone->date))
                     : userText("Buy {}, and switch off “{}” in {}.", bought, group, formatMonth(gone->date));
}

/// Whether the winner is shown beside doing nothing.
bool hasRival(const SectionInput &input)
{
    return input.results.recommendation.winner > 0 && !input.baseline().tender.isNewCluster;
}

KeyFigures::Item priceFigure(const SectionInput &input)
{
    const Outcome &winner = winnerIn(input);
    const std::optional<Money> budget = input.baseline().search.totalBudget();
    return {userText("Price"), asMoney(winner.price, input.study()).text,
            budget ? userText("of a budget of {}", asMoney(budget, input.study())) : userText("no budget is set")};
}

std::string costInWords(const CostLine &line)
{
    if (line.writeOff)
        return userText("purchases");
    return line.kind == CashKind::Energy ? userText("electricity") : userText("some running costs");
}

KeyFigures::Item costFigure(const SectionInput &input)
{
    const Cost &cost = winnerIn(input).cost;
    Names kinds;
    for (const CostLine &line : cost.ledger.lines)
        addOnce(kinds, costInWords(line));
    const bool isComplete = cost.ledger.has([](const CostLine &line) { return line.kind == CashKind::Staff; });
    std::string note =
        isComplete || kinds.empty() ? userText("with running costs") : userText("only {}", listInWords(kinds));
    if (const auto &today = input.comparison().baseline().cost.total; today && hasRival(input))
        note = userText("{}; {} without it", note, asRoughMoney(today, input.study()));
    if (!cost.total)
        note = userText("prices or power figures are missing");
    return {userText("{}-year cost", input.study().years), asRoughMoney(cost.total, input.study()).text, note};
}

KeyFigures::Item trustFigure(const SectionInput &input)
{
    constexpr std::array grades{Phrase("good"), Phrase("fair"), Phrase("poor")};
    const std::string label = userText("Trust in the waits");
    if (hasGeneratedJobs(input.results))
        return {label, userText("untested"), userText("the jobs are generated")};
    if (input.pending.contains(Extra::Backtest))
        return {label, "…", userText("being tested")};
    const auto trust = trustInWaits(input.results);
    if (!trust)
        return {label, userText("untested"), userText("no waits were recorded")};
    const bool isMostlyUnexplained =
        trust->grade != TrustGrade::Good && trust->unexplainedShare > 2 * std::abs(trust->error);
    return {label, grades.at(static_cast<std::size_t>(trust->grade)).text(),
            isMostlyUnexplained ? userText("{} of the wait is unexplained", formatPercent(trust->unexplainedShare))
                                : userText("the replay is {} off the record", formatPercent(std::abs(trust->error)))};
}

std::string labelOfWait(const SectionInput &input)
{
    const PlanEvaluation &evaluation = *input.results.evaluation;
    if (input.baseline().demand.judgedOn)
        return userText("Wait in {}", formatMonth(evaluation.basis.situation.date));
    return evaluation.options.front().planned.empty() ? userText("Wait at today's demand")
                                                      : userText("Wait with the new demand, before growth");
}

KeyFigures keyFiguresOf(const SectionInput &input)
{
    KeyFigures figures{{priceFigure(input)}};
    if (const std::optional<PlanEvaluation> &evaluation = input.results.evaluation) {
        const std::size_t winner = input.results.recommendation.winner;
        const Evaluation &own = evaluation->options[winner];
        const Evaluation &today = evaluation->options.front();
        figures.items.push_back(
            {userText("Months within the wait target"),
             userText("{} of {}", own.monthsWithinTarget(), monthOfPlan(input.study().endDay(), input.study())),
             hasRival(input) ? userText("{} without it", today.monthsWithinTarget()) : ""});
        const auto waitOf = [](const Evaluation &each) { return formatRoughDuration(estimateOf(each.waits).mean); };
        figures.items.push_back(
            {labelOfWait(input), waitOf(own), hasRival(input) ? userText("{} without it", waitOf(today)) : ""});
    }
    figures.items.push_back(costFigure(input));
    figures.items.push_back(trustFigure(input));
    return figures;
}

std::string onNodesPastWarranty(const SectionInput &input)
{
    const Scenario &design = winnerIn(input).design.scenario;
    std::int64_t nodes = 0;
    for (const NodeBatch &batch : nodeBatchesOf(design, input.baseline()))
        nodes += batch.warrantyEnd() < std::min(batch.until.value_or(design.study.endDay()), design.study.endDay())
                     ? batch.count
                     : 0;
    return nodes == 0 ? ""
                      : userPlural("{} node runs past its warranty, or has no known date of purchase.",
                                   "{} nodes run past their warranty, or have no known date of purchase.", nodes);
}

std::string onSkippedRows(const Workload &jobs)
{
    constexpr double leastShareToName = 0.01;
    const auto skipped = static_cast<double>(jobs.origin.unreadableRows);
    const double share = skipped / (skipped + static_cast<double>(jobs.size()));
    return share < leastShareToName
               ? ""
               : userText("{} of the history's rows could not be read, so the demand and the waits are too low.",
                          formatPercent(share));
}

std::string onUnrunnableWork(const SectionInput &input)
{
    const std::optional<PlanEvaluation> &evaluation = input.results.evaluation;
    const double share = evaluation ? evaluation->options[input.results.recommendation.winner].unrunnableShare : 0;
    return share < 0.005 ? "" : userText("{} of the work cannot run on it.", formatPercent(share));
}

Names plannedChanges(const SectionInput &input)
{
    constexpr std::size_t mostOfAKind = 4;
    Names retirements;
    for (const NodeChange &change : nodeChangesOf(input.comparison().baseline())) {
        if (change.nodes < 0 && !input.results.recommendation.tender)
            retirements.push_back(userPlural("{} node of “{}” retires in {}.", "{} nodes of “{}” retire in {}.",
                                             -change.nodes, nameOf(*change.group), formatMonth(change.date)));
    }
    Names demands;
    for (const PlannedDemand &demand : input.baseline().demand.planned)
        demands.push_back(plannedDemandInWords(demand, input.study()));
    for (Names *sentences : {&retirements, &demands}) {
        if (sentences->size() > mostOfAKind) {
            const std::size_t more = sentences->size() - mostOfAKind + 1;
            sentences->resize(mostOfAKind - 1);
            sentences->push_back(userText("There are {} more of this kind.", more));
        }
    }
    return {paragraphOf(retirements), paragraphOf(demands)};
}

std::string onCheapestThatHolds(const SectionInput &input)
{
    const std::optional<PlanEvaluation> &evaluation = input.results.evaluation;
    const Outcome *cheapest = &winnerIn(input);
    for (std::size_t place = 0; evaluation && !isTender(input) && place < input.options().size(); ++place) {
        const Outcome &other = input.options()[place];
        if (!input.results.recommendation.exclusions[place] && meetsTarget(evaluation->options[place]) && other.price
            && other.price < cheapest->price
            && !runsMoreWork(evaluation->options[input.results.recommendation.winner], evaluation->options[place]))
            cheapest = &other;
    }
    if (cheapest == &winnerIn(input))
        return {};
    return userText("“{}” meets the wait target too, for {}. The goal that you set asks for more than that.",
                    cheapest->design.name, asMoney(cheapest->price, input.study()));
}

std::string onNameOfWinner(const SectionInput &input)
{
    const std::size_t winner = input.results.recommendation.winner;
    const std::string title = cutTo(longestTitle, input.titleOf(winner));
    return input.titleOf(winner) == input.nameOf(winner) ? userText("That is the option “{}”.", title)
                                                         : userText("That is “{}”.", title);
}

/// Otherwise the large figures would show a price and next to no gain.
std::string onLaterGain(const SectionInput &input)
{
    constexpr double slightChange = 0.1;
    const Evaluation &own = input.results.evaluation->options[input.results.recommendation.winner];
    const Evaluation &today = input.results.evaluation->options.front();
    const bool gainsLater =
        std::abs(differenceOf(own.waits, today.waits).mean) <= slightChange * estimateOf(today.waits).mean
        && own.monthsWithinTarget() > today.monthsWithinTarget();
    return gainsLater
               ? userText("It hardly changes the wait that is shown here. Its gain is in the months within the target.")
               : "";
}

std::string onMissedMonths(const SectionInput &input)
{
    const int months = monthOfPlan(input.study().endDay(), input.study());
    const int missed =
        months - input.results.evaluation->options[input.results.recommendation.winner].monthsWithinTarget();
    return missed > 0 && !input.baseline().demand.judgedOn
               ? userText("It still misses the wait target in {} of the {} months.", missed, months)
               : "";
}

} // namespace

Section decisionSection(const SectionInput &input)
{
    Section section{.blocks = {Text{Text::Role::Headline, {headlineOf(input)}}}};
    const Recommendation &choice = input.results.recommendation;
    if (choice.tender && !choice.tender->winner()) {
        for (const BidScore &bid : choice.tender->bids)
            section.blocks.emplace_back(Text::body(
                bid.passes() ? ""
                             : userText("{}: {}", input.nameOf(bid.place), paragraphOf(reasonsOfFailure(bid, input)))));
        return section;
    }
    if (choice.tender)
        section.blocks.emplace_back(Text::body(verdictOnBids(*choice.tender, input)));
    else if (choice.winner > 0 && input.results.evaluation)
        section.blocks.emplace_back(Text::body(
            paragraphOf({onNameOfWinner(input), onLaterGain(input), onMissedMonths(input), doubtOnPurchase(input)})));
    section.blocks.emplace_back(keyFiguresOf(input));
    if (const auto &jobs = input.results.project.workload.jobs)
        section.blocks.emplace_back(Text::warning(
            paragraphOf({gpuWarning(*jobs, input.baseline()), onSkippedRows(*jobs), onUnrunnableWork(input)})));
    return section;
}

Section conditionsSection(const SectionInput &input)
{
    const Demand &demand = input.baseline().demand;
    const std::optional<PlanEvaluation> &evaluation = input.results.evaluation;
    const std::size_t winner = input.results.recommendation.winner;
    Names points = plannedChanges(input);
    points.push_back(paragraphOf(
        {userText("Demand grows by {}% a year.", formatExact(demand.middleGrowthPercent)), targetText(demand)}));
    if (evaluation)
        points.back() =
            paragraphOf({points.back(), lifeText(input.nameOf(winner), evaluation->options[winner], input.study())});
    points.push_back(evaluation ? heldWaitText(evaluation->options[winner], input.baseline()) : "");
    points.push_back(onCheapestThatHolds(input));
    if (const std::optional<Backtest> &backtest = input.results.backtest)
        points.push_back(moneyAndTheWait(backtest->split, demand.waitMeasure));
    for (const std::string &type : newTypesBelowDefaultMemory(winnerIn(input).design.scenario, input.baseline()))
        points.push_back(userText(
            "The default memory of jobs must be lowered on “{}”, or some of its cores will stand idle.", type));
    points.push_back(onNodesPastWarranty(input));
    return {.blocks = {Text::heading(userText("What this rests on")), Text::bullets(points)}};
}

} // namespace corehour
