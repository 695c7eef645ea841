#pragma once

#include "models/scenario/plan/scenario.h"
#include "models/workload/workload.h"

#include <array>
#include <map>
#include <set>
#include <unordered_map>

namespace corehour::engine {

using AssociationIndex = std::uint32_t;

/// The scenario's associations, and one for each user and account that only the workload names.
class AccountTree
{
public:
    struct Member {
        /// With what it inherits from its parent filled in.
        Association settings;
        AssociationIndex parent = 0;
        /// The same for all the associations of one user.
        std::uint32_t user = 0;
        /// See Circumstances::uncappedUsers.
        bool isUncapped = false;
    };

    static constexpr AssociationIndex root = 0;

    AccountTree(const Scenario &scenario, const Workload &workload, const std::set<std::string> &uncappedUsers = {});

    /// A parent comes before its children.
    const std::vector<Member> &members() const { return m_members; }
    const Member &operator[](AssociationIndex index) const { return m_members[index]; }
    std::size_t userCount() const { return m_users.size(); }

    /// The job must be of the workload.
    AssociationIndex associationOf(StringId user, StringId account) const;
    /// The association that the same user and account have in this partition, or else the one given.
    AssociationIndex within(const Partition &partition, AssociationIndex index) const;
    /// Whether one of the accounts above it has one of these names, in any case.
    bool liesUnder(AssociationIndex index, const Names &accounts) const;

private:
    void addListed(const std::vector<Association> &associations);
    AssociationIndex add(Association settings, AssociationIndex parent);
    AssociationIndex findOrAdd(const std::string &user, const std::string &account);

    std::vector<Member> m_members;
    /// By their names in lower case.
    std::map<std::string, AssociationIndex> m_accounts;
    /// The first association of each user.
    std::map<std::string, AssociationIndex> m_firstOfUser;
    std::map<std::string, std::uint32_t> m_users;
    std::map<std::pair<std::string, AssociationIndex>, AssociationIndex> m_usersInAccounts;
    /// By user, account and the partition's id.
    std::map<std::tuple<std::uint32_t, AssociationIndex, std::string>, AssociationIndex> m_usersInPartitions;
    std::unordered_map<std::uint64_t, AssociationIndex> m_byJobStrings;
};

inline constexpr std::array jobLimitFields{&JobLimit::wallTime, &JobLimit::cores, &JobLimit::memoryMib, &JobLimit::gpus,
                                           &JobLimit::nodes};

/// Fills each of these fields that is empty from `other`.
template <typename Limit, typename Fields>
void inherit(Limit &limit, const Limit &other, const Fields &fields)
{
    for (const auto field : fields) {
        if (!(limit.*field))
            limit.*field = other.*field;
    }
}

} // namespace corehour::engine
