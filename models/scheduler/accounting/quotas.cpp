#include "models/scheduler/accounting/quotas.h"

#include <array>

namespace corehour::engine {
namespace {

constexpr std::array usageFields{&UsageLimit::runningJobs, &UsageLimit::cores, &UsageLimit::memoryMib,
                                 &UsageLimit::gpus, &UsageLimit::nodes};

bool isWithin(std::int64_t amount, std::optional<std::int64_t> limit)
{
    return !limit || amount <= *limit;
}

bool hasRoom(const UsageLimit &limit, std::int64_t jobs, const Amounts &held, const Amounts &job)
{
    return isWithin(jobs + 1, limit.runningJobs) && isWithin(held.cores + job.cores, limit.cores)
           && isWithin(held.memoryMib + job.memoryMib, limit.memoryMib) && isWithin(held.gpus + job.gpus, limit.gpus);
}

template <typename Visit>
void forEachNode(const Placement &placement, Visit visit)
{
    for (const NodeShare &share : placement) {
        for (NodeIndex node = share.firstNode; node < share.endNode(); ++node)
            visit(node);
    }
}

} // namespace

bool allows(const JobLimit &limit, const Amounts &job)
{
    return isWithin(job.cores, limit.cores) && isWithin(job.memoryMib, limit.memoryMib)
           && isWithin(job.gpus, limit.gpus);
}

bool Quota::allowsAlone(const Amounts &job) const
{
    return std::ranges::all_of(m_caps, [&job](const Cap &cap) {
        return hasRoom(cap.limit, 0, {}, job) && isWithin(job.nodes, cap.limit.nodes);
    });
}

bool Quota::hasRoomFor(const Amounts &job) const
{
    return std::ranges::all_of(
        m_caps, [&job](const Cap &cap) { return hasRoom(cap.limit, cap.usage->jobs, cap.usage->amounts, job); });
}

bool Quota::allows(const Placement &placement) const
{
    const auto hasNodesLeft = [&placement](const Cap &cap) {
        if (!cap.limit.nodes)
            return true;
        std::int64_t nodes = cap.usage->amounts.nodes;
        forEachNode(placement, [&](NodeIndex node) { nodes += cap.usage->jobsByNode->contains(node) ? 0 : 1; });
        return nodes <= *cap.limit.nodes;
    };
    return isEmpty() || (hasRoomFor(totalOf(placement)) && std::ranges::all_of(m_caps, hasNodesLeft));
}

bool Quota::confine(NodeSet &nodes, std::int64_t nodeCount) const
{
    bool confined = false;
    for (const Cap &cap : m_caps) {
        if (isWithin(cap.usage->amounts.nodes + nodeCount, cap.limit.nodes))
            continue;
        confined = true;
        nodes.forEach([&](NodeIndex node) {
            if (!cap.usage->jobsByNode->contains(node))
                nodes.erase(node);
        });
    }
    return confined;
}

void Quota::change(const Placement &placement, int sign) const
{
    for (const Cap &cap : m_caps) {
        RunningUsage &usage = *cap.usage;
        usage.jobs += sign;
        for (const NodeShare &share : placement)
            usage.amounts.add(share.each, sign * std::int64_t{share.nodeCount});
        if (!usage.jobsByNode)
            continue;
        auto &jobsByNode = *usage.jobsByNode;
        forEachNode(placement, [&](NodeIndex node) {
            std::uint32_t &jobs = jobsByNode[node];
            jobs += sign;
            if (jobs == 0)
                jobsByNode.erase(node);
        });
        usage.amounts.nodes = std::ssize(jobsByNode);
    }
}

Quotas::Quotas(const AccountTree &accounts, bool enforced)
    : m_accounts(accounts)
    , m_enforced(enforced)
{
}

JobLimit Quotas::jobLimit(const Qos *ofPartition, const Qos *ofJob, AssociationIndex association) const
{
    JobLimit limit;
    if (!m_enforced)
        return limit;
    for (const Qos *qos : {ofPartition, ofJob}) {
        if (qos)
            inherit(limit, qos->perJob, jobLimitFields);
    }
    inherit(limit, m_accounts[association].settings.perJob, jobLimitFields);
    return limit;
}

const Quota &Quotas::quota(const Qos *ofPartition, const Qos *ofJob, AssociationIndex association)
{
    const auto [entry, isNew] = m_quotas.try_emplace({ofPartition, ofJob, association});
    Quota &quota = entry->second;
    if (!isNew || !m_enforced)
        return quota;

    const AccountTree::Member &member = m_accounts[association];
    Qos earlier;
    for (const Qos *qos : {ofPartition, ofJob == ofPartition ? nullptr : ofJob}) {
        if (!qos)
            continue;
        for (const auto &[scope, owner] :
             {std::pair(&Qos::perUser, member.user), {&Qos::perAccount, member.parent}, {&Qos::total, 0}}) {
            bind(quota, {&(qos->*scope), owner}, qos->*scope, earlier.*scope);
            inherit(earlier.*scope, qos->*scope, usageFields);
        }
    }
    bind(quota, {&member.settings.runningJobsPerUser, 0}, {.runningJobs = member.settings.runningJobsPerUser},
         earlier.perUser);
    for (AssociationIndex index = association;; index = m_accounts[index].parent) {
        const UsageLimit &total = m_accounts[index].settings.total;
        bind(quota, {&total, 0}, total, earlier.total);
        if (index == AccountTree::root)
            return quota;
    }
}

/// A job counts towards the usage even where another limit replaces this one.
void Quotas::bind(Quota &quota, const UsageKey &key, const UsageLimit &limit, const UsageLimit &replaced)
{
    if (limit == UsageLimit())
        return;
    RunningUsage &usage = m_usage[key];
    if (limit.nodes && !usage.jobsByNode)
        usage.jobsByNode.emplace();
    UsageLimit binding = limit;
    for (const auto field : usageFields) {
        if (replaced.*field)
            (binding.*field).reset();
    }
    quota.add(usage, binding);
}

} // namespace corehour::engine
