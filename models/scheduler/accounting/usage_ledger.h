#pragma once

#include "models/scheduler/accounting/account_tree.h"
#include "models/scheduler/cluster/resources.h"

namespace corehour::engine {

/// Each association's decaying usage.
/// Old usage is never shrunk; new usage counts for ever more instead, which leaves the same ratios. So time costs
/// nothing, and an amount does not depend on how often it was read.
class UsageLedger
{
public:
    UsageLedger(std::size_t associationCount, Seconds origin, Seconds halfLife);

    /// Neither time may go back, and the refresh is no later than now.
    void advance(Seconds now, Seconds lastRefresh);
    void startJob(AssociationIndex association, double usagePerSecond);
    void endJob(AssociationIndex association, double usagePerSecond);

    /// In a unit that all associations share.
    double atLastRefresh(AssociationIndex association) const
    {
        const Account &account = m_accounts[association];
        return account.since > m_lastRefresh ? account.atRefresh
                                             : account.settled + account.rate * (m_clockAtRefresh - account.clockSince);
    }

    /// Calls `visit(association, atLastRefresh)` for those whose usage may have changed since the last call.
    template <typename Visit>
    void reportChanges(Visit visit)
    {
        std::erase_if(m_changing, [&](AssociationIndex association) {
            visit(association, atLastRefresh(association));
            Account &account = m_accounts[association];
            account.isChanging = account.jobs > 0 || account.since > m_lastRefresh;
            return !account.isChanging;
        });
    }

private:
    struct Account {
        double settled = 0;
        double rate = 0;
        Seconds since = 0;
        double clockSince = 0;
        /// Kept for while `since` is after the last refresh.
        double atRefresh = 0;
        std::int64_t jobs = 0;
        bool isChanging = false;
    };

    void noteChanging(AssociationIndex association);
    Account &settle(AssociationIndex association);
    double clockAt(Seconds time) const;

    Seconds m_halfLife;
    /// When a second of usage counts as one; moved on before the weights overflow.
    Seconds m_epoch;
    Seconds m_now;
    Seconds m_lastRefresh;
    double m_clockAtRefresh;
    std::vector<Account> m_accounts;
    std::vector<AssociationIndex> m_changing;
};

} // namespace corehour::engine
