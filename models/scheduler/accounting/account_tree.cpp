#include "models/scheduler/accounting/account_tree.h"
#include "models/core/strings.h"

namespace corehour::engine {
namespace {

constexpr std::string_view rootName = "root";

std::uint64_t keyOf(StringId user, StringId account)
{
    return std::uint64_t{user} << 32U | account;
}

void inheritSettings(Association &settings, const Association &parent)
{
    if (settings.allowedQos.empty())
        settings.allowedQos = parent.allowedQos;
    if (settings.defaultQos.empty())
        settings.defaultQos = parent.defaultQos;
    inherit(settings, parent,
            std::array{&Association::runningJobsPerUser, &Association::submittedJobsPerUser,
                       &Association::accruingJobsPerUser});
    inherit(settings.perJob, parent.perJob, jobLimitFields);
}

} // namespace

AccountTree::AccountTree(const Scenario &scenario, const Workload &workload, const std::set<std::string> &uncappedUsers)
{
    m_members.push_back({.settings = {.name = std::string(rootName)}});
    m_accounts.emplace(rootName, root);
    addListed(scenario.associations);
    // Slurm always has the user root, who counts among those that Fair Tree ranks.
    findOrAdd(std::string(rootName), std::string(rootName));

    const JobColumns &jobs = workload.jobs;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        const auto [entry, isNew] = m_byJobStrings.try_emplace(keyOf(jobs.user[job], jobs.account[job]));
        if (isNew)
            entry->second = findOrAdd(workload.strings[jobs.user[job]], workload.strings[jobs.account[job]]);
    }
    for (Member &member : m_members)
        member.isUncapped = member.settings.isUser && uncappedUsers.contains(member.settings.name);
}

AssociationIndex AccountTree::associationOf(StringId user, StringId account) const
{
    return m_byJobStrings.at(keyOf(user, account));
}

AssociationIndex AccountTree::within(const Partition &partition, AssociationIndex index) const
{
    if (m_usersInPartitions.empty() || !m_members[index].settings.isUser)
        return index;
    const auto own = m_usersInPartitions.find({m_members[index].user, m_members[index].parent, partition.id});
    return own == m_usersInPartitions.end() ? index : own->second;
}

bool AccountTree::liesUnder(AssociationIndex index, const Names &accounts) const
{
    while (index != root) {
        index = m_members[index].parent;
        const std::string &name = m_members[index].settings.name;
        if (std::ranges::any_of(accounts, [&name](const std::string &each) { return equalsIgnoringCase(each, name); }))
            return true;
    }
    return false;
}

/// One whose parent is missing, or is its own descendant, goes under root.
void AccountTree::addListed(const std::vector<Association> &associations)
{
    std::map<std::string_view, const Association *> waiting;
    for (const Association &association : associations)
        waiting.emplace(association.id, &association);
    std::map<std::string_view, AssociationIndex> added;
    for (const Association &association : associations) {
        std::vector<const Association *> chain;
        std::string_view id = association.id;
        while (const auto next = waiting.extract(id)) {
            chain.push_back(next.mapped());
            id = next.mapped()->parent;
        }
        AssociationIndex parent = added.contains(id) ? added.at(id) : root;
        for (; !chain.empty(); chain.pop_back()) {
            parent = add(*chain.back(), parent);
            added.emplace(chain.back()->id, parent);
        }
    }
}

AssociationIndex AccountTree::add(Association settings, AssociationIndex parent)
{
    settings.name = nameOf(settings);
    if (m_members[parent].settings.isUser)
        parent = m_members[parent].parent;
    if (!settings.isUser && settings.name == rootName && m_members.size() == 1) {
        m_members[root].settings = std::move(settings);
        return root;
    }
    const auto index = static_cast<AssociationIndex>(m_members.size());
    inheritSettings(settings, m_members[parent].settings);
    std::uint32_t user = 0;
    if (settings.isUser) {
        user = m_users.try_emplace(settings.name, static_cast<std::uint32_t>(m_users.size())).first->second;
        AssociationIndex &general = m_usersInAccounts.emplace(std::pair(settings.name, parent), index).first->second;
        if (!settings.partition.empty())
            m_usersInPartitions.try_emplace({user, parent, settings.partition}, index);
        else if (general != index && !m_members[general].settings.partition.empty())
            general = index;
        if (!settings.id.empty())
            m_firstOfUser.emplace(settings.name, index);
    } else {
        m_accounts.emplace(lowerCased(settings.name), index);
    }
    m_members.push_back({std::move(settings), parent, user});
    return index;
}

AssociationIndex AccountTree::findOrAdd(const std::string &user, const std::string &account)
{
    AssociationIndex parent = root;
    if (const std::string key = lowerCased(account); !key.empty())
        parent = m_accounts.contains(key) ? m_accounts.at(key) : add({.name = account}, root);
    else if (m_firstOfUser.contains(user))
        return m_firstOfUser.at(user);
    const auto known = m_usersInAccounts.find({user, parent});
    return known != m_usersInAccounts.end() ? known->second : add({.name = user, .isUser = true}, parent);
}

} // namespace corehour::engine
