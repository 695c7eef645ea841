#include "models/storage/purge_rules.h"

#include "models/core/strings.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <ranges>
#include <set>

namespace corehour::ledger {
namespace {

/// A generation's birth is then right to within about 2% of the rule's age.
constexpr Day generationsPerStay = 32;
/// Where only watermarks go by birth, so that no age bounds the number of generations.
constexpr Day longGeneration = 30;

/// A slice of data along one of the ways in which rules tell it apart.
struct Band {
    RuleSet rules = 0;
    LargeShare share;
};

/// `from(edge)` gives the share at or above an edge, and `rulesAt(edge)` the rules that reach the band that it begins.
template <typename From, typename RulesAt>
std::vector<Band> bandsBetween(const std::set<double> &edges, From from, RulesAt rulesAt)
{
    std::vector<Band> bands;
    LargeShare above{0, 0};
    for (const double edge : edges | std::views::reverse) {
        const LargeShare share = from(edge);
        bands.push_back({rulesAt(edge), {share.bytes - above.bytes, share.files - above.files}});
        above = share;
    }
    return bands;
}

double normalTail(double z)
{
    return std::erfc(z / std::numbers::sqrt2) / 2;
}

} // namespace

std::optional<TierIndex> findTier(std::span<const StorageTier> tiers, std::string_view id)
{
    const auto tier = std::ranges::find(tiers, id, &StorageTier::id);
    return id.empty() || tier == tiers.end() ? std::nullopt : std::optional<TierIndex>(tier - tiers.begin());
}

LargeShare shareInFilesFrom(double gb, const DataLife &life)
{
    const double sigma = std::log(life.fileSpread);
    if (gb <= 0 || sigma <= 0)
        return life.meanFileMb >= gb * 1000 ? LargeShare{1, 1} : LargeShare{0, 0};
    const double fromMean = std::log(gb * 1000 / life.meanFileMb) / sigma;
    return {.bytes = normalTail(fromMean - sigma / 2), .files = normalTail(fromMean + sigma / 2)};
}

Since PurgeRules::Rule::since(const Portion &portion) const
{
    const bool isRenewed =
        clock == PurgeClock::Access || (clock == PurgeClock::Modification && portion.changesWhenUsed);
    return isRenewed ? Since::Use : Since::Birth;
}

PurgeRules::PurgeRules(std::span<const StorageTier> tiers)
{
    for (TierIndex tier = 0; tier < tiers.size(); ++tier) {
        for (const PurgeRule &rule : tiers[tier].purge) {
            if (m_rules.size() < mostPurgeRules)
                m_rules.push_back({rule, RuleSet{1} << m_rules.size(), tier, findTier(tiers, rule.migrateTo)});
        }
    }
}

template <typename Test>
RuleSet PurgeRules::rulesWhere(Test test) const
{
    RuleSet set = 0;
    for (const Rule &rule : m_rules)
        set |= test(rule) ? rule.bit : 0;
    return set;
}

std::vector<TierIndex> PurgeRules::reachOf(TierIndex tier) const
{
    std::vector<TierIndex> reach{tier};
    for (std::size_t next = 0; next < reach.size(); ++next) {
        for (const Rule &rule : m_rules) {
            if (rule.tier == reach[next] && rule.target && std::ranges::count(reach, *rule.target) == 0)
                reach.push_back(*rule.target);
        }
    }
    return reach;
}

RuleSet PurgeRules::rulesFor(std::string_view account) const
{
    return rulesWhere([account](const Rule &rule) {
        return matchesAny(rule.accounts, account)
               && (rule.exemptAccounts.empty() || !matchesAny(rule.exemptAccounts, account));
    });
}

std::vector<Portion> PurgeRules::split(TierIndex tier, const DataLife &life, RuleSet accountRules) const
{
    const std::vector<TierIndex> reach = reachOf(tier);
    const RuleSet inReach =
        accountRules & rulesWhere([&reach](const Rule &rule) { return std::ranges::count(reach, rule.tier) > 0; });
    std::set<double> sizes{0};
    std::set<double> exemptions{0};
    for (const Rule &rule : m_rules) {
        sizes.insert(rule.minFileGb.value_or(0));
        exemptions.insert(rule.exemptPercent);
    }
    const std::vector<Band> bySize = bandsBetween(
        sizes, [&life](double gb) { return shareInFilesFrom(gb, life); },
        [this](double gb) { return rulesWhere([gb](const Rule &rule) { return rule.minFileGb.value_or(0) <= gb; }); });
    const std::vector<Band> byExemption = bandsBetween(
        exemptions, [](double percent) { return LargeShare{1 - percent / 100, 1 - percent / 100}; },
        [this](double percent) { return rulesWhere([=](const Rule &rule) { return rule.exemptPercent <= percent; }); });

    std::map<RuleSet, LargeShare> merged;
    for (const Band &size : bySize) {
        for (const Band &exemption : byExemption) {
            LargeShare &share = merged.try_emplace(inReach & size.rules & exemption.rules, 0, 0).first->second;
            share.bytes += size.share.bytes * exemption.share.bytes;
            share.files += size.share.files * exemption.share.files;
        }
    }

    const RuleSet byModification = rulesWhere([](const Rule &rule) { return rule.clock == PurgeClock::Modification; });
    std::vector<Portion> portions;
    for (const auto &[rules, share] : merged) {
        if (share.bytes <= 0)
            continue;
        const double filesPerTb = 1e6 / life.meanFileMb * share.files / share.bytes;
        const double changed = (rules & byModification) != 0 ? life.changedPercent / 100 : 0;
        portions.push_back({rules, false, share.bytes * (1 - changed), filesPerTb});
        portions.push_back({rules, true, share.bytes * changed, filesPerTb});
    }
    std::erase_if(portions, [](const Portion &portion) { return portion.share <= 0; });
    return portions;
}

DataStream PurgeRules::streamFor(TierIndex tier, const Portion &portion, DailyRates rates) const
{
    bool asksUse = false;
    bool asksBirth = false;
    std::optional<Day> shortestStay;
    for (const Rule &rule : m_rules) {
        if (rule.tier != tier || (portion.rules & rule.bit) == 0)
            continue;
        const bool byUse = rule.since(portion) == Since::Use;
        (byUse ? asksUse : asksBirth) = true;
        if (!byUse && !rule.highPercent && !rule.lowPercent)
            shortestStay = std::min(shortestStay.value_or(rule.longestStayDays()), rule.longestStayDays());
    }
    if (!asksUse)
        rates.renewal = 0;
    if (rates.renewal == 0 || !asksBirth)
        return {rates, std::nullopt};
    return {rates, shortestStay ? std::max(1, *shortestStay / generationsPerStay) : longGeneration};
}

} // namespace corehour::ledger
