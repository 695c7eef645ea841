#pragma once

#include "models/scheduler/accounting/job_kind.h"
#include "models/scheduler/accounting/policy_traits.h"

namespace corehour::engine {

/// Dense, and the same for all jobs that may preempt the same others.
using VictimSet = std::uint32_t;
constexpr VictimSet noVictims = 0;

/// Who may evict whom, and what becomes of the victim.
class PreemptionRules
{
public:
    /// Fails if some QOS preempt each other in a circle, which Slurm refuses too.
    static Result<PreemptionRules> compile(const Scenario &scenario, const PolicyTraits &traits);

    std::size_t victimSetCount() const { return m_victimSets.size(); }
    VictimSet victimSetOf(const JobKind &kind) const { return m_setByParty[partyOf(kind)]; }
    bool isIn(VictimSet victims, const JobKind &kind) const { return m_victimSets[victims][partyOf(kind)]; }
    bool isPreemptable(const JobKind &kind) const;
    bool requeues(const JobKind &victim) const;
    Seconds graceTimeOf(const JobKind &victim) const;
    /// Victims with the lowest go first.
    std::int64_t preemptionPriorityOf(const JobKind &victim) const;
    /// The longest chain of QOS that can preempt it, one through the next. Jobs queue in this order.
    int depthOf(const JobKind &kind) const;

private:
    PreemptionRules(const Scenario &scenario, PreemptBy by);

    void addVictimSets();
    PreemptMode modeOf(const JobKind &kind) const;
    std::size_t indexOf(const Qos *qos) const { return qos - m_scenario->qos.data(); }

    /// From 1 on, its QOS or its partition, whichever preemption goes by.
    std::size_t partyOf(const JobKind &kind) const
    {
        if (m_by == PreemptBy::Qos)
            return kind.qos ? 1 + indexOf(kind.qos) : 0;
        return m_by == PreemptBy::Partition ? 1 + kind.shape->partition : 0;
    }

    const Scenario *m_scenario;
    PreemptBy m_by;
    std::vector<VictimSet> m_setByParty;
    /// Each says of each party whether it is a victim.
    std::vector<std::vector<bool>> m_victimSets;
    /// By QOS.
    std::vector<std::vector<const Qos *>> m_victims;
    std::vector<int> m_depths;
};

} // namespace corehour::engine
