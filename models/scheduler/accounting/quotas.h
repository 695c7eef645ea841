#pragma once

#include "models/scheduler/accounting/account_tree.h"
#include "models/scheduler/cluster/resources.h"

namespace corehour::engine {

/// The jobs that a limit may count besides those that run.
enum class Headcount { Submitted, Accruing };

/// What the jobs of one QOS, account or user hold.
struct RunningUsage {
    std::int64_t jobs = 0;
    /// A node counts once, however many of the jobs share it.
    Amounts amounts;
    /// Kept only where a limit counts nodes.
    std::optional<std::unordered_map<NodeIndex, std::uint32_t>> jobsByNode;
    /// The sums of each job's cores, and GPUs, times the end of its limit. They may wrap round, as only their distance
    /// from the same at the present is read.
    std::uint64_t coreEnds = 0;
    std::uint64_t gpuEnds = 0;
    /// By Headcount. Each is kept only where a limit counts it.
    std::array<std::optional<std::int64_t>, 2> heads;
};

/// The usage limits that bind some jobs, and the usage that those jobs count towards.
class Quota
{
public:
    /// `lastDecay` follows Quotas::advance().
    explicit Quota(const Seconds &lastDecay)
        : m_lastDecay(&lastDecay)
    {
    }

    void add(RunningUsage &usage, const UsageLimit &limit) { m_caps.push_back({&usage, limit}); }
    /// For a limit that must refuse no job, whatever nodes it is given.
    void letOneJobPastLastLimit() { m_caps.back().letsOneJobPast = true; }
    bool isEmpty() const { return m_caps.empty(); }
    template <typename Visit>
    void forEachUsage(Visit visit) const
    {
        for (const Cap &cap : m_caps)
            visit(cap.usage);
    }

    bool countsTimeLimits() const;

    bool allowsAlone(const Amounts &job, Seconds timeLimit) const;
    /// The same usage, without the limits that the job breaks by itself.
    Quota waivedFor(const Amounts &job, Seconds timeLimit) const;
    /// Leaves nodes out of account, as the job may share those already held.
    bool hasRoomFor(const Amounts &job, Seconds timeLimit) const;
    bool allows(const Placement &placement, Seconds timeLimit) const;
    /// Where a limit leaves no room for this many new nodes, keeps only those already held, and returns true.
    bool confine(NodeSet &nodes, std::int64_t nodeCount) const;

    /// Returns what refund() needs: the time at which the job's running minutes are used up.
    Seconds charge(const Placement &placement, Seconds timeLimit) const;
    void refund(const Placement &placement, Seconds usedUp) const { change(placement, usedUp, -1); }

    bool counts(Headcount count) const;
    bool hasRoomFor(Headcount count) const;
    void addTo(Headcount count, int jobs) const;

private:
    struct Cap {
        RunningUsage *usage = nullptr;
        UsageLimit limit;
        bool letsOneJobPast = false;

        bool allowsAlone(const Amounts &job, Seconds timeLimit) const;
    };

    void change(const Placement &placement, Seconds usedUp, int sign) const;

    std::vector<Cap> m_caps;
    const Seconds *m_lastDecay;
};

/// The QOS whose limits hold for a job, the one that prevails first. Either may be null.
using QosInForce = std::array<const Qos *, 2>;

/// Finds the limits on a job. As in Slurm, one that the first QOS sets replaces the same limit of the second, and
/// either replaces the association's.
class Quotas
{
public:
    /// Running minutes are counted down at each refresh of the priorities, from `origin` on.
    Quotas(const AccountTree &accounts, const Scheduling &settings, Seconds origin);
    Quotas(const Quotas &) = delete;
    Quotas &operator=(const Quotas &) = delete;

    /// The QOS itself, unless its limits are percentages. They are then of the first `whole` that it is asked about.
    const Qos *inAmounts(const Qos *qos, const Amounts &whole);
    JobLimit jobLimit(QosInForce inForce, AssociationIndex association) const;
    const Quota &quota(QosInForce inForce, AssociationIndex association);
    /// With those of the inferred caps that bind the association, and that leave room for the job alone.
    const Quota *withCaps(const Quota *stated, std::span<const InferredCap *const> caps, AssociationIndex association,
                          const Amounts &job);

    /// Returns whether running minutes have been counted down at just this time.
    bool advance(Seconds now);
    /// `never` while no job runs under a limit on running minutes.
    Seconds nextDecay() const;

private:
    /// Which set of limits, and whose usage under it.
    using UsageKey = std::pair<const void *, std::uint32_t>;

    void bind(Quota &quota, const UsageKey &key, const UsageLimit &limit, const UsageLimit &replaced);

    const AccountTree &m_accounts;
    bool m_enforced;
    Seconds m_decayPeriod;
    Seconds m_lastDecay;
    std::map<const Qos *, Qos> m_inAmounts;
    std::map<UsageKey, RunningUsage> m_usage;
    std::vector<const RunningUsage *> m_decaying;
    std::map<std::pair<QosInForce, AssociationIndex>, Quota> m_quotas;
    std::map<std::pair<const Quota *, std::vector<UsageKey>>, Quota> m_capped;
};

bool allows(const JobLimit &limit, const Amounts &job);

} // namespace corehour::engine
