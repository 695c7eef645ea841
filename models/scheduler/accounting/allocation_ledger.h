#pragma once

#include "models/scheduler/accounting/balance.h"
#include "models/scheduler/accounting/job_kind.h"
#include "models/scheduler/cluster/containers.h"
#include "models/scheduler/schedule.h"

namespace corehour::engine {

using BalanceIndex = std::uint32_t;

/// What a job must find before it may queue.
struct Bill {
    /// In the order in which they are tried. With none, the job runs uncharged.
    std::vector<BalanceIndex> balances;
    /// For its whole time limit; zero if it has none.
    double amount = 0;
    bool isFree = false;
};

/// Keeps the allocations: holds what a job may cost, charges what it used, and refunds the rest.
class AllocationLedger
{
public:
    AllocationLedger(const Scenario &scenario, const Cluster &cluster, const Workload &workload,
                     const AccountTree &accounts, const ReplayClock &clock);

    bool isInUse() const { return !m_scenario.allocations.empty(); }
    /// When a balance next rises by itself.
    Seconds nextChange() const { return std::min(nextTimeIn(m_renewals), nextTimeIn(m_returns)); }
    void advance(Seconds now);

    /// Valid until the next call.
    const Bill &billOf(JobIndex job, const JobKind &kind);
    bool canPay(const Bill &bill) const;
    /// Holds the amount in the first balance that has it. Returns false if none has.
    bool hold(JobIndex job, const Bill &bill);
    /// How long a job that is short of funds may wait for them; nothing if it is refused.
    std::optional<Seconds> longestWaitFor(const Bill &bill) const;

    void charge(std::uint32_t index, const Attempt &attempt, const JobKind &kind, const Placement &placement);
    /// The job is gone for good.
    void settle(JobIndex job);

    /// The balances that may have risen since clearCredited().
    const std::vector<BalanceIndex> &credited() const { return m_credited; }
    void clearCredited() { m_credited.clear(); }

    void writeTo(Schedule &schedule);

private:
    struct Hold {
        BalanceIndex balance = 0;
        Seconds heldAt = 0;
        double amount = 0;
        double charged = 0;
    };

    /// An amount that comes back to a sliding window.
    struct Return {
        Seconds time = 0;
        BalanceIndex balance = 0;
        double amount = 0;

        bool operator>(const Return &other) const { return time > other.time; }
    };

    Bill makeBill(JobIndex job, const JobKind &kind);
    std::optional<BalanceIndex> balanceFor(std::uint32_t allocation, JobIndex job, AssociationIndex association);
    std::optional<BalanceIndex> open(std::uint32_t allocation, JobIndex job, std::string_view holder);

    const Scenario &m_scenario;
    const Cluster &m_cluster;
    const Workload &m_workload;
    const AccountTree &m_accounts;
    ReplayClock m_clock;
    Seconds m_now;
    std::vector<Balance> m_balances;
    /// By allocation, whether the holder is a user, and the holder's name.
    std::map<std::tuple<std::uint32_t, bool, std::string_view>, std::optional<BalanceIndex>> m_balanceByHolder;
    std::vector<std::optional<Bill>> m_billByKind;
    Bill m_bill;
    std::unordered_map<JobIndex, Hold> m_holds;
    EarliestFirst<Due<BalanceIndex>> m_renewals;
    EarliestFirst<Return> m_returns;
    std::vector<BalanceIndex> m_credited;
    std::vector<AllocationHolding> m_holdings;
    std::vector<Grant> m_grants;
    std::vector<Charge> m_charges;
};

} // namespace corehour::engine
