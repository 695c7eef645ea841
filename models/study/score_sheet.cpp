#include "models/study/score_sheet.h"

#include "models/scenario/finance/purchases.h"
#include "models/study/ranking.h"

#include <numeric>

namespace corehour {
namespace {

std::vector<Shortfall> shortfallsOf(const Outcome &bid, const Scenario &baseline)
{
    using enum Shortfall::Kind;
    const Tender &tender = baseline.tender;
    const std::optional<Date> &delivery = bid.design.scenario.bid.deliveredOn;
    const std::optional<Money> budget = baseline.search.totalBudget();
    std::vector<Shortfall> shortfalls;
    for (const auto &[kind, fails] : {std::pair(UnknownCost, !bid.cost.total),
                                      {Budget, budget && bid.price > budget},
                                      {Cores, bid.totals.cores < tender.leastCores},
                                      {Gpus, bid.totals.gpus < tender.leastGpus},
                                      {Storage, bid.totals.storageTb < tender.leastStorageTb},
                                      {Delivery, tender.deliveredBy && (!delivery || delivery > tender.deliveredBy)}}) {
        if (fails)
            shortfalls.push_back({kind});
    }
    for (const LimitCheck &check : bid.limits) {
        if (check.verdict() == Verdict::Fail)
            shortfalls.push_back({Room, check.limit});
    }
    return shortfalls;
}

/// Turned so that more is better.
ByCriterion meritsOf(const Outcome &bid, const Evaluation &evaluation)
{
    return {estimateOf(evaluation.loads).mean, std::exp(-estimateOf(evaluation.strains).mean),
            1 / std::max(bid.cost.total->amount(), 1.0)};
}

void givePoints(ScoreSheet &sheet, const Comparison &comparison, const PlanEvaluation &evaluation)
{
    ByCriterion best{};
    for (BidScore &bid : sheet.bids) {
        if (runsMoreWork(evaluation.options.front(), evaluation.options[bid.place]))
            bid.shortfalls.push_back({Shortfall::Kind::UnrunnableWork});
        if (bid.passes())
            bid.points = meritsOf(comparison.options[bid.place], evaluation.options[bid.place]);
        std::ranges::transform(best, bid.points, best.begin(), [](double a, double b) { return std::max(a, b); });
    }
    for (BidScore &bid : sheet.bids) {
        std::ranges::transform(bid.points, best, bid.points.begin(),
                               [](double own, double most) { return most > 0 ? 100 * own / most : 0; });
        bid.score = std::inner_product(bid.points.begin(), bid.points.end(), sheet.weights.begin(), 0.0);
    }
}

/// Each score is a straight line in the weight's share, so the winner changes where another's line crosses its own.
void addFlipsOf(Criterion criterion, ScoreSheet &sheet)
{
    const auto index = static_cast<std::size_t>(criterion);
    const double now = sheet.weights.at(index);
    const auto withoutIt = [&](const BidScore &bid) {
        const double own = bid.points.at(index);
        return now < 1 ? (bid.score - now * own) / (1 - now)
                       : (std::reduce(bid.points.begin(), bid.points.end()) - own) / (criteria.size() - 1);
    };
    const BidScore &winner = sheet.bids.front();
    std::optional<WeightFlip> below;
    std::optional<WeightFlip> above;
    for (const BidScore &other : std::span(sheet.bids).subspan(1)) {
        const double leadAtNone = withoutIt(winner) - withoutIt(other);
        const double leadAtAll = winner.points.at(index) - other.points.at(index);
        if (!other.passes() || leadAtNone * leadAtAll >= 0)
            continue;
        const WeightFlip flip{criterion, leadAtNone / (leadAtNone - leadAtAll), other.place};
        if (std::optional<WeightFlip> &side = leadAtAll < 0 ? above : below;
            !side || std::abs(flip.share - now) < std::abs(side->share - now))
            side = flip;
    }
    for (const std::optional<WeightFlip> &flip : {below, above}) {
        if (flip)
            sheet.flips.push_back(*flip);
    }
}

} // namespace

std::optional<ScoreSheet> scoreBids(const Comparison &comparison, const std::optional<PlanEvaluation> &evaluation)
{
    const Scenario &baseline = comparison.baseline().design.scenario;
    const ScoreWeights &weights = baseline.tender.weights;
    const double total = weights.throughput + weights.wait + weights.cost;
    ScoreSheet sheet{.weights = {weights.throughput / total, weights.wait / total, weights.cost / total},
                     .isScored = evaluation.has_value()};
    for (const Outcome &outcome : comparison.options) {
        if (outcome.design.scenario.isBid)
            sheet.bids.push_back({comparison.placeOf(outcome), shortfallsOf(outcome, baseline)});
    }
    if (sheet.bids.empty())
        return std::nullopt;
    if (evaluation)
        givePoints(sheet, comparison, *evaluation);
    std::ranges::sort(sheet.bids, {}, [&comparison](const BidScore &bid) {
        return std::tuple(!bid.passes(), -bid.score, comparison.options[bid.place].design.name);
    });
    for (const Criterion criterion : criteria) {
        if (sheet.winner())
            addFlipsOf(criterion, sheet);
    }
    return sheet;
}

} // namespace corehour
