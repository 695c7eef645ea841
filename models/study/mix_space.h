#pragma once

#include "models/scenario/plan/plan.h"
#include "models/scenario/room/room_limits.h"
#include "models/study/offers.h"

#include <map>

namespace corehour {

/// A plan of purchases: how many packs of each offer are bought, and 1 for each group that is switched off.
using Mix = std::vector<int>;

/// What, other than the budget, keeps a mix from being built: a change that its field refuses, an interconnect that is
/// full, by its id, or a limit of the room.
using Obstacle = std::variant<Change, std::string, LimitCheck>;

/// What keeps a mix from growing. Offers go by their places.
struct MixLimits {
    /// Where the baseline's own faults leave no room for anything.
    std::vector<Obstacle> fromTheStart;
    /// The offers of which one more pack would be affordable.
    std::vector<std::pair<std::size_t, std::vector<Obstacle>>> blocked;
    /// Where even that is over the budget: the price with the cheapest further pack, and its offer.
    std::optional<std::pair<Money, std::size_t>> cheapestStep;
};

/// The plans that a search brief allows. Not for several threads, except design().
class MixSpace
{
public:
    /// Fails if there is no budget, no candidate, or one without a price.
    static Result<MixSpace> make(const Scenario &baseline, const PoolCapacity *capacity = nullptr);

    const std::vector<Offer> &offers() const { return m_offers; }
    /// Whose nodes the offer adds, or takes away.
    const NodeGroup &groupOf(const Offer &offer) const;
    Money budget() const { return m_budget; }

    Mix nothing() const { return Mix(m_offers.size()); }
    std::vector<Change> changesFor(const Mix &mix) const;
    Scenario design(const Mix &mix) const;

    /// With interconnect, storage, fees and installation. The mix must fit.
    Money priceOf(const Mix &mix) { return *examine(mix).price; }
    /// Of its nodes alone.
    Money priceOfNodes(const Mix &mix) const;
    /// What one pack of the offer adds to the whole-life cost at the expected use, or to the price where that is
    /// unknown.
    double costOfPack(std::size_t offer);

    /// Whether it is within the budgets, with no obstacle.
    bool fits(const Mix &mix);
    /// The most further packs of the offer, up to `most`, with which it fits.
    int roomFor(Mix mix, std::size_t offer, int most);
    MixLimits limitsOn(const Mix &mix);

    /// Every mix of these offers that fits; nothing if there are more than so many.
    std::optional<std::vector<Mix>> all(std::size_t most, const std::function<bool(const Offer &)> &isWanted);

private:
    struct Examination {
        std::optional<Money> price;
        bool isAffordable = false;
        std::vector<Obstacle> obstacles;
    };

    MixSpace(const Scenario &baseline, std::vector<Offer> offers);

    Scenario applied(const Mix &mix, Scenario scenario) const;
    const Examination &examine(const Mix &mix);

    Scenario m_baseline;
    /// Without the accounts, which cost time to copy and nothing to buy.
    Scenario m_hardware;
    std::vector<Offer> m_offers;
    Money m_budget;
    std::vector<LimitCheck> m_limitsToday;
    std::optional<Money> m_costToday;
    std::map<Mix, Examination> m_examined;
    std::map<std::size_t, double> m_packCosts;
};

/// The largest count up to `most` for which `holds`, or else 0. It must hold for all below one that it holds for.
int largestWhere(int most, const std::function<bool(int)> &holds);

} // namespace corehour
