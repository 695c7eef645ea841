#include "models/sections/advice/advice_sections.h"

#include "models/core/cells.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/scenario/finance/purchases.h"
#include "models/scenario/hardware/group_type.h"
#include "models/sections/advice/study_words.h"
#include "models/sections/words/hardware_words.h"
#include "models/sections/words/wording.h"

namespace corehour {
namespace {

std::string criterionName(Criterion criterion)
{
    constexpr std::array names{Phrase("Throughput"), Phrase("Waits"), Phrase("Whole-life cost")};
    return names.at(static_cast<std::size_t>(criterion)).text();
}

std::string shortfallText(const Shortfall &shortfall, const Outcome &bid, const Scenario &baseline)
{
    const Tender &tender = baseline.tender;
    const std::optional<Date> &delivery = bid.design.scenario.bid.deliveredOn;
    switch (shortfall.kind) {
    case Shortfall::Kind::UnknownCost:
        return userText("Its cost is unknown until the missing prices and power figures are entered.");
    case Shortfall::Kind::Budget:
        return userText("It is {} over the budget.",
                        asMoney(*bid.price - *baseline.search.totalBudget(), baseline.study));
    case Shortfall::Kind::Cores:
        return userText("It has {} of the {} cores required.", asCount(bid.totals.cores), asCount(*tender.leastCores));
    case Shortfall::Kind::Gpus:
        return userText("It has {} of the {} GPUs required.", asCount(bid.totals.gpus), asCount(*tender.leastGpus));
    case Shortfall::Kind::Storage:
        return userText("It has {} of the {} TB required.", asNumber(bid.totals.storageTb, 6),
                        asNumber(*tender.leastStorageTb, 6));
    case Shortfall::Kind::Delivery:
        return delivery ? userText("It comes on {}, and is required by {}.", formatDay(*delivery),
                                   formatDay(*tender.deliveredBy))
                        : userText("It gives no day of delivery.");
    case Shortfall::Kind::Room:
        return limitText(bid.limits[static_cast<std::size_t>(shortfall.limit)]);
    case Shortfall::Kind::UnrunnableWork:
        break;
    }
    return userText("Some of the jobs cannot run on it.");
}

/// The geometric mean over the months and the pools, against the plan's target.
Cell asWaitOverYears(const Evaluation &evaluation, const Demand &demand)
{
    constexpr double mostTargets = 3;
    const double targets = std::max(std::exp(estimateOf(evaluation.strains).mean) - std::exp(strainOf(0)), 0.0);
    const Cell wait = asRoughDuration(std::min(targets, mostTargets) * static_cast<double>(demand.waitTarget));
    return targets > mostTargets ? wait.qualified(userText("over {}", wait)) : wait;
}

Table scoreTable(const ScoreSheet &sheet, const SectionInput &input)
{
    const Study &study = input.study();
    Table table{.headings = {userText("Score sheet")}};
    for (const BidScore &bid : sheet.bids)
        table.headings.push_back(input.nameOf(bid.place));
    const auto row = [&](std::string label, const std::function<Cell(const BidScore &, const Outcome &)> &cellOf,
                         Table::RowStyle style = {}) {
        Cells cells{std::move(label)};
        for (const BidScore &bid : sheet.bids)
            cells.push_back(cellOf(bid, input.options()[bid.place]));
        table.add(std::move(cells), style);
    };
    const auto fact = [&row](std::string label, const std::function<Cell(const Outcome &)> &cellOf) {
        row(std::move(label), [&cellOf](const BidScore &, const Outcome &bid) { return cellOf(bid); });
    };
    const auto vendorOf = [](const Outcome &bid) { return bid.design.scenario.bid.vendor; };
    if (!std::ranges::all_of(input.options(), &std::string::empty, vendorOf))
        fact(userText("Vendor"), vendorOf);
    fact(userText("Cores"), [](const Outcome &bid) { return asCount(bid.totals.cores); });
    fact(userText("GPUs"), [](const Outcome &bid) { return asCount(bid.totals.gpus); });
    fact(userText("Storage"), [](const Outcome &bid) { return asMeasure(bid.totals.storageTb, "TB"); });
    fact(userText("Peak power"), [](const Outcome &bid) { return asMeasure(bid.totals.peakKw, "kW"); });
    fact(userText("Delivery"), [](const Outcome &bid) {
        return bid.design.scenario.bid.deliveredOn ? asDay(*bid.design.scenario.bid.deliveredOn) : noFigure;
    });
    fact(userText("Price"), [&study](const Outcome &bid) { return asMoney(bid.price, study); });
    row(
        userText("Requirements"),
        [](const BidScore &bid, const Outcome &) { return bid.passes() ? userText("all met") : userText("not met"); },
        Table::RowStyle::Total);
    if (!sheet.isScored)
        return table;

    const auto evaluationOf = [&input](const Outcome &bid) -> const Evaluation & {
        return input.results.evaluation->options[input.comparison().placeOf(bid)];
    };
    fact(userText("Sustainable load"), [&](const Outcome &bid) { return asLoad(evaluationOf(bid).loads); });
    fact(userText("Typical wait through the years"),
         [&](const Outcome &bid) { return asWaitOverYears(evaluationOf(bid), input.baseline().demand); });
    fact(userText("{}-year cost, rounded", study.years),
         [&study](const Outcome &bid) { return asRoughMoney(bid.cost.total, study); });
    for (const Criterion criterion : criteria) {
        const auto index = static_cast<std::size_t>(criterion);
        row(userText("Points for “{}”, weight {}", criterionName(criterion), formatPercent(sheet.weights.at(index))),
            [index](const BidScore &bid, const Outcome &) {
                return bid.passes() ? asFixed(bid.points.at(index), 1) : noFigure;
            });
    }
    row(
        userText("Score"),
        [](const BidScore &bid, const Outcome &) { return bid.passes() ? asFixed(bid.score, 1) : noFigure; },
        Table::RowStyle::Total);
    return table;
}

Names weightFlipsOf(const ScoreSheet &sheet, const SectionInput &input)
{
    Names points;
    for (const WeightFlip &flip : sheet.flips) {
        const std::string now = formatPercent(sheet.weights.at(static_cast<std::size_t>(flip.criterion)));
        points.push_back(userText("If the weight of “{}” moved from {} past {}, “{}” would win.",
                                  criterionName(flip.criterion), now, formatPercent(flip.share),
                                  input.nameOf(flip.winner)));
    }
    if (points.empty() && sheet.winner() && sheet.bids.size() > 1 && sheet.bids[1].passes())
        points.push_back(userText("No change of one weight gives another winner."));
    return points;
}

std::string onInterconnects(const SectionInput &input)
{
    const Scenario &baseline = input.baseline();
    int largestNode = 0;
    for (const NodeGroup &group : baseline.groups)
        largestNode = std::max(largestNode, group.count > 0 ? typeOf(group, baseline).cores : 0);
    const auto spansNodes = [largestNode](const Request &request) {
        return request.minNodes > 1 || request.cores > largestNode;
    };
    if (const auto &jobs = input.results.project.workload.jobs;
        jobs && std::ranges::none_of(jobs->requests, spansNodes))
        return userText("No job spans several nodes, so the interconnects make no difference to the scores.");
    if (std::ranges::all_of(baseline.groups, [](const NodeGroup &group) { return group.fabric.empty(); }))
        return userText(
            "The bids' interconnects make no difference to the scores until you enter the one on which the jobs ran.");
    return {};
}

} // namespace

Names reasonsOfFailure(const BidScore &bid, const SectionInput &input)
{
    Names reasons;
    for (const Shortfall &shortfall : bid.shortfalls)
        reasons.push_back(shortfallText(shortfall, input.options()[bid.place], input.baseline()));
    return reasons;
}

std::string referenceDesignText(const Scenario &design, bool isCutToBudget)
{
    Names servers;
    for (const NodeGroup &group : design.groups) {
        if (group.count > 0)
            servers.push_back(serversInWords(group.count, typeOf(group, design)));
    }
    return paragraphOf(
        {userText("The reference design has {}. With its interconnect and storage, it costs about {}.",
                  listInWords(servers), asRoughMoney(budgetedPrice(design, design), design.study)),
         isCutToBudget
             ? userText(
                   "That is all that the budget buys. It is too small to hold the wait target to the end of the plan.")
             : userText("It is sized to hold the wait target to the end of the plan, under middle growth.")});
}

std::string verdictOnBids(const ScoreSheet &sheet, const SectionInput &input)
{
    if (!sheet.winner())
        return sheet.isScored ? userText("No bid meets the requirements.")
                              : userText("The bids have not been scored yet.");
    const BidScore &winner = sheet.bids.front();
    if (sheet.bids.size() < 2 || !sheet.bids[1].passes())
        return userText("“{}” is the only bid that meets the requirements.", input.nameOf(winner.place));
    const BidScore &second = sheet.bids[1];
    const std::vector<Evaluation> &evaluations = input.results.evaluation->options;
    const double loadMargin =
        ratioOf(evaluations[second.place].loads, evaluations[winner.place].loads).margin.value_or(0);
    const double waitMargin =
        differenceOf(evaluations[second.place].strains, evaluations[winner.place].strains).margin.value_or(0);
    const double margin =
        sheet.weights[0] * winner.points[0] * loadMargin + sheet.weights[1] * second.points[1] * waitMargin;
    return paragraphOf(
        {userText("“{}” wins with {} points, ahead of “{}” with {}.", input.nameOf(winner.place),
                  asFixed(winner.score, 1), input.nameOf(second.place), asFixed(second.score, 1)),
         winner.score - second.score < margin
             ? userText("That lead is within what chance leaves open: a longer workload would tell them apart better.")
             : ""});
}

Section tenderSection(const SectionInput &input)
{
    const std::optional<ScoreSheet> &sheet = input.results.recommendation.tender;
    if (!sheet)
        return {};
    Names points;
    for (const BidScore &bid : sheet->bids)
        points.push_back(bid.passes() ? ""
                                      : paragraphOf({userText("“{}” fails.", input.nameOf(bid.place)),
                                                     paragraphOf(reasonsOfFailure(bid, input))}));
    std::ranges::move(weightFlipsOf(*sheet, input), std::back_inserter(points));
    return {userText("The bids"),
            {Text{Text::Role::Subtitle, {verdictOnBids(*sheet, input)}}, Text::bullets(points),
             Text::warning(onInterconnects(input)), scoreTable(*sheet, input),
             Text::note(userText("Every bid ran the same jobs, and is simulated and costed from the plan's first day: "
                                 "its delivery only passes or fails. "
                                 "Of the bids that pass, the best on a criterion gets 100 points and the others their "
                                 "share of that. For the waits, a tenth of the target "
                                 "is first added to each, so that waits far below it count alike."))}};
}

} // namespace corehour
