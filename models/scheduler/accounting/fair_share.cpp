#include "models/scheduler/accounting/fair_share.h"

#include <cmath>

namespace corehour::engine {

FairShare::FairShare(const AccountTree &accounts, FairShareAlgorithm algorithm)
    : m_algorithm(algorithm)
    , m_nodes(accounts.members().size())
    , m_accounts{AccountTree::root}
{
    for (AssociationIndex index = 1; index < m_nodes.size(); ++index) {
        const Association &settings = accounts[index].settings;
        if (!settings.isUser && !settings.shares)
            continue;
        AssociationIndex parent = accounts[index].parent;
        while (parent != AccountTree::root && !accounts[parent].settings.shares)
            parent = accounts[parent].parent;
        m_nodes[parent].children.push_back(index);
        m_nodes[index].isUser = settings.isUser;
        m_nodes[parent].ordered.push_back(index);
        (settings.isUser ? m_users : m_accounts).push_back(index);
    }
    std::ranges::reverse(m_accounts);

    for (const Node &account : m_nodes) {
        std::int64_t total = 0;
        for (const AssociationIndex child : account.children)
            total += accounts[child].settings.shares.value_or(0);
        for (const AssociationIndex child : account.children) {
            if (const auto shares = accounts[child].settings.shares)
                m_nodes[child].share = total == 0 ? 0 : static_cast<double>(*shares) / static_cast<double>(total);
        }
    }
}

double FairShare::factor(AssociationIndex user) const
{
    if (m_algorithm == FairShareAlgorithm::Classic)
        return m_nodes[user].classicFactor;
    return static_cast<double>(m_nodes[user].rank) / static_cast<double>(m_users.size());
}

void FairShare::recompute()
{
    for (const AssociationIndex account : m_accounts) {
        double usage = 0;
        for (const AssociationIndex child : m_nodes[account].children)
            usage += m_nodes[child].usage;
        m_nodes[account].usage = usage;
    }

    if (m_algorithm == FairShareAlgorithm::Classic) {
        applyClassic(m_nodes[AccountTree::root], 1, 1);
        return;
    }
    for (const AssociationIndex account : m_accounts)
        orderChildren(m_nodes[account]);
    Ranks ranks{m_users.size(), m_users.size()};
    rank(m_nodes[AccountTree::root].ordered, false, ranks);
}

void FairShare::applyClassic(const Node &account, double share, double effectiveUsage)
{
    const Node &root = m_nodes[AccountTree::root];
    for (const AssociationIndex index : account.children) {
        Node &child = m_nodes[index];
        const double part = child.share.value_or(1);
        const double actual = root.usage > 0 ? child.usage / root.usage : 0;
        const double effective = &account == &root ? actual : actual + (effectiveUsage - actual) * part;
        child.classicFactor = share * part > 0 ? std::exp2(-effective / (share * part)) : 0;
        applyClassic(child, share * part, effective);
    }
}

void FairShare::orderChildren(Node &account)
{
    constexpr double infinity = std::numeric_limits<double>::infinity();
    for (const AssociationIndex index : account.children) {
        Node &child = m_nodes[index];
        if (child.share == 0.0)
            child.level = 0;
        else
            child.level = child.share && child.usage > 0 ? *child.share * account.usage / child.usage : infinity;
    }
    // An insertion sort, as few change places between refreshes.
    const auto before = [this](AssociationIndex a, AssociationIndex b) { return goesBefore(a, b); };
    const auto first = account.ordered.begin();
    for (auto child = first; child != account.ordered.end(); ++child) {
        if (child != first && before(*child, *(child - 1)))
            std::rotate(std::upper_bound(first, child, *child, before), child, child + 1);
    }
}

/// Users who tie share a rank. The children of accounts that tie are ranked as one set of siblings.
void FairShare::rank(std::span<const AssociationIndex> siblings, bool firstIsTied, Ranks &ranks)
{
    for (std::size_t at = 0; at < siblings.size(); ++at) {
        Node &node = m_nodes[siblings[at]];
        const bool isTied = at == 0 ? firstIsTied : node.level == m_nodes[siblings[at - 1]].level;
        const auto nextIsTied = [&] {
            return at + 1 < siblings.size() && m_nodes[siblings[at + 1]].level == node.level;
        };
        if (node.isUser) {
            ranks.last = isTied ? ranks.last : ranks.usersLeft;
            --ranks.usersLeft;
            node.rank = ranks.last;
        } else if (!nextIsTied()) {
            rank(node.ordered, isTied, ranks);
        } else {
            std::vector<AssociationIndex> merged = node.children;
            while (nextIsTied())
                std::ranges::copy(m_nodes[siblings[++at]].children, std::back_inserter(merged));
            std::ranges::sort(merged, [this](AssociationIndex a, AssociationIndex b) { return goesBefore(a, b); });
            rank(merged, isTied, ranks);
        }
    }
}

bool FairShare::goesBefore(AssociationIndex a, AssociationIndex b) const
{
    const Node &first = m_nodes[a];
    const Node &second = m_nodes[b];
    return first.level != second.level ? first.level > second.level : first.isUser && !second.isUser;
}

} // namespace corehour::engine
