#pragma once

#include "models/scheduler/accounting/account_tree.h"
#include "models/scheduler/cluster/resources.h"

namespace corehour::engine {

/// What the running jobs of one QOS, account or user hold.
struct RunningUsage {
    std::int64_t jobs = 0;
    /// A node counts once, however many of the jobs share it.
    Amounts amounts;
    /// Kept only where a limit counts nodes.
    std::optional<std::unordered_map<NodeIndex, std::uint32_t>> jobsByNode;
};

/// The usage limits that bind some jobs, and the usage that those jobs count towards.
class Quota
{
public:
    void add(RunningUsage &usage, const UsageLimit &limit) { m_caps.push_back({&usage, limit}); }
    bool isEmpty() const { return m_caps.empty(); }

    bool allowsAlone(const Amounts &job) const;
    /// Leaves nodes out of account, as the job may share those already held.
    bool hasRoomFor(const Amounts &job) const;
    bool allows(const Placement &placement) const;
    /// Where a limit leaves no room for this many new nodes, keeps only those already held, and returns true.
    bool confine(NodeSet &nodes, std::int64_t nodeCount) const;

    void charge(const Placement &placement) const { change(placement, 1); }
    void refund(const Placement &placement) const { change(placement, -1); }

private:
    struct Cap {
        RunningUsage *usage = nullptr;
        UsageLimit limit;
    };

    void change(const Placement &placement, int sign) const;

    std::vector<Cap> m_caps;
};

/// Finds the limits on a job. As in Slurm, one that the partition's QOS sets replaces the same limit of the job's QOS,
/// and either replaces the association's.
class Quotas
{
public:
    Quotas(const AccountTree &accounts, bool enforced);

    /// Either QOS may be null.
    JobLimit jobLimit(const Qos *ofPartition, const Qos *ofJob, AssociationIndex association) const;
    const Quota &quota(const Qos *ofPartition, const Qos *ofJob, AssociationIndex association);

private:
    /// Which set of limits, and whose usage under it.
    using UsageKey = std::pair<const void *, std::uint32_t>;

    void bind(Quota &quota, const UsageKey &key, const UsageLimit &limit, const UsageLimit &replaced);

    const AccountTree &m_accounts;
    bool m_enforced;
    std::map<UsageKey, RunningUsage> m_usage;
    std::map<std::tuple<const Qos *, const Qos *, AssociationIndex>, Quota> m_quotas;
};

bool allows(const JobLimit &limit, const Amounts &job);

} // namespace corehour::engine
