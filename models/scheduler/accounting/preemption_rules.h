#pragma once

#include "models/scheduler/accounting/job_kind.h"
#include "models/scheduler/accounting/policy_traits.h"

namespace corehour::engine {

/// Who may evict whom, and what becomes of the victim.
class PreemptionRules
{
public:
    /// Fails if some QOS preempt each other in a circle, which Slurm refuses too.
    static Result<PreemptionRules> compile(const Scenario &scenario, const PolicyTraits &traits);

    bool preemptsAny(const JobKind &kind) const;
    /// A dense number that is the same only for jobs that may preempt the same others.
    std::uint32_t victimSetOf(const JobKind &kind) const;
    bool isPreemptable(const JobKind &kind) const;
    /// The victim must be preemptable.
    bool mayPreempt(const JobKind &preemptor, const JobKind &victim) const;
    bool requeues(const JobKind &victim) const;
    Seconds graceTimeOf(const JobKind &victim) const;
    /// Victims with the lowest go first.
    std::int64_t preemptionPriorityOf(const JobKind &victim) const;
    /// The longest chain of QOS that can preempt it, one through the next. Jobs queue in this order.
    int depthOf(const JobKind &kind) const;

private:
    PreemptionRules(const Scenario &scenario, PreemptBy by);

    PreemptMode modeOf(const JobKind &kind) const;
    std::size_t indexOf(const Qos *qos) const { return qos - m_scenario->qos.data(); }

    const Scenario *m_scenario;
    PreemptBy m_by;
    int m_lowestPreemptableTier = std::numeric_limits<int>::max();
    /// By QOS.
    std::vector<std::vector<const Qos *>> m_victims;
    std::vector<int> m_depths;
};

} // namespace corehour::engine
