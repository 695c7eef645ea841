#include "models/scheduler/purse.h"

#include <cmath>
#include <utility>

namespace corehour::engine {
namespace {

TimeSpan periodAround(Seconds time, Renewal renewal, const ReplayClock &clock)
{
    const Date date = clock.dateAt(time);
    const bool isYearly = renewal == Renewal::Yearly;
    const Date next = isYearly || date.month == 12 ? Date{date.year + 1, 1, 1} : Date{date.year, date.month + 1, 1};
    return {clock.instantOf({date.year, isYearly ? 1 : date.month, 1}), clock.instantOf(next)};
}

} // namespace

Purse::Purse(const Allocation &allocation, std::span<const Allowance> allowances, const ReplayClock &clock)
    : m_allocation(&allocation)
    , m_clock(clock)
    , m_open(clock.spanOf({allocation.from, allocation.until}))
    , m_nextRenewal(clock.firstSubmission)
{
    for (const Allowance &allowance : allowances)
        m_incomes.push_back({clock.spanOf(allowance.life), std::round(allowance.units * amountPerUnit())});
    if (allocation.basis == AllocationBasis::Unlimited) {
        m_balance = m_incomes.front().amount;
        m_nextRenewal = never;
    }
}

bool Purse::mayEverPay(double bill) const
{
    double most = 0;
    for (const Income &income : m_incomes)
        most += income.amount;
    const bool accumulates = m_allocation->rollsOver && m_allocation->renewal != Renewal::Sliding;
    return most > 0 && (accumulates || most >= holdFor(bill));
}

void Purse::renew()
{
    if (m_allocation->renewal == Renewal::Sliding)
        resizeWindow();
    else
        beginPeriod();
}

/// Each income counts for the share of the period that it, and the replay, still last. A debt never expires.
void Purse::beginPeriod()
{
    const Seconds now = m_nextRenewal;
    const TimeSpan period = periodAround(now, m_allocation->renewal, m_clock);
    if (!m_allocation->rollsOver) {
        m_balance = std::min(m_balance, 0.0);
        m_lastExpiry = now;
    }
    for (const Income &income : m_incomes) {
        const Seconds lasts = std::min(period.until, income.span.until) - std::max(now, income.span.from);
        m_balance += std::round(income.amount * static_cast<double>(std::max<Seconds>(lasts, 0))
                                / static_cast<double>(period.until - period.from));
    }
    // No job waits longer than a year for funds.
    m_nextRenewal = period.until <= m_clock.lastSubmission + year ? period.until : never;
}

void Purse::resizeWindow()
{
    const Seconds now = std::exchange(m_nextRenewal, never);
    double capacity = 0;
    for (const Income &income : m_incomes) {
        capacity += income.span.contains(now) ? income.amount : 0;
        for (const Seconds change : {income.span.from, income.span.until})
            m_nextRenewal = change > now ? std::min(m_nextRenewal, change) : m_nextRenewal;
    }
    m_balance += capacity - std::exchange(m_capacity, capacity);
}

} // namespace corehour::engine
