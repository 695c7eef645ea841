#include "models/scheduler/runtime/tier_space.h"

namespace corehour::engine {
namespace {

using namespace ledger;

/// Beyond this the tiers stay as they are, so that absurd run times cost no time.
constexpr Seconds longestFollowed = 100 * year;
/// Other data stops when no job has started for so long, or jobs that can never start would keep a replay going.
constexpr Seconds longestIdleTime = year;

double filesPerTbOf(const DataSource &source)
{
    return 1e6 / source.life.meanFileMb;
}

} // namespace

TierSpace::TierSpace(const Scenario &scenario, Inflow inflow, StorageLedger ledger, Seconds origin)
    : m_inflow(std::move(inflow))
    , m_ledger(std::move(ledger))
    , m_settlingDays(settlingDays(scenario.storage, m_inflow.sources))
    , m_origin(origin)
    , m_now(origin)
    , m_lastStart(origin)
    , m_writers(m_inflow.sources.size())
    , m_writtenTodayTb(m_inflow.sources.size())
{
    for (TierIndex tier = 0; tier < scenario.storage.size(); ++tier)
        m_tiers.push_back({.fill = m_ledger.fillOf(tier)});
    for (const Inflow::Jobs &jobs : m_inflow.jobs)
        m_tiers[m_inflow.sources[jobs.source].tier].isUsedByJobs = true;
}

bool TierSpace::advance(Seconds now)
{
    for (const Seconds end = std::min(now, m_origin + longestFollowed); m_now < end;) {
        const Seconds midnight = midnightOf(m_ledger.today() + 1);
        write(std::min(end, midnight) - m_now);
        if (m_now == midnight)
            passMidnight();
    }
    bool hasNewRoom = false;
    for (TierIndex index = 0; index < m_tiers.size(); ++index) {
        Tier &tier = m_tiers[index];
        const bool wasFull =
            std::exchange(tier.isFull, tier.isUsedByJobs && tier.fill.reaches(m_ledger.limitsOf(index)));
        hasNewRoom = hasNewRoom || (wasFull && !tier.isFull);
        if (!tier.isFull)
            tier.nextRoom = never;
        else if (!wasFull || tier.nextRoom <= now)
            tier.nextRoom = findRoom(index);
    }
    return hasNewRoom;
}

Seconds TierSpace::nextRoom() const
{
    Seconds next = never;
    for (const Tier &tier : m_tiers)
        next = std::min(next, tier.nextRoom);
    return next;
}

void TierSpace::beginWriting(std::size_t source, double tbPerSecond)
{
    m_lastStart = m_now;
    ++m_writers[source].jobs;
    m_writers[source].tbPerSecond += tbPerSecond;
}

void TierSpace::endWriting(std::size_t source, double tbPerSecond)
{
    Writers &writers = m_writers[source];
    writers.tbPerSecond = --writers.jobs == 0 ? 0 : std::max(0.0, writers.tbPerSecond - tbPerSecond);
}

void TierSpace::write(Seconds duration)
{
    for (const Inflow::Jobs &jobs : m_inflow.jobs)
        write(jobs.source, m_writers[jobs.source].tbPerSecond * static_cast<double>(duration));
    for (TierIndex tier = 0; tier < m_tiers.size() && m_now < m_lastStart + longestIdleTime; ++tier) {
        const Fill &fill = m_tiers[tier].fill;
        const TierLimits &limits = m_ledger.limitsOf(tier);
        double tb = std::min(m_inflow.tbPerDay[tier] * toDays(duration), limits.tb - fill.tb);
        if (limits.files)
            tb = std::min(tb, (*limits.files - fill.files) / filesPerTbOf(m_inflow.sources[tier]));
        write(tier, std::max(0.0, tb));
    }
    m_now += duration;
}

void TierSpace::write(std::size_t source, double tb)
{
    Fill &fill = m_tiers[m_inflow.sources[source].tier].fill;
    fill.tb += tb;
    fill.files += tb * filesPerTbOf(m_inflow.sources[source]);
    m_writtenTodayTb[source] += tb;
}

void TierSpace::passMidnight()
{
    m_ledger.passDay(m_writtenTodayTb);
    std::ranges::fill(m_writtenTodayTb, 0);
    for (TierIndex tier = 0; tier < m_tiers.size(); ++tier)
        m_tiers[tier].fill = m_ledger.fillOf(tier);
}

/// Looks ahead as if nothing more were written, which can only put the day off.
Seconds TierSpace::findRoom(TierIndex tier) const
{
    const Day last = std::min<Day>(m_ledger.today() + m_settlingDays, longestFollowed / day);
    StorageLedger ahead = m_ledger;
    for (std::vector<double> written = m_writtenTodayTb; ahead.today() < last; std::ranges::fill(written, 0)) {
        ahead.passDay(written);
        if (!ahead.fillOf(tier).reaches(ahead.limitsOf(tier)))
            return midnightOf(ahead.today());
    }
    return never;
}

} // namespace corehour::engine
