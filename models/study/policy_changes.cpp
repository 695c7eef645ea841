#include "models/study/policy_changes.h"

#include "models/analysis/replay/wait_causes.h"
#include "models/core/field_path.h"
#include "models/scenario/hardware/group_type.h"
#include "models/workload/request_totals.h"

namespace corehour {
namespace {

using Kind = PolicyChange::Kind;

constexpr std::size_t mostChanges = 7;
/// A smaller share of the wait is not worth a trial.
constexpr double leastPromise = 0.03;
/// Nodes that are busier have nothing to lend.
constexpr double mostUseOfLender = 0.8;

/// What the jobs that started in one partition show. Waits are shares of the whole cluster's.
struct PartitionWaits {
    double all = 0;
    double withoutGpus = 0;
    std::array<double, waitCauseCount> byCause{};
    /// Of jobs that ask for no memory.
    double forDefaultMemory = 0;
    Seconds longestRun = 0;
    Seconds longestLimit = 0;

    double of(WaitCause cause) const { return byCause.at(indexOf(cause)); }
};

class ChangeFinder
{
public:
    ChangeFinder(const Outcome &baseline, const Workload &jobs, const Schedule &schedule)
        : m_site(baseline.design.scenario)
        , m_metrics(baseline.metrics)
        , m_waits(m_site.partitions.size())
        , m_capWaits(m_site.inferred.caps.size())
        , m_qosWaits(m_site.qos.size())
    {
        const bool countsWork = m_site.demand.waitMeasure == WaitMeasure::WorkWeighted;
        const auto weightOf = [&](JobIndex job) { return countsWork ? jobs.coreSecondsOf(job) : 1; };
        double total = 0;
        for (const WaitPart &part : schedule.waitParts)
            total += weightOf(part.job) * static_cast<double>(part.time);
        std::vector<bool> isCounted(jobs.size());
        for (const Attempt &attempt : schedule.attempts) {
            if (total > 0 && !isCounted[attempt.job])
                count(jobs, attempt, waitPartsOf(schedule, attempt.job), weightOf(attempt.job) / total);
            isCounted[attempt.job] = true;
        }
    }

    std::vector<PolicyChange> find() &&
    {
        raiseLimits();
        lengthenBackfill();
        for (std::size_t index = 0; index < m_waits.size(); ++index) {
            const Partition &partition = m_site.partitions[index];
            poolWithIdlest(partition, m_waits[index]);
            openToShortJobs(Kind::OpenOwnersNodes, partition, m_waits[index]);
            openToShortJobs(Kind::OpenGpuNodes, partition, m_waits[index]);
            lowerDefaultMemory(partition, m_waits[index]);
            shortenTimeLimit(partition, m_waits[index]);
        }
        std::erase_if(m_found, [](const PolicyChange &change) {
            return change.changes.empty() || change.promise < leastPromise;
        });
        std::ranges::stable_sort(m_found, std::greater(), &PolicyChange::promise);
        m_found.resize(std::min(m_found.size(), mostChanges));
        return std::move(m_found);
    }

private:
    void count(const Workload &jobs, const Attempt &attempt, std::span<const WaitPart> parts, double weight)
    {
        const Request &request = jobs.requestOf(attempt.job);
        PartitionWaits &waits = m_waits[attempt.partition];
        waits.longestRun = std::max(waits.longestRun, jobs.jobs.runTime[attempt.job]);
        waits.longestLimit = std::max(waits.longestLimit, jobs.jobs.timeLimit[attempt.job].valueOr(0));
        for (const WaitPart &part : parts) {
            const double share = weight * static_cast<double>(part.time);
            const bool isForNodes = part.cause >= WaitCause::Gpus;
            waits.byCause.at(indexOf(part.cause)) += share;
            waits.all += isForNodes ? share : 0;
            waits.withoutGpus += isForNodes && request.gpus == 0 ? share : 0;
            waits.forDefaultMemory +=
                part.cause == WaitCause::Memory && request.memoryBasis == MemoryBasis::Default ? share : 0;
            if (part.cause == WaitCause::Limit)
                countLimit(jobs.strings[jobs.jobs.qos[attempt.job]], m_site.partitions[attempt.partition], share);
        }
    }

    /// The replay does not say which limit held the job, so each that covers it is a suspect.
    void countLimit(const std::string &qos, const Partition &partition, double share)
    {
        for (std::size_t index = 0; index < m_capWaits.size(); ++index) {
            const InferredCap &cap = m_site.inferred.caps[index];
            const bool covers =
                (cap.qos.empty() || cap.qos == qos) && (cap.partition.empty() || cap.partition == nameOf(partition));
            m_capWaits[index] += cap.isOn && covers ? share : 0;
        }
        for (std::size_t index = 0; index < m_qosWaits.size(); ++index)
            m_qosWaits[index] +=
                qos.empty() || nameOf(m_site.qos[index]) == qos || m_site.qos[index].id == partition.qos ? share : 0;
    }

    double shareOf(WaitCause cause) const
    {
        double share = 0;
        for (const PartitionWaits &waits : m_waits)
            share += waits.of(cause);
        return share;
    }

    static void addDoubled(RecordView limits, const std::string &path, std::vector<Change> &changes)
    {
        forEachValue(limits, [&](const std::string &key, const Location &at) {
            const Value value = at.value();
            if (const auto *limit = std::get_if<std::int64_t>(&value);
                limit && *limit > 0 && 2 * static_cast<double>(*limit) <= at.member->max)
                changes.push_back({ChangeKind::Set, joinPath(path, key), 2 * *limit});
        });
    }

    void raiseLimits()
    {
        for (std::size_t index = 0; index < m_capWaits.size(); ++index) {
            const InferredCap &cap = m_site.inferred.caps[index];
            m_found.push_back({Kind::RaiseCap,
                               cap.id,
                               {},
                               {{ChangeKind::Set, "inferred.caps." + cap.id + ".amount", 2 * cap.amount}},
                               m_capWaits[index]});
        }
        for (std::size_t index = 0; index < m_qosWaits.size(); ++index) {
            const Qos &qos = m_site.qos[index];
            PolicyChange &change = m_found.emplace_back(
                PolicyChange{.kind = Kind::RaiseQosLimits, .subject = qos.id, .promise = m_qosWaits[index]});
            for (const auto &[key, limits] :
                 {std::pair("perUser", &qos.perUser), {"perAccount", &qos.perAccount}, {"total", &qos.total}})
                addDoubled(*limits, fmt::format("qos.{}.{}", qos.id, key), change.changes);
        }
        PolicyChange &change =
            m_found.emplace_back(PolicyChange{.kind = Kind::RaiseAccountLimits, .promise = shareOf(WaitCause::Limit)});
        for (const Association &association : m_site.associations) {
            addDoubled(association.total, "associations." + association.id + ".total", change.changes);
            if (association.runningJobsPerUser > 0)
                change.changes.push_back({ChangeKind::Set, "associations." + association.id + ".runningJobsPerUser",
                                          2 * *association.runningJobsPerUser});
        }
    }

    void lengthenBackfill()
    {
        const Scheduling &scheduling = m_site.scheduling;
        const Seconds longest = std::ranges::max(m_waits, {}, &PartitionWaits::longestLimit).longestLimit;
        std::vector<Change> changes;
        if (scheduling.policy == Policy::Fcfs)
            changes.push_back({ChangeKind::Set, "scheduling.policy", std::string("easy")});
        if (scheduling.policy == Policy::Slurm && !scheduling.backfill.enabled)
            changes.push_back({ChangeKind::Set, "scheduling.backfill.enabled", true});
        if (const Seconds window = std::min(longest, 2 * week);
            scheduling.policy == Policy::Slurm && window > scheduling.backfill.window)
            changes.push_back({ChangeKind::Set, "scheduling.backfill.window", divideRoundingUp(window, day) * day});
        if (m_site.inferred.backfillReach)
            changes.push_back({ChangeKind::Set, "inferred.backfillReach", {}});
        m_found.push_back({.kind = Kind::Backfill,
                           .changes = changes,
                           .promise = shareOf(WaitCause::Priority) + shareOf(WaitCause::Cores) / 4});
    }

    static bool isIn(const NodeGroup &group, const Partition &partition)
    {
        return std::ranges::count(group.partitions, partition.id) > 0;
    }

    bool hasGpus(const NodeGroup &group) const { return !typeOf(group, m_site).gpus.empty(); }

    /// Over the partition's own cores; zero where these groups are too busy.
    double idleShareOf(const std::vector<const NodeGroup *> &lenders, const Partition &borrower) const
    {
        double cores = 0;
        double busy = 0;
        double own = 0;
        for (std::size_t index = 0; index < m_site.groups.size(); ++index) {
            const NodeGroup &group = m_site.groups[index];
            const double size = m_metrics.nodesInService[index] * typeOf(group, m_site).schedulableCores();
            own += isIn(group, borrower) ? size : 0;
            if (std::ranges::count(lenders, &group) > 0) {
                cores += size;
                busy += m_metrics.use.groups[index].cores;
            }
        }
        return own > 0 && busy <= mostUseOfLender * cores ? (cores - busy) / own : 0;
    }

    template <typename Test>
    std::vector<const NodeGroup *> groupsOutside(const Partition &partition, Test passes) const
    {
        std::vector<const NodeGroup *> groups;
        for (const NodeGroup &group : m_site.groups) {
            if (group.count > 0 && !group.partitions.empty() && !isIn(group, partition) && passes(group))
                groups.push_back(&group);
        }
        return groups;
    }

    static Change joining(const NodeGroup &group, const std::string &partitionId)
    {
        Names partitions = group.partitions;
        partitions.push_back(partitionId);
        return {ChangeKind::Set, "groups." + group.id + ".partitions", partitions};
    }

    /// A tenth more cores takes about half off a long wait.
    static double promiseOf(double wait, double idleShare) { return wait * std::min(5 * idleShare, 1.0); }

    void poolWithIdlest(const Partition &partition, const PartitionWaits &waits)
    {
        const bool wantsGpus = waits.withoutGpus < waits.all / 2;
        PolicyChange best{Kind::PoolPartitions, partition.id};
        for (const Partition &other : m_site.partitions) {
            const auto isLent = [&](const Partition &from, const NodeGroup &group) {
                return isIn(group, from) && group.owner.empty() && hasGpus(group) == wantsGpus;
            };
            const auto lenders = groupsOutside(partition, std::bind_front(isLent, other));
            // Two busy queues gain from pooling too, as their peaks come at different times.
            const double promise =
                lenders.empty() ? 0 : promiseOf(waits.all, std::max(idleShareOf(lenders, partition), 0.05));
            if (promise <= best.promise || other.isHidden || !other.allowedAccounts.empty())
                continue;
            best = {Kind::PoolPartitions, partition.id, other.id, {}, promise};
            for (const NodeGroup *group : lenders)
                best.changes.push_back(joining(*group, partition.id));
            for (const NodeGroup *group : groupsOutside(other, std::bind_front(isLent, partition)))
                best.changes.push_back(joining(*group, other.id));
        }
        const auto mirror = std::ranges::find_if(m_found, [&best](const PolicyChange &each) {
            return each.kind == Kind::PoolPartitions && each.subject == best.other && each.other == best.subject;
        });
        if (mirror == m_found.end())
            m_found.push_back(std::move(best));
        else
            mirror->promise += best.promise;
    }

    void openToShortJobs(Kind kind, const Partition &partition, const PartitionWaits &waits)
    {
        const auto lenders = groupsOutside(partition, [&](const NodeGroup &group) {
            return kind == Kind::OpenOwnersNodes ? !group.owner.empty() : group.owner.empty() && hasGpus(group);
        });
        const std::string id = makeId(partition.id + "-short",
                                      [this](const std::string &each) { return findById(m_site.partitions, each); });
        const std::string path = joinPath("partitions", id);
        const double wait = kind == Kind::OpenOwnersNodes ? waits.all : waits.withoutGpus;
        PolicyChange change{kind,
                            partition.id,
                            {},
                            {{ChangeKind::Add, path},
                             {ChangeKind::Set, path + ".name", id},
                             {ChangeKind::Set, path + ".maxTime", shortJobLimit},
                             {ChangeKind::Set, path + ".priorityTier", std::int64_t{0}},
                             {ChangeKind::Set, path + ".overflowOf", Names{partition.id}}},
                            promiseOf(wait, idleShareOf(lenders, partition) / 2)};
        for (const NodeGroup *group : lenders)
            change.changes.push_back(joining(*group, id));
        m_found.push_back(std::move(change));
    }

    /// To what leaves no core of its nodes stranded.
    void lowerDefaultMemory(const Partition &partition, const PartitionWaits &waits)
    {
        Mebibytes perCore = std::numeric_limits<Mebibytes>::max();
        for (const NodeGroup &group : m_site.groups) {
            if (const NodeType &type = typeOf(group, m_site); group.count > 0 && isIn(group, partition))
                perCore = std::min(perCore, type.schedulableMemoryMib() / type.schedulableCores());
        }
        const bool hasOwn = partition.memory.defaultPerCoreMib || partition.memory.defaultPerNodeMib;
        if (const MemoryRules &rules = hasOwn ? partition.memory : m_site.scheduling.memory;
            perCore == 0 || rules.defaultPerCoreMib.value_or(perCore + 1) <= perCore)
            return;
        const std::string path = "partitions." + partition.id + ".memory.";
        m_found.push_back(
            {Kind::DefaultMemory,
             partition.id,
             {},
             {{ChangeKind::Set, path + "defaultPerCore", perCore}, {ChangeKind::Set, path + "defaultPerNode", {}}},
             waits.forDefaultMemory});
    }

    /// To whole days that every job ran within, so that no work is lost.
    void shortenTimeLimit(const Partition &partition, const PartitionWaits &waits)
    {
        if (const Seconds limit = divideRoundingUp(waits.longestRun + 1, day) * day;
            2 * limit <= waits.longestLimit && limit >= partition.defaultTime)
            m_found.push_back({Kind::TimeLimit,
                               partition.id,
                               {},
                               {{ChangeKind::Set, "partitions." + partition.id + ".maxTime", limit}},
                               waits.all / 4});
    }

    const Scenario &m_site;
    const Metrics &m_metrics;
    /// These three are in the order of the site's lists.
    std::vector<PartitionWaits> m_waits;
    std::vector<double> m_capWaits;
    std::vector<double> m_qosWaits;
    std::vector<PolicyChange> m_found;
};

} // namespace

std::vector<PolicyChange> policyChangesFor(const Outcome &baseline, const Workload &jobs, const Schedule &schedule)
{
    return ChangeFinder(baseline, jobs, schedule).find();
}

} // namespace corehour
