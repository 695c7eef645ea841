#include "models/scheduler/accounting/ranking.h"

namespace corehour::engine {
namespace {

double ratio(std::int64_t part, std::int64_t whole)
{
    return whole > 0 ? static_cast<double>(std::clamp<std::int64_t>(part, 0, whole)) / static_cast<double>(whole) : 0;
}

} // namespace

std::int64_t priorityOf(const PriorityFactors &factors, const Priority &weights)
{
    const auto term = [](double factor, std::int64_t weight) { return factor * static_cast<double>(weight); };
    const double sum = term(factors.age, weights.ageWeight) + term(factors.fairShare, weights.fairShareWeight)
                       + term(factors.size, weights.sizeWeight) + term(factors.partition, weights.partitionWeight)
                       + term(factors.qos, weights.qosWeight) + term(factors.cores, weights.coreWeight)
                       + term(factors.memory, weights.memoryWeight) + term(factors.gpus, weights.gpuWeight)
                       + term(factors.nodes, weights.nodeWeight);
    return std::max<std::int64_t>(static_cast<std::int64_t>(sum), 1);
}

Ranking::Ranking(const Scenario &scenario, const PolicyTraits &traits, const Cluster &cluster,
                 const AccountTree &accounts, const PreemptionRules &preemption, Seconds origin)
    : m_isMultifactor(traits.hasMultifactorPriority)
    , m_weights(m_isMultifactor ? scenario.scheduling.priority : Priority())
    , m_changesWithTime(m_weights.ageWeight > 0 || m_weights.fairShareWeight > 0)
    , m_preemption(preemption)
    , m_nodeCount(cluster.size())
    , m_coreCount(cluster.capacity().cores)
    , m_lastRefresh(origin)
    , m_ledger(accounts.members().size(), origin, m_weights.halfLife)
    , m_fairShare(accounts, m_weights.fairShare)
{
    if (m_weights.coreWeight + m_weights.memoryWeight + m_weights.gpuWeight + m_weights.nodeWeight > 0) {
        for (const PartitionNodes &partition : cluster.partitions)
            m_capacities.push_back(cluster.capacityOf(partition));
    }
    for (const Qos &qos : scenario.qos)
        m_highestQosPriority = std::max(m_highestQosPriority, qos.priority);
    for (const Partition &partition : scenario.partitions)
        m_highestPartitionFactor = std::max<std::int64_t>(m_highestPartitionFactor, partition.priorityFactor);
}

void Ranking::advance(Seconds now)
{
    if (now >= nextRefresh())
        m_lastRefresh = now - (now - m_lastRefresh) % m_weights.refreshPeriod;
    if (m_weights.fairShareWeight > 0)
        m_ledger.advance(now, m_lastRefresh);
}

void Ranking::jobStarted(const JobKind &kind, const Placement &placement)
{
    if (m_weights.fairShareWeight > 0)
        m_ledger.startJob(kind.association, usagePerSecond(kind, placement));
}

void Ranking::jobEnded(const JobKind &kind, const Placement &placement)
{
    if (m_weights.fairShareWeight > 0)
        m_ledger.endJob(kind.association, usagePerSecond(kind, placement));
}

std::int64_t Ranking::precedence(const JobKind &kind) const
{
    if (!m_isMultifactor)
        return 0;
    constexpr std::int64_t aboveAnyTier = std::int64_t{1} << 32U;
    return (kind.shape->reservation ? aboveAnyTier : 0) - 2 * aboveAnyTier * m_preemption.depthOf(kind)
           + kind.partition->priorityTier;
}

std::int64_t Ranking::priority(const JobKind &kind, Seconds agesFrom)
{
    if (!m_isMultifactor)
        return 0;
    std::optional<PriorityFactors> &factors = grownAt(m_factorsByFamily, kind.family);
    if (!factors)
        factors = fixedFactorsOf(kind);
    factors->age = ratio(m_lastRefresh - agesFrom, m_weights.maxAge);
    factors->fairShare = m_weights.fairShareWeight > 0 ? fairShareOf(kind.association) : 0;
    return priorityOf(*factors, m_weights);
}

PriorityFactors Ranking::fixedFactorsOf(const JobKind &kind) const
{
    const Shape &shape = *kind.shape;
    const double size = (ratio(shape.minNodes, m_nodeCount) + ratio(shape.tasks * shape.coresPerTask, m_coreCount)) / 2;
    PriorityFactors factors{.size = m_weights.favorSmall ? 1 - size : size,
                            .partition = ratio(kind.partition->priorityFactor, m_highestPartitionFactor),
                            .qos = kind.qos ? ratio(kind.qos->priority, m_highestQosPriority) : 0};
    if (!m_capacities.empty()) {
        const Amounts &whole = m_capacities[shape.partition];
        factors.cores = ratio(shape.nominal.cores, whole.cores);
        factors.memory = ratio(shape.nominal.memoryMib, whole.memoryMib);
        factors.gpus = ratio(shape.nominal.gpus, whole.gpus);
        factors.nodes = ratio(shape.minNodes, whole.nodes);
    }
    return factors;
}

double Ranking::usagePerSecond(const JobKind &kind, const Placement &placement) const
{
    return billingOf(totalOf(placement), kind.partition->billing, m_weights.billingMode) * kind.usageFactor();
}

double Ranking::fairShareOf(AssociationIndex association)
{
    if (m_fairShareOfRefresh != m_lastRefresh) {
        m_ledger.reportChanges([this](AssociationIndex user, double usage) { m_fairShare.setUsage(user, usage); });
        m_fairShare.update();
        m_fairShareOfRefresh = m_lastRefresh;
    }
    return m_fairShare.factor(association);
}

} // namespace corehour::engine
