#include "models/study/offers.h"

#include "models/core/field_path.h"
#include "models/core/quantity_text.h"
#include "models/scenario/finance/finance_amounts.h"
#include "models/scenario/hardware/group_type.h"
#include "models/scenario/hardware/service_life.h"
#include "models/study/growth.h"

#include <set>

namespace corehour {

namespace {

constexpr std::size_t mostCandidates = 12;
/// An older price of nodes that the site owns is what they once cost, and no offer.
constexpr int yearsThatAPriceHolds = 2;
/// Of the nodes of their kind: partitions with fewer are not what a purchase is for.
constexpr double leastShareOfPlace = 0.1;

/// With none named: of each type on offer, the largest group that jobs can reach and that stays in service. An owned
/// type whose price has no date is on offer only if nothing else is.
Names candidateIds(const Scenario &baseline)
{
    if (!baseline.search.candidates.empty())
        return baseline.search.candidates;
    Names offered;
    Names undated;
    for (const NodeType &type : baseline.nodeTypes) {
        const NodeGroup *largest = nullptr;
        bool isOwned = false;
        for (const NodeGroup &group : baseline.groups) {
            if (group.type != type.id)
                continue;
            isOwned = isOwned || (group.owned && group.count > 0);
            if (!group.partitions.empty() && !serviceLifeOf(group, baseline).until
                && (!largest || group.count > largest->count))
                largest = &group;
        }
        if (!largest || !type.price)
            continue;
        if (isOwned && !type.priceDate)
            undated.push_back(largest->id);
        else if (!isOwned || yearsAfter(*type.priceDate, yearsThatAPriceHolds) > baseline.study.firstDay())
            offered.push_back(largest->id);
    }
    return offered.empty() ? undated : offered;
}

bool meetsTheSameJobs(const NodeGroup &group, const Names &partitions, const Scenario &baseline,
                      const PoolCapacity &capacity)
{
    NodeGroup moved = group;
    moved.partitions = partitions;
    NodeGroup inBoth = moved;
    std::ranges::copy(group.partitions, std::back_inserter(inBoth.partitions));
    const PoolCapacity::Supply most = capacity.supplyOfNode(inBoth, baseline);
    return std::ranges::equal(capacity.supplyOfNode(group, baseline), most)
           && std::ranges::equal(capacity.supplyOfNode(moved, baseline), most);
}

/// The group itself, and then as it would be beside other nodes of its kind whose partitions it lacks.
std::vector<NodeGroup> placesFor(const NodeGroup &group, const Scenario &baseline, const PoolCapacity *capacity)
{
    std::vector<NodeGroup> places{group};
    const auto isAlike = [&](const NodeGroup &other) {
        return typeOf(other, baseline).gpus.empty() == typeOf(group, baseline).gpus.empty();
    };
    std::map<Names, double> nodesByPartitions;
    double nodes = 0;
    for (const NodeGroup &other : baseline.groups) {
        nodes += isAlike(other) ? other.count : 0;
        nodesByPartitions[other.partitions] += isAlike(other) && other.owner.empty() ? other.count : 0;
    }
    for (const auto &[partitions, count] : nodesByPartitions) {
        const auto isLacking = [&group](const std::string &id) {
            return std::ranges::count(group.partitions, id) == 0;
        };
        if (baseline.search.choosesPartitions && group.owner.empty() && count > 0 && count >= leastShareOfPlace * nodes
            && std::ranges::any_of(partitions, isLacking)
            && !(capacity && meetsTheSameJobs(group, partitions, baseline, *capacity)))
            places.emplace_back(group).partitions = partitions;
    }
    return places;
}

std::set<Date> datesFor(const NodeGroup &group, const Scenario &baseline)
{
    const Study &study = baseline.study;
    const Date soonest = std::max(dateOf(startOf(study.firstDay()) + typeOf(group, baseline).leadTime),
                                  group.inServiceFrom.value_or(study.firstDay()));
    const std::vector<Date> turns = turningPoints(baseline);
    std::set<Date> dates(turns.begin() + 1, turns.end());
    for (int years = 1; years < study.years; ++years)
        dates.insert(yearsAfter(study.firstDay(), years));
    dates.insert(soonest);
    std::erase_if(dates, [&](Date date) { return date < soonest || date >= study.endDay(); });
    return dates;
}

NodeGroup groupComing(NodeGroup group, Date date, const std::function<bool(const std::string &)> &isTaken)
{
    group.name = userText("{}, from {}", nameOf(group), formatShortMonth(date));
    group.id = makeId(fmt::format("{}-{}-batch", group.id, formatDate(date).substr(0, 7)), isTaken);
    group.count = 0;
    group.owned = false;
    group.inServiceFrom = date;
    group.retiresOn.reset();
    group.hosts.clear();
    group.listedAs = ListedState::Up;
    return group;
}

void addOffersOf(const NodeGroup &group, const Scenario &baseline, const PoolCapacity *capacity,
                 std::vector<Offer> &offers)
{
    const NodeType &type = typeOf(group, baseline);
    const std::set<Date> dates = datesFor(group, baseline);
    const auto isTaken = [&](const std::string &id) {
        return findById(baseline.groups, id) || std::ranges::any_of(offers, [&id](const Offer &offer) {
                   return offer.newGroup && offer.newGroup->id == id;
               });
    };
    for (const NodeGroup &place : placesFor(group, baseline, capacity)) {
        for (const Date date : dates) {
            const double trend =
                compounded(baseline.finance.hardwareTrendPercent, date.year - baseline.study.firstYear);
            Offer offer{.groupId = group.id,
                        .date = date,
                        .isFirst = place == group && date == *dates.begin(),
                        .packSize = type.packSize,
                        .packPrice = Money::fromAmount(
                            std::max((*type.price + type.feePerNode).amount() * type.packSize * trend, 0.01))};
            if (!offer.isFirst || date > std::max(group.inServiceFrom.value_or(Date()), baseline.study.firstDay()))
                offer.newGroup = groupComing(place, date, isTaken);
            offers.push_back(std::move(offer));
        }
    }
}

} // namespace

Result<std::vector<Offer>> offersIn(const Scenario &baseline, const PoolCapacity *capacity)
{
    const Names ids = candidateIds(baseline);
    if (ids.empty())
        return fail(userText(
            "There is nothing to buy: no node type has a price that still holds. Enter one, or add a vendor's quote."));
    if (ids.size() > mostCandidates)
        return fail(
            userText("There are {} candidates; a search takes at most {}. Choose some.", ids.size(), mostCandidates));
    std::vector<Offer> offers;
    for (const std::string &id : ids) {
        const NodeGroup &group = *findById(baseline.groups, id);
        const NodeType &type = typeOf(group, baseline);
        if (type.price.value_or(Money()) == Money())
            return fail(userText("The candidate “{}” has no price. Enter that of the node type “{}”.", nameOf(group),
                                 nameOf(type)));
        if (std::ranges::count(offers, id, &Offer::groupId) == 0)
            addOffersOf(group, baseline, capacity, offers);
    }
    if (offers.empty())
        return fail(userText("No candidate could come before the plan ends. Check the lead times."));
    const Date soonest = std::ranges::min(offers, {}, &Offer::date).date;
    for (const NodeGroup &group : baseline.groups) {
        const bool mayGo = group.owned && group.count > 0 && group.owner.empty() && !group.isRefreshed
                           && serviceLifeOf(group, baseline).covers(soonest) && std::ranges::count(ids, group.id) == 0;
        if (mayGo && baseline.search.maySwitchOff && baseline.search.goal == SearchGoal::LeastCost)
            offers.push_back({.groupId = group.id, .date = soonest, .isSwitchOff = true});
    }
    return offers;
}

} // namespace corehour
