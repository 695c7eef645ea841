#include "models/scheduler/accounting/fair_share.h"

#include <cmath>
#include <functional>
#include <utility>

namespace corehour::engine {
namespace {

constexpr double infiniteLevel = std::numeric_limits<double>::infinity();

double levelOf(std::optional<double> share, double usage, double siblingsUsage)
{
    if (share == 0.0)
        return 0;
    return share && usage > 0 ? *share * siblingsUsage / usage : infiniteLevel;
}

} // namespace

bool FairShare::Standing::isBelow(const Standing &other) const
{
    if (sharePerUsage != other.sharePerUsage)
        return sharePerUsage < other.sharePerUsage;
    return std::tie(other.usage, child) < std::tie(usage, other.child);
}

FairShare::FairShare(const AccountTree &accounts, FairShareAlgorithm algorithm)
    : m_algorithm(algorithm)
    , m_nodes(accounts.members().size())
    , m_parents(m_nodes.size())
    , m_usage(m_nodes.size())
    , m_placedUsage(m_nodes.size())
{
    for (AssociationIndex index = 1; index < m_nodes.size(); ++index) {
        const Association &settings = accounts[index].settings;
        Node &node = m_nodes[index];
        node.isUser = settings.isUser;
        node.userCount = settings.isUser ? 1 : 0;
        const AssociationIndex parent = accounts[index].parent;
        m_parents[index] = accounts[parent].settings.shares ? parent : m_parents[parent];
        if (settings.isUser || settings.shares)
            m_nodes[m_parents[index]].children.push_back(index);
    }

    for (std::size_t index = m_nodes.size(); index > 0; --index) {
        Node &account = m_nodes[index - 1];
        std::int64_t total = 0;
        for (const AssociationIndex child : account.children)
            total += accounts[child].settings.shares.value_or(0);
        for (const AssociationIndex child : account.children) {
            if (const auto shares = accounts[child].settings.shares)
                m_nodes[child].share = total == 0 ? 0 : static_cast<double>(*shares) / static_cast<double>(total);
            account.holdsAccounts = account.holdsAccounts || !m_nodes[child].isUser;
            account.userCount += m_nodes[child].userCount;
            reposition(child);
        }
    }
}

void FairShare::setUsage(AssociationIndex user, double usage)
{
    m_usage[user] = usage;
    for (AssociationIndex account = m_parents[user]; !std::exchange(m_nodes[account].hasChanged, true);
         account = m_parents[account])
        m_changedAccounts.push_back(account);
}

void FairShare::update()
{
    ++m_updates;
    // Children go before their parents.
    const auto holdsAccounts = [this](AssociationIndex account) { return m_nodes[account].holdsAccounts; };
    const auto upper = std::ranges::partition(m_changedAccounts, std::not_fn(holdsAccounts));
    std::ranges::sort(upper, std::greater());
    for (const AssociationIndex account : m_changedAccounts) {
        Node &node = m_nodes[account];
        node.hasChanged = node.isInOrder = false;
        // Summed afresh, so that the rounding does not depend on how often it was updated.
        double usage = 0;
        for (const AssociationIndex child : node.children)
            usage += m_usage[child];
        m_usage[account] = usage;
    }
    m_changedAccounts.clear();
}

void FairShare::orderChildren(Node &account)
{
    if (std::exchange(account.isInOrder, true))
        return;
    for (const AssociationIndex child : account.children) {
        if (m_placedUsage[child] != m_usage[child])
            reposition(child);
    }
}

/// Step by step, as few change places between refreshes.
void FairShare::reposition(AssociationIndex child)
{
    Node &node = m_nodes[child];
    std::vector<Standing> &standings = m_nodes[m_parents[child]].standings;
    m_placedUsage[child] = m_usage[child];
    const Standing standing{levelOf(node.share, m_usage[child], 1), m_usage[child], child};
    if (!node.share)
        return;
    std::uint32_t place = node.place.value_or(standings.size());
    if (!node.place)
        standings.emplace_back();
    const auto fillFrom = [&](std::uint32_t other) {
        standings[place] = standings[other];
        standings[place].usersSoFar += other < place ? node.userCount : -node.userCount;
        m_nodes[standings[place].child].place = place;
        place = other;
    };
    while (place > 0 && standing.isBelow(standings[place - 1]))
        fillFrom(place - 1);
    while (place + 1 < standings.size() && standings[place + 1].isBelow(standing))
        fillFrom(place + 1);
    standings[place] = standing;
    standings[place].usersSoFar = node.userCount + (place > 0 ? standings[place - 1].usersSoFar : 0);
    node.place = place;
    if (standing.usage == 0 && standing.sharePerUsage > 0) {
        standings.pop_back();
        node.place.reset();
    }
}

double FairShare::level(AssociationIndex association) const
{
    return levelOf(m_nodes[association].share, m_usage[association], m_usage[m_parents[association]]);
}

double FairShare::factor(AssociationIndex user)
{
    Node &node = m_nodes[user];
    if (std::exchange(node.updateOfFactor, m_updates) == m_updates)
        return node.factor;
    if (m_algorithm == FairShareAlgorithm::Classic) {
        const auto [share, effectiveUsage] = classicTermsOf(user);
        node.factor = share > 0 ? std::exp2(-effectiveUsage / share) : 0;
    } else if (node.isUser) {
        node.factor = static_cast<double>(rankOf(user)) / m_nodes[AccountTree::root].userCount;
    }
    return node.factor;
}

FairShare::ClassicTerms FairShare::classicTermsOf(AssociationIndex association) const
{
    const Node &node = m_nodes[association];
    const double part = node.share.value_or(1);
    const double total = m_usage[AccountTree::root];
    const double actual = total > 0 ? m_usage[association] / total : 0;
    if (m_parents[association] == AccountTree::root)
        return {part, actual};
    const ClassicTerms above = classicTermsOf(m_parents[association]);
    return {above.share * part, actual + (above.effectiveUsage - actual) * part};
}

std::uint32_t FairShare::rankOf(AssociationIndex user)
{
    // Nobody goes before an infinite level, so the descent can stop where only those are left.
    AssociationIndex last = user;
    while (last != AccountTree::root && level(last) == infiniteLevel)
        last = m_parents[last];
    descendTo(last);
    return m_descent.tiedRank.value_or(m_descent.usersLeft);
}

void FairShare::descendTo(AssociationIndex association)
{
    const Node &node = m_nodes[association];
    if (association == AccountTree::root) {
        m_descent.usersLeft = node.userCount;
        m_descent.tiedRank.reset();
        m_descent.tiedAccounts.assign(1, association);
        return;
    }
    descendTo(m_parents[association]);
    Node &parent = m_nodes[m_parents[association]];
    orderChildren(parent);
    if (m_descent.tiedAccounts.size() > 1 || !tiesWithNoSibling(association)) {
        descendAmongTies(association);
        return;
    }
    m_descent.usersLeft -= parent.userCount - parent.standings[*node.place].usersSoFar;
    if (*node.place + 1 < parent.children.size())
        m_descent.tiedRank.reset();
    m_descent.tiedAccounts.front() = association;
}

bool FairShare::tiesWithNoSibling(AssociationIndex association) const
{
    const std::optional<std::uint32_t> place = m_nodes[association].place;
    const std::vector<Standing> &standings = m_nodes[m_parents[association]].standings;
    const double own = level(association);
    return place && (*place == 0 || level(standings[*place - 1].child) < own)
           && own < (*place + 1 < standings.size() ? level(standings[*place + 1].child) : infiniteLevel);
}

/// Users who tie share a rank, and go before the accounts that tie with them.
void FairShare::descendAmongTies(AssociationIndex association)
{
    const double own = level(association);
    std::uint32_t tiedUsers = 0;
    for (const AssociationIndex account : std::exchange(m_descent.tiedAccounts, {})) {
        for (const AssociationIndex sibling : m_nodes[account].children) {
            const double other = level(sibling);
            if (other > own) {
                m_descent.usersLeft -= m_nodes[sibling].userCount;
                m_descent.tiedRank.reset();
            } else if (other == own && m_nodes[sibling].isUser) {
                ++tiedUsers;
            } else if (other == own) {
                m_descent.tiedAccounts.push_back(sibling);
            }
        }
    }
    if (tiedUsers > 0)
        m_descent.tiedRank = m_descent.tiedRank.value_or(m_descent.usersLeft);
    m_descent.usersLeft -= tiedUsers;
}

} // namespace corehour::engine
