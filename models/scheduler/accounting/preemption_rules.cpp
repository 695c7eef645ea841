#include "models/scheduler/accounting/preemption_rules.h"

namespace corehour::engine {

PreemptionRules::PreemptionRules(const Scenario &scenario, PreemptBy by)
    : m_scenario(&scenario)
    , m_by(by)
    , m_victims(scenario.qos.size())
    , m_depths(scenario.qos.size())
{
    for (const Partition &partition : scenario.partitions) {
        if (partition.preemptMode != PreemptMode::Off)
            m_lowestPreemptableTier = std::min(m_lowestPreemptableTier, partition.priorityTier);
    }
    for (const Qos &qos : scenario.qos) {
        for (const std::string &id : qos.preempts) {
            const Qos *victim = findById(scenario.qos, id);
            if (m_by == PreemptBy::Qos && victim && victim != &qos && victim->preemptMode != PreemptMode::Off)
                m_victims[indexOf(&qos)].push_back(victim);
        }
    }
}

Result<PreemptionRules> PreemptionRules::compile(const Scenario &scenario, const PolicyTraits &traits)
{
    PreemptionRules rules(scenario, traits.preempts ? scenario.scheduling.preemption.by : PreemptBy::Nothing);
    for (bool deepened = true; std::exchange(deepened, false);) {
        for (std::size_t index = 0; index < scenario.qos.size(); ++index) {
            for (const Qos *victim : rules.m_victims[index]) {
                int &depth = rules.m_depths[rules.indexOf(victim)];
                deepened = deepened || depth <= rules.m_depths[index];
                depth = std::max(depth, rules.m_depths[index] + 1);
                if (depth > std::ssize(scenario.qos))
                    return fail(userText("Some QOS preempt each other in a circle, at or above {}.", nameOf(*victim)));
            }
        }
    }
    return rules;
}

bool PreemptionRules::preemptsAny(const JobKind &kind) const
{
    if (m_by == PreemptBy::Qos)
        return kind.qos && !m_victims[indexOf(kind.qos)].empty();
    return m_by == PreemptBy::Partition && kind.partition->priorityTier > m_lowestPreemptableTier;
}

std::uint32_t PreemptionRules::victimSetOf(const JobKind &kind) const
{
    if (!preemptsAny(kind))
        return 0;
    return 1 + (m_by == PreemptBy::Qos ? static_cast<std::uint32_t>(indexOf(kind.qos)) : kind.shape->partition);
}

bool PreemptionRules::isPreemptable(const JobKind &kind) const
{
    return m_by == PreemptBy::Partition ? modeOf(kind) != PreemptMode::Off : depthOf(kind) > 0;
}

bool PreemptionRules::mayPreempt(const JobKind &preemptor, const JobKind &victim) const
{
    if (m_by == PreemptBy::Partition)
        return preemptor.partition->priorityTier > victim.partition->priorityTier;
    return preemptor.qos && std::ranges::count(m_victims[indexOf(preemptor.qos)], victim.qos) > 0;
}

bool PreemptionRules::requeues(const JobKind &victim) const
{
    const PreemptMode mode = modeOf(victim);
    return mode == PreemptMode::Inherit ? m_scenario->scheduling.preemption.requeue : mode == PreemptMode::Requeue;
}

Seconds PreemptionRules::graceTimeOf(const JobKind &victim) const
{
    return m_by == PreemptBy::Qos ? victim.qos->graceTime : victim.partition->graceTime;
}

std::int64_t PreemptionRules::preemptionPriorityOf(const JobKind &victim) const
{
    return m_by == PreemptBy::Qos ? victim.qos->priority : victim.partition->priorityTier;
}

int PreemptionRules::depthOf(const JobKind &kind) const
{
    return kind.qos ? m_depths[indexOf(kind.qos)] : 0;
}

PreemptMode PreemptionRules::modeOf(const JobKind &kind) const
{
    return m_by == PreemptBy::Qos ? kind.qos->preemptMode : kind.partition->preemptMode;
}

} // namespace corehour::engine
