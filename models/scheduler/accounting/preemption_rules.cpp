#include "models/scheduler/accounting/preemption_rules.h"

namespace corehour::engine {

PreemptionRules::PreemptionRules(const Scenario &scenario, PreemptBy by)
    : m_scenario(&scenario)
    , m_by(by)
    , m_victims(scenario.qos.size())
    , m_depths(scenario.qos.size())
{
    for (const Qos &qos : scenario.qos) {
        for (const std::string &id : qos.preempts) {
            const Qos *victim = findById(scenario.qos, id);
            if (m_by == PreemptBy::Qos && victim && victim != &qos && victim->preemptMode != PreemptMode::Off)
                m_victims[indexOf(&qos)].push_back(victim);
        }
    }
    addVictimSets();
}

void PreemptionRules::addVictimSets()
{
    const std::vector<Partition> &partitions = m_scenario->partitions;
    const std::size_t parties = m_by == PreemptBy::Partition ? partitions.size() : m_victims.size();
    const auto mayPreempt = [&](std::size_t preemptor, std::size_t victim) {
        if (m_by != PreemptBy::Partition)
            return std::ranges::count(m_victims[preemptor], &m_scenario->qos[victim]) > 0;
        return partitions[victim].preemptMode != PreemptMode::Off
               && partitions[preemptor].priorityTier > partitions[victim].priorityTier;
    };
    m_setByParty = {noVictims};
    m_victimSets = {std::vector<bool>(1 + parties)};
    for (std::size_t preemptor = 0; preemptor < parties; ++preemptor) {
        std::vector<bool> victims(1 + parties);
        for (std::size_t victim = 0; victim < parties; ++victim)
            victims[1 + victim] = mayPreempt(preemptor, victim);
        m_setByParty.push_back(static_cast<VictimSet>(std::ranges::find(m_victimSets, victims) - m_victimSets.begin()));
        if (m_setByParty.back() == m_victimSets.size())
            m_victimSets.push_back(std::move(victims));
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

bool PreemptionRules::isPreemptable(const JobKind &kind) const
{
    return m_by == PreemptBy::Partition ? modeOf(kind) != PreemptMode::Off : depthOf(kind) > 0;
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
