#include "models/scheduler/accounting/balance.h"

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

Balance::Balance(const Allocation &allocation, std::span<const Allowance> allowances, const ReplayClock &clock)
    : m_allocation(&allocation)
    , m_clock(clock)
    , m_open(clock.spanOf({allocation.from, allocation.until}))
    , m_nextRenewal(clock.firstSubmission)
{
    for (const Allowance &allowance : allowances)
        m_allowances.push_back({clock.spanOf(allowance.life), std::round(allowance.units * amountPerUnit())});
    if (allocation.basis == AllocationBasis::Unlimited) {
        m_amount = m_allowances.front().amount;
        m_nextRenewal = never;
    }
}

bool Balance::mayEverPay(double bill) const
{
    double most = 0;
    for (const DatedAllowance &allowance : m_allowances)
        most += allowance.amount;
    const bool accumulates = m_allocation->rollsOver && m_allocation->renewal != Renewal::Sliding;
    return most > 0 && (accumulates || most >= holdFor(bill));
}

void Balance::renew()
{
    if (m_allocation->renewal == Renewal::Sliding)
        resizeWindow();
    else
        beginPeriod();
}

/// Each allowance counts for the share of the period that it, and the replay, still last. A debt never expires.
void Balance::beginPeriod()
{
    const Seconds now = m_nextRenewal;
    const TimeSpan period = periodAround(now, m_allocation->renewal, m_clock);
    if (!m_allocation->rollsOver) {
        m_amount = std::min(m_amount, 0.0);
        m_lastExpiry = now;
    }
    for (const DatedAllowance &allowance : m_allowances) {
        const Seconds lasts = std::min(period.until, allowance.span.until) - std::max(now, allowance.span.from);
        m_amount += std::round(allowance.amount * static_cast<double>(std::max<Seconds>(lasts, 0))
                               / static_cast<double>(period.until - period.from));
    }
    // No job waits longer than a year for funds.
    m_nextRenewal = period.until <= m_clock.lastSubmission + year ? period.until : never;
}

void Balance::resizeWindow()
{
    const Seconds now = std::exchange(m_nextRenewal, never);
    double capacity = 0;
    for (const DatedAllowance &allowance : m_allowances) {
        capacity += allowance.span.contains(now) ? allowance.amount : 0;
        for (const Seconds change : {allowance.span.from, allowance.span.until})
            m_nextRenewal = change > now ? std::min(m_nextRenewal, change) : m_nextRenewal;
    }
    m_amount += capacity - std::exchange(m_capacity, capacity);
}

} // namespace corehour::engine
