#include "tests/storage/reference_ledger.h"

#include <utility>

namespace corehour::test {

ReferenceLedger::ReferenceLedger(StorageTier tier)
    : m_tier(std::move(tier))
{
}

void ReferenceLedger::passDay(double writtenTb)
{
    const DataLife &life = m_tier.life;
    const double useChance = life.rereadDays ? 1.0 / *life.rereadDays : 0;
    std::map<Key, Cohort> next;
    for (const auto &[key, cohort] : m_cohorts) {
        const double ended = cohort.wanted / life.wantedDays;
        const double used = (cohort.wanted - ended) * useChance;
        next[key].stale += cohort.stale + ended * (1 - life.tidiedPercent / 100);
        next[key].wanted += cohort.wanted - ended - used;
        next[{key.birth, m_today, key.changes}].wanted += used;
    }
    for (const bool changes : {false, true}) {
        double &lost = m_lostWantedTb[changes];
        lost -= lost / life.wantedDays;
        const double missed = lost * useChance;
        lost -= missed;
        missedTb += missed;
        const double percent = changes ? life.changedPercent : 100 - life.changedPercent;
        next[{m_today, m_today, changes}].wanted += writtenTb * percent / 100 + missed;
    }
    m_cohorts = std::move(next);
    ++m_today;
    for (const PurgeRule &rule : m_tier.purge) {
        if ((m_today + rule.sweepDays / 2) % rule.sweepDays == 0)
            sweep(rule);
    }
}

void ReferenceLedger::sweep(const PurgeRule &rule)
{
    const int terms = rule.clock == PurgeClock::Lease ? rule.extensions + 1 : 1;
    for (auto &[key, cohort] : m_cohorts) {
        const bool byUse = rule.clock == PurgeClock::Access || (rule.clock == PurgeClock::Modification && key.changes);
        const int daysSinceDue = m_today - 1 - (byUse ? key.use : key.birth) - rule.graceDays;
        for (int term = 1; term <= terms; ++term) {
            const int overdue = daysSinceDue - term * rule.ageDays;
            if (overdue >= 0 && (term == terms || overdue < rule.sweepDays))
                purgedTb += std::exchange(cohort.stale, 0);
            if (overdue >= 0 && term == terms) {
                purgedTb += cohort.wanted;
                m_lostWantedTb[key.changes] += std::exchange(cohort.wanted, 0);
            }
        }
    }
    std::erase_if(m_cohorts, [](const auto &entry) { return entry.second.wanted + entry.second.stale == 0; });
}

double ReferenceLedger::heldTb() const
{
    double tb = 0;
    for (const auto &[key, cohort] : m_cohorts)
        tb += cohort.wanted + cohort.stale;
    return tb;
}

} // namespace corehour::test
