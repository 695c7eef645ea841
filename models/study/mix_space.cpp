#include "models/study/mix_space.h"

#include "models/analysis/cost/cost.h"
#include "models/core/field_path.h"
#include "models/core/host_list.h"
#include "models/scenario/finance/finance_amounts.h"
#include "models/scenario/finance/purchases.h"
#include "models/scenario/hardware/fabric_sizing.h"
#include "models/scenario/hardware/group_type.h"

#include <cmath>
#include <ranges>

namespace corehour {

namespace {

double coresIn(const Scenario &scenario)
{
    double cores = 0;
    for (const NodeGroup &group : scenario.groups)
        cores += static_cast<double>(group.count) * typeOf(group, scenario).cores;
    return cores;
}

void addChangesMaking(const NodeGroup &group, std::vector<Change> &changes)
{
    const std::string item = joinPath("groups", group.id);
    changes.push_back({ChangeKind::Add, item});
    const NodeGroup blank;
    forEachValue(group, [&](const std::string &path, const Location &at) {
        if (at.value() != locate(blank, path)->value())
            changes.push_back({ChangeKind::Set, joinPath(item, path), at.value()});
    });
}

} // namespace

int largestWhere(int most, const std::function<bool(int)> &holds)
{
    return *std::ranges::partition_point(std::views::iota(1, most + 2), [&](int count) {
        return count <= most && holds(count);
    }) - 1;
}

Result<MixSpace> MixSpace::make(const Scenario &baseline, const PoolCapacity *capacity)
{
    if (!baseline.search.totalBudget())
        return fail(userText("The search needs a budget."));
    auto offers = offersIn(baseline, capacity);
    if (!offers)
        return failureOf(offers);
    MixSpace space(baseline, std::move(*offers));
    for (std::size_t index = 0; index < space.m_offers.size(); ++index) {
        const Offer &offer = space.m_offers[index];
        if (!offer.isFirst)
            continue;
        // Enough to need every kind of part, switches included.
        Mix mix = space.nothing();
        mix[index] = static_cast<int>(
            std::clamp<std::int64_t>(space.m_budget.cents / offer.packPrice.cents, 1, maxNodeCount / offer.packSize));
        for (const Purchase &purchase : purchasesOf(space.applied(mix, space.m_hardware), space.m_hardware)) {
            if (!purchase.unitPrice)
                return fail(
                    userText("The search cannot price a mix. Enter: {}.", labelOfPath(baseline, purchase.pricePath)));
        }
    }
    return space;
}

MixSpace::MixSpace(const Scenario &baseline, std::vector<Offer> offers)
    : m_baseline(baseline)
    , m_hardware(baseline)
    , m_offers(std::move(offers))
    , m_budget(*baseline.search.totalBudget())
    , m_limitsToday(checkLimits(baseline))
{
    m_hardware.associations.clear();
    m_hardware.inferred = {};
    m_costToday = costOf(m_hardware, m_hardware).total;
}

const NodeGroup &MixSpace::groupOf(const Offer &offer) const
{
    return offer.newGroup ? *offer.newGroup : *findById(m_baseline.groups, offer.groupId);
}

std::vector<Change> MixSpace::changesFor(const Mix &mix) const
{
    std::vector<Change> changes;
    double addedCores = 0;
    for (std::size_t index = 0; index < mix.size(); ++index) {
        if (mix[index] == 0)
            continue;
        const Offer &offer = m_offers[index];
        NodeGroup group = groupOf(offer);
        const double cores = typeOf(group, m_baseline).cores;
        if (offer.isSwitchOff) {
            changes.push_back({ChangeKind::Set, "groups." + group.id + ".retiresOn", offer.date});
            addedCores -= group.count * cores;
            continue;
        }
        group.count = mix[index] * offer.packSize;
        addedCores += group.count * cores;
        if (offer.newGroup)
            addChangesMaking(group, changes);
        else
            changes.push_back({ChangeKind::Adjust, "groups." + group.id + ".count", std::int64_t{group.count}});
    }
    for (const StorageTier &tier : m_baseline.storage) {
        if (addedCores > 0 && std::ranges::count(m_baseline.search.growingTiers, tier.id) > 0)
            changes.push_back({ChangeKind::Set, "storage." + tier.id + ".capacityTb",
                               tier.capacityTb + std::ceil(tier.capacityTb * addedCores / coresIn(m_baseline))});
    }
    return changes;
}

Scenario MixSpace::design(const Mix &mix) const
{
    return applied(mix, m_baseline);
}

/// No change fails for a mix that fits.
Scenario MixSpace::applied(const Mix &mix, Scenario scenario) const
{
    for (const Change &change : changesFor(mix))
        std::ignore = apply(change, scenario);
    return scenario;
}

Money MixSpace::priceOfNodes(const Mix &mix) const
{
    Money price;
    for (std::size_t index = 0; index < mix.size(); ++index)
        price = price + m_offers[index].packPrice * mix[index];
    return price;
}

double MixSpace::costOfPack(std::size_t offer)
{
    const auto [entry, isNew] = m_packCosts.try_emplace(offer, m_offers[offer].packPrice.amount());
    Mix onePack = nothing();
    onePack[offer] = 1;
    if (isNew && m_costToday && examine(onePack).obstacles.empty()) {
        // The first pack may bring a switch that the next ones share.
        const Cost cost = costOf(applied(onePack, m_hardware), m_hardware);
        const auto running =
            minus(minus(cost.total, m_costToday), minus(examine(onePack).price, examine(nothing()).price));
        entry->second += numberOf(running).value_or(0);
    }
    return entry->second;
}

const MixSpace::Examination &MixSpace::examine(const Mix &mix)
{
    const auto [entry, isNew] = m_examined.try_emplace(mix);
    Examination &examination = entry->second;
    if (!isNew)
        return examination;
    Scenario scenario = m_hardware;
    for (const Change &change : changesFor(mix)) {
        if (!apply(change, scenario))
            examination.obstacles.emplace_back(change);
    }
    examination.price = budgetedPrice(scenario, m_hardware);
    examination.isAffordable =
        examination.price && *examination.price <= m_budget
        && (m_baseline.search.yearlyBudgets.empty() || excessOverBudget(scenario, m_hardware) == Money());
    for (const Fabric &fabric : scenario.fabrics) {
        if (!sizeOf(fabric, scenario))
            examination.obstacles.emplace_back(fabric.id);
    }
    std::ranges::copy(worsenedLimits(checkLimits(scenario), m_limitsToday), std::back_inserter(examination.obstacles));
    return examination;
}

bool MixSpace::fits(const Mix &mix)
{
    return priceOfNodes(mix) <= m_budget + Money::fromAmount(1) && examine(mix).isAffordable
           && examine(mix).obstacles.empty();
}

int MixSpace::roomFor(Mix mix, std::size_t offer, int most)
{
    const Offer &own = m_offers[offer];
    const std::int64_t affordable = (m_budget + Money::fromAmount(1) - priceOfNodes(mix)).cents / own.packPrice.cents;
    most = static_cast<int>(std::clamp<std::int64_t>(std::min(affordable, maxNodeCount / own.packSize), 0, most));
    const auto fitsWith = [&, least = mix[offer]](int more) {
        mix[offer] = least + more;
        return fits(mix);
    };
    return most > 0 && fitsWith(most) ? most : largestWhere(most, fitsWith);
}

MixLimits MixSpace::limitsOn(const Mix &mix)
{
    MixLimits limits;
    bool isHemmedIn = mix == nothing();
    for (std::size_t index = 0; index < mix.size(); ++index) {
        if (!m_offers[index].isFirst)
            continue;
        Mix larger = mix;
        ++larger[index];
        const auto &[price, isAffordable, obstacles] = examine(larger);
        isHemmedIn &= !obstacles.empty();
        if (isAffordable && !obstacles.empty())
            limits.blocked.emplace_back(index, obstacles);
        if (price && (!limits.cheapestStep || *price < limits.cheapestStep->first))
            limits.cheapestStep = {*price, index};
    }
    if (limits.cheapestStep && limits.cheapestStep->first <= m_budget)
        limits.cheapestStep.reset();
    std::vector<Obstacle> faults = examine(nothing()).obstacles;
    std::ranges::copy(brokenLimits(m_baseline), std::back_inserter(faults));
    return isHemmedIn && !faults.empty() ? MixLimits{.fromTheStart = faults} : limits;
}

std::optional<std::vector<Mix>> MixSpace::all(std::size_t most, const std::function<bool(const Offer &)> &isWanted)
{
    std::vector<Mix> mixes{nothing()};
    for (std::size_t offer = 0; offer < m_offers.size(); ++offer) {
        for (std::size_t index = 0; index < mixes.size() && isWanted(m_offers[offer]) && !m_offers[offer].isSwitchOff;
             ++index) {
            if (mixes.size() > most)
                return std::nullopt;
            Mix larger = mixes[index];
            ++larger[offer];
            if (fits(larger))
                mixes.push_back(std::move(larger));
        }
    }
    return mixes;
}

} // namespace corehour
