#include "models/scheduler/policies/availability_profile.h"

namespace corehour::engine {
namespace {

auto isOn(const NodeSet &nodes)
{
    return [&nodes](const AvailabilityProfile::Step &step) { return step.free.touches(nodes); };
}

} // namespace

AvailabilityProfile::AvailabilityProfile(const Machine &machine, VictimSet victims)
    : m_machine(machine)
    , m_cluster(machine.cluster())
    , m_victims(victims)
    , m_regions(m_cluster.regions.size())
    , m_skippedNodes(m_cluster.size())
{
}

void AvailabilityProfile::focusOn(const Shape &shape)
{
    const bool isSameFamily = m_shape && m_shape->family == shape.family;
    m_shape = &shape;
    m_region = &m_regions[shape.region];
    const std::pair asOf(m_machine.now(), m_machine.version(shape.region));
    if (std::exchange(m_region->asOf, asOf) != asOf)
        beginSteps();
    m_openings = &grownAt(m_openingsByFamily, shape.family);
    const bool isOutOfDate = std::exchange(m_openings->generation, m_region->generation) != m_region->generation;
    if (isOutOfDate || !isSameFamily) {
        forgetSkipped();
        m_lastCut.reset();
    }
    if (isOutOfDate) {
        m_openings->steps.clear();
        m_openings->nextStep = 0;
    }
}

void AvailabilityProfile::searchOn(const NodeSet &nodes)
{
    m_nodes = &nodes;
    if (m_skippedCount > 0 && nodes.intersects(m_skippedNodes))
        forgetSkipped();
    m_nextOpening = m_skippedCount;
}

void AvailabilityProfile::forgetSkipped()
{
    if (std::exchange(m_skippedCount, 0) > 0)
        m_skippedNodes.clear();
}

const AvailabilityProfile::Step *AvailabilityProfile::nextOpening(Seconds until)
{
    do {
        const std::span<const Step> steps = m_openings->steps;
        const std::size_t first = m_nextOpening;
        std::size_t next = first;
        while (next < steps.size() && steps[next].time <= until && !isOn(*m_nodes)(steps[next]))
            ++next;
        if (first == m_skippedCount) {
            for (const Step &step : steps.subspan(first, next - first))
                m_skippedNodes.insert(step.free.firstNode, step.free.nodeCount);
            m_skippedCount = next;
        }
        m_nextOpening = next;
        if (next < steps.size())
            return steps[next].time <= until ? &steps[m_nextOpening++] : nullptr;
    } while (findOpening(until));
    return nullptr;
}

Seconds AvailabilityProfile::firstEnd() const
{
    return std::ranges::find_if(std::span(m_region->steps).subspan(m_region->firstFutureStep), isOn(*m_nodes))->time;
}

Seconds AvailabilityProfile::lastEnd(Seconds until)
{
    const std::vector<Step> &steps = m_region->steps;
    if (!m_lastCut || m_lastCut->first != until) {
        extendTo(until);
        m_lastCut = {until, std::ranges::upper_bound(steps, until, {}, &Step::time) - steps.begin()};
    }
    return std::find_if(steps.rend() - m_lastCut->second, steps.rend(), isOn(*m_nodes))->time;
}

void AvailabilityProfile::beginSteps()
{
    const NodeSet &nodes = m_cluster.regions[m_shape->region].nodes;
    const NodeStates &states = m_machine.pool().states();
    ++m_region->generation;
    m_region->nextRelease = m_machine.releases(m_shape->region).begin();
    m_region->steps.clear();
    m_region->lastSteps.resize(m_cluster.size());

    m_scratch.assignBoth(states.idle, nodes);
    m_cluster.forEachAlike(m_scratch, [this](NodeIndex first, std::uint32_t count) {
        addStep(already, {first, count, m_cluster.capacityOf(first)});
    });
    m_scratch.assignBoth(states.open, nodes);
    m_scratch.forEach([&](NodeIndex node) { addStep(already, {node, 1, states.free[node]}); });
    if (m_victims != noVictims)
        addStepsOfEviction();
    m_region->firstFutureStep = m_region->steps.size();
}

void AvailabilityProfile::addStepsOfEviction()
{
    const NodeStates &before = m_machine.pool().states();
    const NodeStates &after = m_machine.pool(m_victims).states();
    m_scratch.assignEither(after.idle, after.open);
    m_scratch -= before.idle;
    m_scratch &= m_cluster.regions[m_shape->region].nodes;
    m_scratch.forEach([&](NodeIndex node) {
        if (!before.open.contains(node) || after.free[node].cores > before.free[node].cores)
            addStep(m_machine.now(), {node, 1, after.free[node]});
    });
}

void AvailabilityProfile::extendTo(Seconds until)
{
    const Seconds soonest = m_machine.now() + 1;
    for (auto &release = m_region->nextRelease; release != ReleaseList::end() && release->time <= until; ++release) {
        if (m_victims == noVictims || !m_machine.preemption().isIn(m_victims, *release->kind))
            addRelease(std::max(release->time, soonest), release->share);
    }
}

void AvailabilityProfile::addRelease(Seconds time, const NodeShare &released)
{
    if (m_cluster.isWhole(released)) {
        addStep(time, released);
        return;
    }
    const std::vector<Step> &steps = m_region->steps;
    for (NodeIndex node = released.firstNode; node < released.endNode(); ++node) {
        const std::uint32_t last = m_region->lastSteps[node];
        const bool hasStep = last < steps.size() && steps[last].free.firstNode == node;
        Resources free = hasStep ? steps[last].free.each : m_machine.pool(m_victims).states().free[node];
        free.add(released.each);
        addStep(time, {node, 1, free});
    }
}

inline void AvailabilityProfile::addStep(Seconds time, const NodeShare &free)
{
    m_region->lastSteps[free.firstNode] = static_cast<std::uint32_t>(m_region->steps.size());
    Step &step = m_region->steps.emplace_back();
    step.time = time;
    step.free = free;
}

/// Looks at more steps only as needed: a small job finds room after the first few.
bool AvailabilityProfile::findOpening(Seconds until)
{
    const std::vector<Step> &steps = m_region->steps;
    for (std::size_t next = m_openings->nextStep;;) {
        for (; next < steps.size(); ++next) {
            if (isOpening(steps[next].free)) {
                m_openings->steps.push_back(steps[next]);
                m_openings->nextStep = next + 1;
                return true;
            }
        }
        m_openings->nextStep = next;
        if (m_region->nextRelease == ReleaseList::end() || m_region->nextRelease->time > until)
            return false;
        extendTo(m_region->nextRelease->time);
    }
}

bool AvailabilityProfile::isOpening(const NodeShare &free) const
{
    if (free.each.cores < m_shape->leastCoresPerNode || !free.touches(m_shape->reach->nodes))
        return false;
    Resources ample = free.each;
    ample.memoryMib = std::numeric_limits<Mebibytes>::max();
    return m_shape->tasksOn(ample, m_cluster, free.firstNode) > 0;
}

} // namespace corehour::engine
