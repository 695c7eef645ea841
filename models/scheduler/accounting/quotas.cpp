#include "models/scheduler/accounting/quotas.h"
#include "models/core/strings.h"

#include <array>

namespace corehour::engine {
namespace {

constexpr std::array usageFields{&UsageLimit::runningJobs,
                                 &UsageLimit::cores,
                                 &UsageLimit::memoryMib,
                                 &UsageLimit::gpus,
                                 &UsageLimit::nodes,
                                 &UsageLimit::runningCoreMinutes,
                                 &UsageLimit::runningGpuMinutes,
                                 &UsageLimit::submittedJobs,
                                 &UsageLimit::accruingJobs};
/// By Headcount.
constexpr std::array headcountFields{&UsageLimit::submittedJobs, &UsageLimit::accruingJobs};

bool isWithin(std::int64_t amount, std::optional<std::int64_t> limit)
{
    return !limit || amount <= *limit;
}

bool limitsMinutes(const UsageLimit &limit)
{
    return limit.runningCoreMinutes || limit.runningGpuMinutes;
}

bool hasMinutes(const UsageLimit &limit, const RunningUsage &usage, Seconds now, const Amounts &job, Seconds timeLimit)
{
    const auto fits = [&](std::optional<std::int64_t> minutes, std::uint64_t ends, std::int64_t held,
                          std::int64_t asked) {
        const auto left =
            static_cast<std::int64_t>(ends - static_cast<std::uint64_t>(held) * static_cast<std::uint64_t>(now));
        return !minutes || asked == 0 || timeLimit <= (*minutes * minute - std::max<std::int64_t>(left, 0)) / asked;
    };
    return fits(limit.runningCoreMinutes, usage.coreEnds, usage.amounts.cores, job.cores)
           && fits(limit.runningGpuMinutes, usage.gpuEnds, usage.amounts.gpus, job.gpus);
}

bool hasRoom(const UsageLimit &limit, const RunningUsage &usage, Seconds now, const Amounts &job, Seconds timeLimit)
{
    const Amounts &held = usage.amounts;
    return isWithin(usage.jobs + 1, limit.runningJobs) && isWithin(held.cores + job.cores, limit.cores)
           && isWithin(held.memoryMib + job.memoryMib, limit.memoryMib) && isWithin(held.gpus + job.gpus, limit.gpus)
           && (!limitsMinutes(limit) || hasMinutes(limit, usage, now, job, timeLimit));
}

template <typename Limit>
void turnPercentagesIntoAmounts(Limit &limit, const Amounts &whole)
{
    for (const auto &[field, amount] : {std::pair(&Limit::cores, whole.cores),
                                        {&Limit::memoryMib, whole.memoryMib},
                                        {&Limit::gpus, whole.gpus},
                                        {&Limit::nodes, whole.nodes}}) {
        if (auto &percent = limit.*field)
            percent = amount * std::min<std::int64_t>(*percent, 100) / 100;
    }
}

UsageLimit limitOf(const InferredCap &cap)
{
    constexpr std::array fields{&UsageLimit::runningJobs, &UsageLimit::cores, &UsageLimit::gpus};
    UsageLimit limit;
    limit.*fields.at(static_cast<std::size_t>(cap.resource)) = cap.amount;
    return limit;
}

/// Whose usage the association's jobs add to. Nothing if the cap does not bind it.
std::optional<std::uint32_t> ownerUnder(const InferredCap &cap, const AccountTree &accounts, AssociationIndex index)
{
    if (cap.holder == CapHolder::Everyone)
        return 0;
    const AccountTree::Member &member = accounts[index];
    const bool isOfUser = cap.holder == CapHolder::User;
    const std::string &name = (isOfUser ? member : accounts[member.parent]).settings.name;
    const auto isMeant = [&](const std::string &listed) {
        return isOfUser ? listed == name || listed == originalOf(name) : equalsIgnoringCase(listed, name);
    };
    const bool isKnown = isOfUser ? !name.empty() : member.parent != AccountTree::root;
    if (!isKnown || member.isUncapped || std::ranges::any_of(cap.except, isMeant)
        || !(cap.only.empty() || std::ranges::any_of(cap.only, isMeant)))
        return std::nullopt;
    return isOfUser ? member.user : member.parent;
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

bool Quota::Cap::allowsAlone(const Amounts &job, Seconds timeLimit) const
{
    return hasRoom(limit, {}, 0, job, timeLimit) && isWithin(job.nodes, limit.nodes)
           && isWithin(1, limit.submittedJobs);
}

bool Quota::countsTimeLimits() const
{
    return std::ranges::any_of(m_caps, limitsMinutes, &Cap::limit);
}

bool Quota::allowsAlone(const Amounts &job, Seconds timeLimit) const
{
    return std::ranges::all_of(m_caps, [&](const Cap &cap) { return cap.allowsAlone(job, timeLimit); });
}

Quota Quota::waivedFor(const Amounts &job, Seconds timeLimit) const
{
    Quota waived = *this;
    for (Cap &cap : waived.m_caps) {
        if (!cap.allowsAlone(job, timeLimit))
            cap.limit = {};
    }
    return waived;
}

bool Quota::hasRoomFor(const Amounts &job, Seconds timeLimit) const
{
    return std::ranges::all_of(m_caps, [&](const Cap &cap) {
        return hasRoom(cap.limit, *cap.usage, *m_lastDecay, job, timeLimit)
               || (cap.letsOneJobPast && cap.usage->jobs == 0);
    });
}

bool Quota::allows(const Placement &placement, Seconds timeLimit) const
{
    const auto hasNodesLeft = [&placement](const Cap &cap) {
        if (!cap.limit.nodes)
            return true;
        std::int64_t nodes = cap.usage->amounts.nodes;
        forEachNode(placement, [&](NodeIndex node) { nodes += cap.usage->jobsByNode->contains(node) ? 0 : 1; });
        return nodes <= *cap.limit.nodes;
    };
    return isEmpty() || (hasRoomFor(totalOf(placement), timeLimit) && std::ranges::all_of(m_caps, hasNodesLeft));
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

Seconds Quota::charge(const Placement &placement, Seconds timeLimit) const
{
    const Seconds usedUp = *m_lastDecay + timeLimit;
    change(placement, usedUp, 1);
    return usedUp;
}

bool Quota::counts(Headcount count) const
{
    return std::ranges::any_of(
        m_caps, [count](const Cap &cap) { return cap.usage->heads[static_cast<std::size_t>(count)].has_value(); });
}

bool Quota::hasRoomFor(Headcount count) const
{
    const auto index = static_cast<std::size_t>(count);
    return std::ranges::all_of(m_caps, [index](const Cap &cap) {
        return isWithin(cap.usage->heads[index].value_or(0) + 1, cap.limit.*headcountFields[index]);
    });
}

void Quota::addTo(Headcount count, int jobs) const
{
    for (const Cap &cap : m_caps) {
        if (auto &heads = cap.usage->heads[static_cast<std::size_t>(count)])
            *heads += jobs;
    }
}

void Quota::change(const Placement &placement, Seconds usedUp, int sign) const
{
    for (const Cap &cap : m_caps) {
        RunningUsage &usage = *cap.usage;
        usage.jobs += sign;
        const Amounts before = usage.amounts;
        for (const NodeShare &share : placement)
            usage.amounts.add(share.each, sign * std::int64_t{share.nodeCount});
        usage.coreEnds +=
            static_cast<std::uint64_t>(usage.amounts.cores - before.cores) * static_cast<std::uint64_t>(usedUp);
        usage.gpuEnds +=
            static_cast<std::uint64_t>(usage.amounts.gpus - before.gpus) * static_cast<std::uint64_t>(usedUp);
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

Quotas::Quotas(const AccountTree &accounts, const Scheduling &settings, Seconds origin)
    : m_accounts(accounts)
    , m_enforced(settings.enforceLimits)
    , m_decayPeriod(settings.priority.refreshPeriod)
    , m_lastDecay(origin)
{
}

const Qos *Quotas::inAmounts(const Qos *qos, const Amounts &whole)
{
    if (!qos || !qos->hasRelativeLimits)
        return qos;
    const auto [entry, isNew] = m_inAmounts.try_emplace(qos, *qos);
    Qos &absolute = entry->second;
    if (isNew) {
        turnPercentagesIntoAmounts(absolute.perJob, whole);
        for (UsageLimit *limit : {&absolute.perUser, &absolute.perAccount, &absolute.total})
            turnPercentagesIntoAmounts(*limit, whole);
    }
    return &absolute;
}

bool Quotas::advance(Seconds now)
{
    if (now - m_lastDecay < m_decayPeriod)
        return false;
    m_lastDecay = now - (now - m_lastDecay) % m_decayPeriod;
    return m_lastDecay == now && nextDecay() != never;
}

Seconds Quotas::nextDecay() const
{
    return std::ranges::any_of(m_decaying, &RunningUsage::jobs) ? m_lastDecay + m_decayPeriod : never;
}

JobLimit Quotas::jobLimit(QosInForce inForce, AssociationIndex association) const
{
    JobLimit limit;
    if (!m_enforced)
        return limit;
    for (const Qos *qos : inForce) {
        if (qos)
            inherit(limit, qos->perJob, jobLimitFields);
    }
    inherit(limit, m_accounts[association].settings.perJob, jobLimitFields);
    return limit;
}

const Quota &Quotas::quota(QosInForce inForce, AssociationIndex association)
{
    const auto [entry, isNew] = m_quotas.try_emplace({inForce, association}, m_lastDecay);
    Quota &quota = entry->second;
    if (!isNew || !m_enforced)
        return quota;
    const AccountTree::Member &member = m_accounts[association];
    Qos earlier;
    for (const Qos *qos : {inForce[0], inForce[1] == inForce[0] ? nullptr : inForce[1]}) {
        if (!qos)
            continue;
        for (const auto &[scope, owner] :
             {std::pair(&Qos::perUser, member.user), {&Qos::perAccount, member.parent}, {&Qos::total, 0}}) {
            if (!member.isUncapped || scope == &Qos::total)
                bind(quota, {&(qos->*scope), owner}, qos->*scope, earlier.*scope);
            inherit(earlier.*scope, qos->*scope, usageFields);
        }
    }
    const Association &own = member.settings;
    const UsageLimit ofUser{.runningJobs = own.runningJobsPerUser,
                            .submittedJobs = own.submittedJobsPerUser,
                            .accruingJobs = own.accruingJobsPerUser};
    if (!member.isUncapped)
        bind(quota, {&own.runningJobsPerUser, 0}, ofUser, earlier.perUser);
    for (AssociationIndex index = association;; index = m_accounts[index].parent) {
        const UsageLimit &total = m_accounts[index].settings.total;
        bind(quota, {&total, 0}, total, earlier.total);
        if (index == AccountTree::root)
            return quota;
    }
}

const Quota *Quotas::withCaps(const Quota *stated, std::span<const InferredCap *const> caps,
                              AssociationIndex association, const Amounts &job)
{
    std::vector<UsageKey> keys;
    for (const InferredCap *cap : caps) {
        const bool counts = cap->resource != CapResource::Gpus || job.gpus > 0;
        const auto owner = ownerUnder(*cap, m_accounts, association);
        if (counts && owner && hasRoom(limitOf(*cap), {}, 0, job, 0))
            keys.emplace_back(cap, *owner);
    }
    if (keys.empty())
        return stated;
    const auto [entry, isNew] = m_capped.try_emplace({stated, keys}, *stated);
    for (std::size_t index = 0; isNew && index < keys.size(); ++index) {
        bind(entry->second, keys[index], limitOf(*static_cast<const InferredCap *>(keys[index].first)), {});
        entry->second.letOneJobPastLastLimit();
    }
    return &entry->second;
}

/// A job counts towards the usage even where another limit replaces this one.
void Quotas::bind(Quota &quota, const UsageKey &key, const UsageLimit &limit, const UsageLimit &replaced)
{
    if (limit == UsageLimit())
        return;
    const auto [entry, isNew] = m_usage.try_emplace(key);
    RunningUsage &usage = entry->second;
    if (isNew) {
        if (limit.nodes)
            usage.jobsByNode.emplace();
        if (limitsMinutes(limit))
            m_decaying.push_back(&usage);
        for (std::size_t index = 0; index < headcountFields.size(); ++index)
            usage.heads[index] = limit.*headcountFields[index] ? std::optional<std::int64_t>(0) : std::nullopt;
    }
    UsageLimit binding = limit;
    for (const auto field : usageFields) {
        if (replaced.*field)
            (binding.*field).reset();
    }
    quota.add(usage, binding);
}

} // namespace corehour::engine
