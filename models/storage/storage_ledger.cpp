#include "models/storage/storage_ledger.h"

namespace corehour::ledger {
namespace {

/// Before any age that a rule can ask for.
constexpr Day longAgo = -100'000'000;

DailyChances chancesOf(const DataLife &life)
{
    return {.ending = 1.0 / std::max(1, life.wantedDays),
            .tidying = life.tidiedPercent / 100,
            .renewal = life.rereadDays ? 1.0 / std::max(1, *life.rereadDays) : 0};
}

/// Lets a day pass over wanted data that is gone, and returns what was asked for in it.
double askFor(double &wantedTb, const DailyChances &chances)
{
    const double stillWanted = wantedTb * (1 - chances.ending);
    const double asked = stillWanted * chances.renewal;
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
    : m_book(tiers)
    , m_sources(std::move(sources))
    , m_misses(m_sources.size())
    , m_today(firstDay)
{
    for (const StorageTier &tier : tiers)
        m_tiers.push_back({.limits = corehour::limitsOf(tier)});
    for (std::size_t index = 0; index < m_sources.size(); ++index) {
        const DataSource &source = m_sources[index];
        for (const Portion &portion : m_book.split(source.tier, source.life, source.rules)) {
            for (const TierIndex tier : m_book.reachOf(source.tier)) {
                // Migrated data is never used where it lies.
                const DailyChances chances = tier == source.tier ? chancesOf(source.life) : DailyChances();
                m_tiers[tier].lodgings.push_back({m_strands.size(), m_book.streamFor(tier, portion, chances)});
            }
            m_strands.push_back({index, portion});
        }
    }
}

Fill StorageLedger::fillOf(TierIndex tier) const
{
    Fill fill;
    for (const Lodging &lodging : m_tiers[tier].lodgings) {
        const double tb = lodging.stream.heldTb();
        fill.tb += tb;
        fill.files += tb * portionOf(lodging).filesPerTb;
    }
    return fill;
}

double StorageLedger::heldTb(TierIndex tier, std::size_t source) const
{
    double tb = 0;
    for (const Lodging &lodging : m_tiers[tier].lodgings)
        tb += m_strands[lodging.strand].source == source ? lodging.stream.heldTb() : 0;
    return tb;
}

void StorageLedger::passDay(std::span<const double> tbBySource)
{
    ++m_today;
    for (TierIndex index = 0; index < m_tiers.size(); ++index) {
        Tier &tier = m_tiers[index];
        for (Lodging &lodging : tier.lodgings) {
            Strand &strand = m_strands[lodging.strand];
            if (m_sources[strand.source].tier != index)
                continue;
            const Misses misses = askForLostData(strand);
            const double written = tbBySource[strand.source] * strand.portion.share + misses.totalTb();
            tier.flows.deletedTb += lodging.stream.passDay(m_today);
            tier.flows.writtenTb += written;
            tier.flows.misses += misses;
            m_misses[strand.source] += misses;
            lodging.stream.add(m_today - 1, {.wanted = written}, m_today);
        }
        tier.peak = fillOf(index);
    }
    for (const Rule &rule : m_book.rules()) {
        if ((m_today + rule.sweepDays / 2) % std::max(1, rule.sweepDays) == 0)
            sweep(rule);
    }
}

Misses StorageLedger::askForLostData(Strand &strand)
{
    if (strand.deletedWantedTb == 0 && strand.migratedWantedTb == 0)
        return {};
    const DataSource &source = m_sources[strand.source];
    const DailyChances chances = chancesOf(source.life);
    const double lost = askFor(strand.deletedWantedTb, chances);
    const double recalled = askFor(strand.migratedWantedTb, chances);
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
        for (const Lodging &lodging : m_tiers[rule.tier].lodgings) {
            const Portion &portion = portionOf(lodging);
            if ((portion.rules & rule.bit) == 0)
                continue;
            const double tb = lodging.stream.tbUpTo(rule.since(portion), *oldest, m_today);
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
    for (const Lodging &lodging : m_tiers[rule.tier].lodgings) {
        if ((portionOf(lodging).rules & rule.bit) == 0)
            continue;
        if (const auto stamp = lodging.stream.oldest(rule.since(portionOf(lodging))))
            oldest = std::min(oldest.value_or(*stamp), *stamp);
    }
    return oldest;
}

void StorageLedger::remove(const Rule &rule, const Cut &cut)
{
    Flows &flows = m_tiers[rule.tier].flows;
    for (Lodging &lodging : m_tiers[rule.tier].lodgings) {
        Strand &strand = m_strands[lodging.strand];
        if ((strand.portion.rules & rule.bit) == 0)
            continue;
        const Holding taken = lodging.stream.take(rule.since(strand.portion), cut, m_today);
        flows.sweptFiles += taken.total() * strand.portion.filesPerTb;
        (rule.target ? flows.migratedOutTb : flows.purgedTb) += taken.total();
        (rule.target ? strand.migratedWantedTb : strand.deletedWantedTb) += taken.wanted;
        if (rule.target) {
            Tier &target = m_tiers[*rule.target];
            target.flows.migratedInTb += taken.total();
            std::ranges::find(target.lodgings, lodging.strand, &Lodging::strand)
                ->stream.add(m_today, {.stale = taken.total()}, m_today);
        }
    }
}

void StorageLedger::setHeldTb(TierIndex tier, double tb, std::size_t source)
{
    std::vector<Lodging> &lodgings = m_tiers[tier].lodgings;
    const double missing = tb - fillOf(tier).tb;
    if (missing > 0) {
        for (Lodging &lodging : lodgings) {
            if (m_strands[lodging.strand].source == source)
                lodging.stream.addOldest(longAgo, missing * portionOf(lodging).share, m_today);
        }
        return;
    }
    for (double excess = -missing; excess > 0;) {
        Day oldest = m_today;
        for (const Lodging &lodging : lodgings)
            oldest = std::min(oldest, lodging.stream.oldest(Since::Use).value_or(m_today));
        double due = 0;
        for (const Lodging &lodging : lodgings)
            due += lodging.stream.tbUpTo(Since::Use, oldest, m_today);
        for (Lodging &lodging : lodgings)
            lodging.stream.take(Since::Use, {.last = oldest, .share = shareToGo(excess, due)}, m_today);
        excess = oldest < m_today ? excess - due : 0;
    }
}

void StorageLedger::thin(TierIndex tier, double share)
{
    for (Lodging &lodging : m_tiers[tier].lodgings)
        lodging.stream.take(Since::Use, {.share = 1 - share}, m_today);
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
