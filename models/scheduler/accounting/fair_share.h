#pragma once

#include "models/scheduler/accounting/account_tree.h"

namespace corehour::engine {

/// Turns usage into each user association's fair-share factor, from 0 to 1. It works only on the usage that has changed
/// and the factors that are asked for, so users who are away cost next to nothing.
class FairShare
{
public:
    FairShare(const AccountTree &accounts, FairShareAlgorithm algorithm);

    /// In any unit. It takes effect at update().
    void setUsage(AssociationIndex user, double usage);
    void update();

    double factor(AssociationIndex user);
    /// Fair Tree's Level FS: share over usage, each relative to the siblings'.
    double level(AssociationIndex association) const;

private:
    /// A child's place in Fair Tree's order. It does not depend on the siblings' usage, as its level does.
    struct Standing {
        double sharePerUsage = 0;
        double usage = 0;
        AssociationIndex child = 0;
        /// Those under this child and under all that stand lower.
        std::uint32_t usersSoFar = 0;

        bool isBelow(const Standing &other) const;
    };

    struct Node {
        bool isUser = false;
        bool holdsAccounts = false;
        bool hasChanged = false;
        bool isInOrder = true;
        std::uint32_t userCount = 0;
        /// In its parent's standings.
        std::optional<std::uint32_t> place;
        /// Its part of the siblings' shares; empty for a user who takes the parent's.
        std::optional<double> share;
        double factor = 0;
        std::uint64_t updateOfFactor = 0;
        /// Those of an account with no shares of its own count as its parent's.
        std::vector<AssociationIndex> children;
        /// Lowest first, and without the children whose level is infinite.
        std::vector<Standing> standings;
    };

    /// How far Fair Tree has got on its way down to a user.
    struct Descent {
        std::uint32_t usersLeft = 0;
        /// The rank that the next user shares with the last.
        std::optional<std::uint32_t> tiedRank;
        /// Their children are ranked as one set of siblings.
        std::vector<AssociationIndex> tiedAccounts;
    };

    struct ClassicTerms {
        double share = 1;
        double effectiveUsage = 1;
    };

    void orderChildren(Node &account);
    void reposition(AssociationIndex child);
    ClassicTerms classicTermsOf(AssociationIndex association) const;
    std::uint32_t rankOf(AssociationIndex user);
    void descendTo(AssociationIndex association);
    bool tiesWithNoSibling(AssociationIndex association) const;
    void descendAmongTies(AssociationIndex association);

    FairShareAlgorithm m_algorithm;
    std::vector<Node> m_nodes;
    /// These three are apart from the nodes, as they are read for many in a row.
    std::vector<AssociationIndex> m_parents;
    std::vector<double> m_usage;
    /// As it was when the association last took its place in the standings.
    std::vector<double> m_placedUsage;
    std::vector<AssociationIndex> m_changedAccounts;
    std::uint64_t m_updates = 1;
    Descent m_descent;
};

} // namespace corehour::engine
