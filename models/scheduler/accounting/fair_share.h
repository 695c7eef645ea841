#pragma once

#include "models/scheduler/accounting/account_tree.h"

#include <span>

namespace corehour::engine {

/// Turns usage into each user association's fair-share factor, from 0 to 1.
class FairShare
{
public:
    FairShare(const AccountTree &accounts, FairShareAlgorithm algorithm);

    /// `usageOf(association)` is asked for users only, and may be in any unit.
    template <typename UsageOf>
    void update(UsageOf usageOf)
    {
        for (const AssociationIndex user : m_users)
            m_nodes[user].usage = usageOf(user);
        recompute();
    }

    double factor(AssociationIndex user) const;
    /// Fair Tree's Level FS: share over usage, each relative to the siblings'.
    double level(AssociationIndex association) const { return m_nodes[association].level; }

private:
    struct Node {
        bool isUser = false;
        /// Its part of the siblings' shares; empty for a user who takes the parent's.
        std::optional<double> share;
        double usage = 0;
        double level = 0;
        double classicFactor = 0;
        std::size_t rank = 0;
        /// Those of an account with no shares of its own count as its parent's.
        std::vector<AssociationIndex> children;
        /// The same in Fair Tree's order.
        std::vector<AssociationIndex> ordered;
    };

    struct Ranks {
        std::size_t last = 0;
        std::size_t usersLeft = 0;
    };

    void recompute();
    void applyClassic(const Node &account, double share, double effectiveUsage);
    void orderChildren(Node &account);
    void rank(std::span<const AssociationIndex> siblings, bool firstIsTied, Ranks &ranks);
    bool goesBefore(AssociationIndex a, AssociationIndex b) const;

    FairShareAlgorithm m_algorithm;
    std::vector<Node> m_nodes;
    std::vector<AssociationIndex> m_users;
    /// Children before their parents.
    std::vector<AssociationIndex> m_accounts;
};

} // namespace corehour::engine
