#include "models/storage/cohorts.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace corehour::ledger {
namespace {

/// Less than a byte.
constexpr double negligibleTb = 1e-15;

} // namespace

Cohorts::Cohorts(DailyRates rates)
    : m_rates(rates)
{
}

std::optional<Day> Cohorts::oldest() const
{
    return m_cohorts.empty() ? std::nullopt : std::optional(m_cohorts.front().stamp);
}

double Cohorts::passDay(Day today)
{
    if (m_held.wanted < negligibleTb)
        return 0;
    const double ended = m_held.wanted * m_rates.ending;
    const double deleted = ended * m_rates.tidying;
    m_held += {.wanted = -ended, .stale = ended - deleted};
    if (m_rates.renewal > 0)
        append(today - 1, {.wanted = m_held.wanted * m_rates.renewal}, today);
    return deleted;
}

void Cohorts::add(Day stamp, Volume amount, Day today)
{
    m_held += amount;
    append(stamp, amount, today);
}

void Cohorts::addOldest(Day stamp, double staleTb, Day today)
{
    m_held.stale += staleTb;
    m_cohorts.push_front({stamp, today, {.stale = staleTb}});
}

void Cohorts::append(Day stamp, Volume amount, Day today)
{
    if (!m_cohorts.empty() && m_cohorts.back().stamp == stamp) {
        amount += heldIn(m_cohorts.back(), today);
        m_cohorts.pop_back();
    }
    m_cohorts.push_back({stamp, today, amount});
}

Volume Cohorts::heldIn(const Cohort &cohort, Day today) const
{
    if (cohort.asOf == today || cohort.held.wanted == 0)
        return cohort.held;
    const double stays = (1 - m_rates.ending) * (1 - m_rates.renewal);
    const double wanted = cohort.held.wanted * std::pow(stays, today - cohort.asOf);
    const double abandoned = m_rates.ending * (1 - m_rates.tidying) / (1 - stays);
    return {wanted, cohort.held.stale + (cohort.held.wanted - wanted) * abandoned};
}

double Cohorts::tbUpTo(Day last, Day today) const
{
    double tb = 0;
    for (auto cohort = m_cohorts.begin(); cohort != m_cohorts.end() && cohort->stamp <= last; ++cohort)
        tb += heldIn(*cohort, today).total();
    return tb;
}

Volume Cohorts::take(const Selection &selection, Day today)
{
    const bool startsAtOldest = m_cohorts.empty() || selection.first <= m_cohorts.front().stamp;
    const auto first =
        startsAtOldest ? m_cohorts.begin() : std::ranges::lower_bound(m_cohorts, selection.first, {}, &Cohort::stamp);
    Volume taken;
    auto cohort = first;
    for (; cohort != m_cohorts.end() && cohort->stamp <= selection.last; ++cohort) {
        const Volume held = heldIn(*cohort, today);
        const Volume part{selection.sparesWanted ? 0 : held.wanted * selection.share, held.stale * selection.share};
        *cohort = {cohort->stamp, today, {held.wanted - part.wanted, held.stale - part.stale}};
        taken += part;
    }
    if (selection.share == 1 && !selection.sparesWanted)
        m_cohorts.erase(first, cohort);
    // The totals and the cohorts are rounded apart, and the totals are what counts.
    if (m_cohorts.empty())
        return std::exchange(m_held, {});
    taken = {std::min(taken.wanted, m_held.wanted), std::min(taken.stale, m_held.stale)};
    m_held += {-taken.wanted, -taken.stale};
    return taken;
}

} // namespace corehour::ledger
