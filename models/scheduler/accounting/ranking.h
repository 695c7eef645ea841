#pragma once

#include "models/scheduler/accounting/billing.h"
#include "models/scheduler/accounting/fair_share.h"
#include "models/scheduler/accounting/preemption_rules.h"
#include "models/scheduler/accounting/usage_ledger.h"

namespace corehour::engine {

/// Each from 0 to 1.
struct PriorityFactors {
    double age = 0;
    double fairShare = 0;
    double size = 0;
    double partition = 0;
    double qos = 0;
    /// Its shares of its partition.
    double cores = 0;
    double memory = 0;
    double gpus = 0;
    double nodes = 0;
};

/// Slurm's multifactor priority.
std::int64_t priorityOf(const PriorityFactors &factors, const Priority &weights);

/// Says where a job stands in the queue. Without multifactor priority all stand alike.
class Ranking
{
public:
    /// Refreshes are counted from `origin`.
    Ranking(const Scenario &scenario, const PolicyTraits &traits, const Cluster &cluster, const AccountTree &accounts,
            const PreemptionRules &preemption, Seconds origin);

    void advance(Seconds now);
    void jobStarted(const JobKind &kind, const Placement &placement);
    void jobEnded(const JobKind &kind, const Placement &placement);

    /// Priorities stay as they are between these two. The second is `never` if they do not change with time.
    Seconds lastRefresh() const { return m_lastRefresh; }
    Seconds nextRefresh() const { return m_changesWithTime ? m_lastRefresh + m_weights.refreshPeriod : never; }

    /// What comes before priority: preemption, a reservation and the tier. Higher goes first.
    std::int64_t precedence(const JobKind &kind) const;
    /// Never lower for a job of the same kind that began to age earlier.
    std::int64_t priority(const JobKind &kind, Seconds agesFrom);

private:
    PriorityFactors fixedFactorsOf(const JobKind &kind) const;
    double usagePerSecond(const JobKind &kind, const Placement &placement) const;
    double fairShareOf(AssociationIndex association);

    bool m_isMultifactor;
    Priority m_weights;
    bool m_changesWithTime;
    const PreemptionRules &m_preemption;
    std::int64_t m_nodeCount;
    std::int64_t m_coreCount;
    /// By partition. Empty unless a resource has a weight.
    std::vector<Amounts> m_capacities;
    std::int64_t m_highestQosPriority = 0;
    std::int64_t m_highestPartitionFactor = 0;
    std::vector<std::optional<PriorityFactors>> m_factorsByFamily;
    Seconds m_lastRefresh;
    UsageLedger m_ledger;
    FairShare m_fairShare;
    /// Factors are worked out only when someone asks.
    std::optional<Seconds> m_fairShareOfRefresh;
};

} // namespace corehour::engine
