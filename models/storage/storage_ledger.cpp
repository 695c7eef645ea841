#include "models/storage/storage_ledger.h"

namespace corehour::ledger {
namespace {

/// Before any age that a rule can ask for.
constexpr Day longAgo = -100'000'000;

DailyRates ratesOf(const DataLife &life)
{
    return {.ending = 1.0 / std::max(1, life.wantedDays),
            .tidying = life.tidiedPercent / 100,
            .renewal = life.rereadDays ? 1.0 / std::max(1, *life.rereadDays) : 0};
}

/// Lets a day pass over wanted data that is gone, and returns what was asked for in it.
double askFor(double &wantedTb, const DailyRates &rates)
{
    const double stillWanted = wantedTb * (1 - rates.ending);
    const double asked = stillWanted * rates.renewal;
    wantedTb = stillWanted < 1e-15 ? 0 : stillWanted - asked;
    return asked;
}

double shareToGo(double excess, double amount)
{
    if (excess <= 0)
        return 0;
    return excess < amount ? excess / amount : 1;
}

} // namespace

double Fill::shareOf(const TierLimits &limits) const
{
    const double ofBytes = limits.tb > 0 ? tb / limits.tb : 1;
    return limits.files ? std::max(ofBytes, files / *limits.files) : ofBytes;
}

Misses &Misses::operator+=(const Misses &other)
{
    restagedTb += other.restagedTb;
    rerunTb += other.rerunTb;
    rerunCoreHours += other.rerunCoreHours;
    return *this;
}

StorageLedger::StorageLedger(std::span<const StorageTier> tiers, std::vector<DataSource> sources, Day firstDay)
    : m_purgeRules(tiers)
    , m_sources(std::move(sources))
    , m_misses(m_sources.size())
    , m_today(firstDay)
{
    for (const StorageTier &tier : tiers)
        m_tiers.push_back({.limits = corehour::limitsOf(tier)});
    for (std::size_t index = 0; index < m_sources.size(); ++index) {
        const DataSource &source = m_sources[index];
        for (const Portion &portion : m_purgeRules.split(source.tier, source.life, source.rules)) {
            for (const TierIndex tier : m_purgeRules.reachOf(source.tier)) {
                // Migrated data is never used where it lies.
                const DailyRates rates = tier == source.tier ? ratesOf(source.life) : DailyRates();
                m_tiers[tier].contents.push_back({m_parts.size(), m_purgeRules.streamFor(tier, portion, rates)});
            }
            m_parts.push_back({index, portion});
        }
    }
}

Fill StorageLedger::fillOf(TierIndex tier) const
{
    Fill fill;
    for (const StoredPortion &stored : m_tiers[tier].contents) {
        const double tb = stored.stream.heldTb();
        fill.tb += tb;
        fill.files += tb * portionOf(stored).filesPerTb;
    }
    return fill;
}

double StorageLedger::heldTb(TierIndex tier, std::size_t source) const
{
    double tb = 0;
    for (const StoredPortion &stored : m_tiers[tier].contents)
        tb += m_parts[stored.part].source == source ? stored.stream.heldTb() : 0;
    return tb;
}

void StorageLedger::passDay(std::span<const double> tbBySource)
{
    ++m_today;
    for (TierIndex index = 0; index < m_tiers.size(); ++index) {
        Tier &tier = m_tiers[index];
        for (StoredPortion &stored : tier.contents) {
            SourcePortion &part = m_parts[stored.part];
            if (m_sources[part.source].tier != index)
                continue;
            const Misses misses = askForLostData(part);
            const double written = tbBySource[part.source] * part.portion.share + misses.totalTb();
            tier.flows.deletedTb += stored.stream.passDay(m_today);
            tier.flows.writtenTb += written;
            tier.flows.misses += misses;
            m_misses[part.source] += misses;
            stored.stream.add(m_today - 1, {.wanted = written}, m_today);
        }
        tier.peak = fillOf(index);
    }
    for (const Rule &rule : m_purgeRules.rules()) {
        if ((m_today + rule.sweepDays / 2) % std::max(1, rule.sweepDays) == 0)
            sweep(rule);
    }
}

Misses StorageLedger::askForLostData(SourcePortion &part)
{
    if (part.deletedWantedTb == 0 && part.migratedWantedTb == 0)
        return {};
    const DataSource &source = m_sources[part.source];
    const DailyRates rates = ratesOf(source.life);
    const double lost = askFor(part.deletedWantedTb, rates);
    const double recalled = askFor(part.migratedWantedTb, rates);
    if (!source.rerunCoreHoursPerTb)
        return {.restagedTb = lost + recalled};
    return {.restagedTb = recalled, .rerunTb = lost, .rerunCoreHours = lost * *source.rerunCoreHoursPerTb};
}

void StorageLedger::sweep(const Rule &rule)
{
    if (rule.highPercent && fillOf(rule.tier).shareOf(limitsOf(rule.tier)) * 100 < *rule.highPercent)
        return;
    // What was written in the course of a day is all of the age only a day later.
    const auto lastOfAge = [this](Day age) { return m_today - 1 - age; };
    if (rule.lowPercent) {
        sweepOldestFirst(rule, lastOfAge(rule.longestStayDays()));
        return;
    }
    remove(rule, {.last = lastOfAge(rule.longestStayDays())});
    for (int term = 1; rule.clock == PurgeClock::Lease && term <= rule.extensions; ++term) {
        const Day last = lastOfAge(term * rule.ageDays + rule.graceDays);
        remove(rule, {.first = last - rule.sweepDays + 1, .last = last, .sparesWanted = true});
    }
}

void StorageLedger::sweepOldestFirst(const Rule &rule, Day lastDue)
{
    const TierLimits &limits = limitsOf(rule.tier);
    const double low = *rule.lowPercent / 100;
    for (auto oldest = oldestUnder(rule); oldest && *oldest <= lastDue; oldest = oldestUnder(rule)) {
        Fill due;
        for (const StoredPortion &stored : m_tiers[rule.tier].contents) {
            const Portion &portion = portionOf(stored);
            if ((portion.rules & rule.bit) == 0)
                continue;
            const double tb = stored.stream.tbUpTo(rule.since(portion), *oldest, m_today);
            due = {due.tb + tb, due.files + tb * portion.filesPerTb};
        }
        const Fill fill = fillOf(rule.tier);
        const double share = std::max(shareToGo(fill.tb - low * limits.tb, due.tb),
                                      limits.files ? shareToGo(fill.files - low * *limits.files, due.files) : 0);
        remove(rule, {.last = *oldest, .share = share});
        if (share < 1)
            return;
    }
}

std::optional<Day> StorageLedger::oldestUnder(const Rule &rule) const
{
    std::optional<Day> oldest;
    for (const StoredPortion &stored : m_tiers[rule.tier].contents) {
        if ((portionOf(stored).rules & rule.bit) == 0)
            continue;
        if (const auto stamp = stored.stream.oldest(rule.since(portionOf(stored))))
            oldest = std::min(oldest.value_or(*stamp), *stamp);
    }
    return oldest;
}

void StorageLedger::remove(const Rule &rule, const Selection &selection)
{
    Flows &flows = m_tiers[rule.tier].flows;
    for (StoredPortion &stored : m_tiers[rule.tier].contents) {
        SourcePortion &part = m_parts[stored.part];
        if ((part.portion.rules & rule.bit) == 0)
            continue;
        const Volume taken = stored.stream.take(rule.since(part.portion), selection, m_today);
        flows.sweptFiles += taken.total() * part.portion.filesPerTb;
        (rule.target ? flows.migratedOutTb : flows.purgedTb) += taken.total();
        (rule.target ? part.migratedWantedTb : part.deletedWantedTb) += taken.wanted;
        if (rule.target) {
            Tier &target = m_tiers[*rule.target];
            target.flows.migratedInTb += taken.total();
            std::ranges::find(target.contents, stored.part, &StoredPortion::part)
                ->stream.add(m_today, {.stale = taken.total()}, m_today);
        }
    }
}

void StorageLedger::setHeldTb(TierIndex tier, double tb, std::size_t source)
{
    std::vector<StoredPortion> &contents = m_tiers[tier].contents;
    const double missing = tb - fillOf(tier).tb;
    if (missing > 0) {
        for (StoredPortion &stored : contents) {
            if (m_parts[stored.part].source == source)
                stored.stream.addOldest(longAgo, missing * portionOf(stored).share, m_today);
        }
        return;
    }
    for (double excess = -missing; excess > 0;) {
        Day oldest = m_today;
        for (const StoredPortion &stored : contents)
            oldest = std::min(oldest, stored.stream.oldest(Since::Use).value_or(m_today));
        double due = 0;
        for (const StoredPortion &stored : contents)
            due += stored.stream.tbUpTo(Since::Use, oldest, m_today);
        for (StoredPortion &stored : contents)
            stored.stream.take(Since::Use, {.last = oldest, .share = shareToGo(excess, due)}, m_today);
        excess = oldest < m_today ? excess - due : 0;
    }
}

void StorageLedger::thin(TierIndex tier, double share)
{
    for (StoredPortion &stored : m_tiers[tier].contents)
        stored.stream.take(Since::Use, {.share = 1 - share}, m_today);
}

void StorageLedger::clearFlows(TierIndex tier)
{
    m_tiers[tier].flows = {};
    m_tiers[tier].peak = fillOf(tier);
    for (std::size_t source = 0; source < m_sources.size(); ++source) {
        if (m_sources[source].tier == tier)
            m_misses[source] = {};
    }
}

} // namespace corehour::ledger
