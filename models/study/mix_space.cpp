#include "models/study/mix_space.h"

#include "models/analysis/cost/cost.h"
#include "models/core/field_path.h"
#include "models/core/host_list.h"
#include "models/scenario/finance/finance_amounts.h"
#include "models/scenario/finance/purchases.h"
#include "models/scenario/hardware/fabric_sizing.h"
#include "models/scenario/hardware/group_type.h"
#include "models/scenario/hardware/service_life.h"
#include "models/scenario/room/room_limits.h"

#include <numeric>
#include <ranges>
#include <set>

namespace corehour {

namespace {

constexpr std::size_t mostCandidates = 12;

/// With none named: of each priced type, the largest group that jobs can reach and that is in service then.
Names candidateIds(const Scenario &baseline)
{
    if (!baseline.search.candidates.empty())
        return baseline.search.candidates;
    Names ids;
    for (const NodeType &type : baseline.nodeTypes) {
        const NodeGroup *largest = nullptr;
        for (const NodeGroup &group : baseline.groups) {
            const bool isUsable = !group.partitions.empty() && !serviceLifeOf(group, baseline).until;
            if (group.type == type.id && type.price && isUsable && (!largest || group.count > largest->count))
                largest = &group;
        }
        if (largest)
            ids.push_back(largest->id);
    }
    return ids;
}

double coresIn(const Scenario &scenario)
{
    double cores = 0;
    for (const NodeGroup &group : scenario.groups)
        cores += static_cast<double>(group.count) * typeOf(group, scenario).cores;
    return cores;
}

/// The largest count up to `most` for which `holds`, or else 0. It must hold for all below one that it holds for.
int largestWhere(int most, const std::function<bool(int)> &holds)
{
    return *std::ranges::partition_point(std::views::iota(1, most + 2), [&](int count) {
        return count <= most && holds(count);
    }) - 1;
}

/// Every way to share so many steps among the candidates.
void addShares(std::vector<double> shares, std::size_t candidates, int steps, std::vector<std::vector<double>> &all)
{
    if (shares.size() + 1 == candidates) {
        shares.push_back(steps);
        all.push_back(std::move(shares));
        return;
    }
    shares.push_back(0);
    for (int own = 0; own <= steps; ++own) {
        shares.back() = own;
        addShares(shares, candidates, steps - own, all);
    }
}

} // namespace

Result<MixSpace> MixSpace::make(const Scenario &baseline)
{
    if (!baseline.search.budget)
        return fail(userText("The search needs a budget."));
    const Names ids = candidateIds(baseline);
    if (ids.empty())
        return fail(userText("There is nothing to buy: no node type has a price. Enter one, or add a vendor's quote."));
    if (ids.size() > mostCandidates)
        return fail(
            userText("There are {} candidates; a search takes at most {}. Choose some.", ids.size(), mostCandidates));

    std::vector<Candidate> candidates;
    for (const std::string &id : ids) {
        const NodeGroup &group = *findById(baseline.groups, id);
        const NodeType &type = typeOf(group, baseline);
        if (type.price.value_or(Money()) == Money())
            return fail(userText("The candidate “{}” has no price. Enter that of the node type “{}”.", nameOf(group),
                                 nameOf(type)));
        if (std::ranges::count(candidates, id, &Candidate::groupId) == 0)
            candidates.push_back({id, type.packSize, (*type.price + type.feePerNode) * type.packSize});
    }

    MixSpace space(baseline, std::move(candidates));
    for (std::size_t index = 0; index < space.m_candidates.size(); ++index) {
        // Enough to need every kind of part, switches included.
        Mix mix = space.nothing();
        mix[index] =
            static_cast<int>(std::clamp<std::int64_t>(space.m_budget.cents / space.m_candidates[index].packPrice.cents,
                                                      1, maxNodeCount / space.m_candidates[index].packSize));
        for (const Purchase &purchase : purchasesOf(space.applied(mix, space.m_hardware), space.m_hardware)) {
            if (!purchase.unitPrice)
                return fail(
                    userText("The search cannot price a mix. Enter: {}.", labelOfPath(baseline, purchase.pricePath)));
        }
    }
    if (baseline.search.goal == SearchGoal::LeastCost)
        space.addRunningCosts();
    return space;
}

MixSpace::MixSpace(const Scenario &baseline, std::vector<Candidate> candidates)
    : m_baseline(baseline)
    , m_hardware(baseline)
    , m_candidates(std::move(candidates))
    , m_budget(*baseline.search.budget)
    , m_limitsToday(checkLimits(baseline))
{
    m_hardware.associations.clear();
}

Money MixSpace::mostOutlay() const
{
    double most = 1;
    for (const Candidate &candidate : m_candidates)
        most = std::max(most, candidate.packOutlay().amount() / candidate.packPrice.amount());
    return Money::fromAmount(most * m_budget.amount());
}

Money MixSpace::outlayOf(const Mix &mix)
{
    Money outlay = priceOf(mix);
    for (std::size_t index = 0; index < mix.size(); ++index)
        outlay = outlay + m_candidates[index].packRunningCost * mix[index];
    return outlay;
}

void MixSpace::addRunningCosts()
{
    const auto runningCostOf = [this](const Mix &mix) {
        const Cost cost = costOf(applied(mix, m_hardware), m_hardware);
        return minus(cost.total, cost.purchase);
    };
    const std::optional<Money> today = runningCostOf(nothing());
    std::vector<Candidate> costed = m_candidates;
    for (std::size_t index = 0; index < costed.size(); ++index) {
        Mix onePack = nothing();
        onePack[index] = 1;
        const std::optional<Money> added = minus(runningCostOf(onePack), today);
        // The ranking then goes by price alone.
        if (!added)
            return;
        costed[index].packRunningCost = std::max(*added, Money());
    }
    m_candidates = std::move(costed);
}

std::vector<Change> MixSpace::changesFor(const Mix &mix) const
{
    std::vector<Change> changes;
    double addedCores = 0;
    for (std::size_t index = 0; index < mix.size(); ++index) {
        const Candidate &candidate = m_candidates[index];
        const std::int64_t nodes = std::int64_t{mix[index]} * candidate.packSize;
        if (nodes > 0)
            changes.push_back({ChangeKind::Adjust, "groups." + candidate.groupId + ".count", nodes});
        addedCores +=
            static_cast<double>(nodes) * typeOf(*findById(m_baseline.groups, candidate.groupId), m_baseline).cores;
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
    for (const Fabric &fabric : scenario.fabrics) {
        if (!sizeOf(fabric, scenario))
            examination.obstacles.emplace_back(fabric.id);
    }
    std::ranges::copy(worsenedLimits(checkLimits(scenario), m_limitsToday), std::back_inserter(examination.obstacles));
    return examination;
}

bool MixSpace::fits(const Mix &mix, Money outlay)
{
    const std::vector<double> spending = spendingOf(mix);
    if (std::accumulate(spending.begin(), spending.end(), 0.0) > outlay.amount() + 1)
        return false;
    const Examination &examination = examine(mix);
    return examination.price && *examination.price <= m_budget && outlayOf(mix) <= outlay
           && examination.obstacles.empty();
}

MixLimits MixSpace::limitsOn(const Mix &mix)
{
    MixLimits limits;
    bool isHemmedIn = mix == nothing();
    for (std::size_t index = 0; index < mix.size(); ++index) {
        Mix larger = mix;
        ++larger[index];
        const auto &[price, obstacles] = examine(larger);
        isHemmedIn &= !obstacles.empty();
        if (price && *price <= m_budget && !obstacles.empty())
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

std::vector<double> MixSpace::spendingOf(const Mix &mix) const
{
    std::vector<double> spending;
    spending.reserve(mix.size());
    for (std::size_t index = 0; index < mix.size(); ++index)
        spending.push_back(mix[index] * m_candidates[index].packOutlay().amount());
    return spending;
}

bool MixSpace::canGrow(Mix mix, std::size_t candidate, Money outlay)
{
    ++mix[candidate];
    return fits(mix, outlay);
}

Mix MixSpace::grown(Mix mix, std::size_t candidate, Money outlay)
{
    const int least = mix[candidate];
    const auto most = static_cast<int>(
        std::min<std::int64_t>(outlay.cents / m_candidates[candidate].packOutlay().cents, maxNodeCount));
    const int more = largestWhere(most, [&](int count) {
        mix[candidate] = least + count;
        return fits(mix, outlay);
    });
    mix[candidate] = least + more;
    return mix;
}

Mix MixSpace::fill(const std::vector<double> &shares, Money outlay)
{
    constexpr int steps = 4096;
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    const auto scaled = [&](int step) {
        Mix mix = nothing();
        for (std::size_t index = 0; index < mix.size() && total > 0; ++index) {
            const double packs =
                outlay.amount() * step / steps * shares[index] / total / m_candidates[index].packOutlay().amount();
            mix[index] = static_cast<int>(std::min<double>(std::round(packs), maxNodeCount));
        }
        return mix;
    };
    Mix mix = scaled(largestWhere(steps, [&](int step) { return fits(scaled(step), outlay); }));

    std::vector<std::size_t> order(mix.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&shares](std::size_t index) { return shares[index]; });
    for (const std::size_t index : order)
        mix = grown(mix, index, outlay);
    return mix;
}

std::vector<Mix> MixSpace::spread(std::size_t count, Money outlay)
{
    std::set<Mix> mixes;
    for (int steps = 1; steps <= static_cast<int>(count); ++steps) {
        std::vector<std::vector<double>> lattice;
        addShares({}, m_candidates.size(), steps, lattice);
        std::set<Mix> finer;
        // Many points of a fine lattice fall on one mix, but not without end.
        for (std::size_t point = 0; point < lattice.size() && lattice.size() <= 8 * count; ++point)
            finer.insert(fill(lattice[point], outlay));
        if (steps > 1 && (finer.empty() || finer.size() > count))
            break;
        if (finer.size() >= mixes.size())
            mixes = std::move(finer);
    }
    return {mixes.begin(), mixes.end()};
}

std::vector<Mix> MixSpace::neighbours(const Mix &mix, double part, Money outlay)
{
    std::set<Mix> found;
    for (std::size_t giver = 0; giver < mix.size(); ++giver) {
        for (std::size_t taker = 0; taker < mix.size(); ++taker) {
            if (taker == giver || mix[giver] == 0)
                continue;
            Mix traded = mix;
            const double packs = part * outlay.amount() / m_candidates[giver].packOutlay().amount();
            traded[giver] =
                largestWhere(mix[giver] - static_cast<int>(std::clamp<double>(packs, 1, mix[giver])), [&](int kept) {
                    traded[giver] = kept;
                    return canGrow(traded, taker, outlay);
                });
            traded = grown(grown(traded, taker, outlay), giver, outlay);
            for (std::size_t other = 0; other < mix.size(); ++other)
                traded = grown(traded, other, outlay);
            found.insert(traded);
        }
    }
    found.erase(mix);
    return {found.begin(), found.end()};
}

std::optional<std::vector<Mix>> MixSpace::all(std::size_t most, Money outlay)
{
    std::vector<Mix> mixes{nothing()};
    for (std::size_t candidate = 0; candidate < m_candidates.size(); ++candidate) {
        for (std::size_t index = 0; index < mixes.size(); ++index) {
            if (mixes.size() > most)
                return std::nullopt;
            Mix larger = mixes[index];
            ++larger[candidate];
            if (fits(larger, outlay))
                mixes.push_back(std::move(larger));
        }
    }
    return mixes;
}

} // namespace corehour
