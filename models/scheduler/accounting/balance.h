#pragma once

#include "models/scenario/policy/allocation_rules.h"
#include "models/scheduler/cluster/replay_clock.h"

namespace corehour::engine {

/// One holder's balance of one allocation. Amounts are whole seconds at a billing of 1, so that sums are exact.
class Balance
{
public:
    /// It is empty until the first renewal, which is due at the first submission.
    Balance(const Allocation &allocation, std::span<const Allowance> allowances, const ReplayClock &clock);

    const Allocation &allocation() const { return *m_allocation; }
    double inUnits(double amount) const { return amount / amountPerUnit(); }
    /// Whether a job submitted then may draw on it.
    bool isOpenAt(Seconds time) const { return m_open.contains(time); }

    /// What it would take of a job's bill at submission.
    double holdFor(double bill) const { return m_allocation->holdsRequest ? bill : 0; }
    bool canPay(double bill) const { return m_amount > 0 && m_amount >= holdFor(bill); }
    bool mayEverPay(double bill) const;

    void take(double amount) { m_amount -= amount; }
    void giveBack(double amount) { m_amount += amount; }
    /// Whether what was held then has expired since.
    bool hasExpired(Seconds heldAt) const { return heldAt < m_lastExpiry; }

    /// `never` where nothing more is granted.
    Seconds nextRenewal() const { return m_nextRenewal; }
    void renew();

private:
    struct DatedAllowance {
        TimeSpan span;
        double amount = 0;
    };

    double amountPerUnit() const { return m_allocation->hoursPerUnit * hour; }
    void beginPeriod();
    void resizeWindow();

    const Allocation *m_allocation;
    ReplayClock m_clock;
    TimeSpan m_open;
    std::vector<DatedAllowance> m_allowances;
    double m_amount = 0;
    /// Of a sliding window.
    double m_capacity = 0;
    Seconds m_nextRenewal;
    Seconds m_lastExpiry = -never;
};

} // namespace corehour::engine
