#include "models/scheduler/policies/availability_profile.h"

namespace corehour::engine {

AvailabilityProfile::AvailabilityProfile(const Machine &machine, VictimSet victims)
    : m_machine(machine)
    , m_cluster(machine.cluster())
    , m_victims(victims)
    , m_regions(m_cluster.regions.size())
{
}

void AvailabilityProfile::focusOn(const Shape &shape)
{
    m_shape = &shape;
    m_region = &m_regions[shape.region];
    const std::pair asOf(m_machine.now(), m_machine.version(shape.region));
    if (std::exchange(m_region->asOf, asOf) != asOf)
        beginSteps();
    m_openings = &grownAt(m_openingsByNeed, shape.nodeNeed);
    if (std::exchange(m_openings->generation, m_region->generation) != m_region->generation) {
        m_openings->steps.clear();
        m_openings->nextStep = 0;
        m_openings->searchedNodes = shape.reach->nodes;
        m_openings->forgetSearches();
    }
}

void AvailabilityProfile::Openings::forgetSearches()
{
    hits.clear();
    keptHits = 0;
    nextHit = 0;
    nextUnseen = 0;
    firstEnd = 0;
}

void AvailabilityProfile::searchOn(const NodeSet &nodes)
{
    Openings &openings = *m_openings;
    if (!nodes.isWithin(openings.searchedNodes))
        openings.forgetSearches();
    openings.searchedNodes = nodes;
    openings.hits.erase(openings.hits.begin() + openings.keptHits, openings.hits.begin() + openings.nextHit);
    openings.keptHits = 0;
    openings.nextHit = 0;
}

const AvailabilityProfile::Step *AvailabilityProfile::nextOpening(Seconds until)
{
    Openings &openings = *m_openings;
    for (; openings.nextHit < openings.hits.size(); ++openings.nextHit) {
        const Step &step = openings.steps[openings.hits[openings.nextHit]];
        if (step.time > until)
            return nullptr;
        if (step.free.touches(openings.searchedNodes)) {
            openings.hits[openings.keptHits++] = openings.hits[openings.nextHit++];
            return &step;
        }
    }
    do {
        const auto stops = [&](const Step &step) {
            return step.time > until || step.free.touches(openings.searchedNodes);
        };
        const auto step = std::find_if(openings.steps.begin() + openings.nextUnseen, openings.steps.end(), stops);
        openings.nextUnseen = static_cast<std::uint32_t>(step - openings.steps.begin());
        if (step == openings.steps.end())
            continue;
        if (step->time > until)
            return nullptr;
        openings.hits.resize(openings.keptHits++);
        openings.hits.push_back(openings.nextUnseen++);
        openings.nextHit = openings.keptHits;
        return &*step;
    } while (findOpening(until));
    return nullptr;
}

Seconds AvailabilityProfile::firstEnd()
{
    std::size_t &step = m_openings->firstEnd;
    step = std::max(step, m_region->firstFutureStep);
    while (!m_region->steps[step].free.touches(m_openings->searchedNodes))
        ++step;
    return m_region->steps[step].time;
}

Seconds AvailabilityProfile::lastEnd(Seconds until)
{
    const std::vector<Step> &steps = m_region->steps;
    Cut &cut = m_cuts[static_cast<std::uint64_t>(until) % m_cuts.size()];
    if (cut.time != until || cut.generation != m_region->generation) {
        extendTo(until);
        cut = {until, m_region->generation,
               countLeading(steps, [until](const Step &step) { return step.time <= until; })};
    }
    const auto isSearched = [this](const Step &step) { return step.free.touches(m_openings->searchedNodes); };
    return std::find_if(steps.rend() - cut.steps, steps.rend(), isSearched)->time;
}

void AvailabilityProfile::beginSteps()
{
    const NodeSet &nodes = m_cluster.regions[m_shape->region].nodes;
    const NodeStates &states = m_machine.pool().states();
    m_region->generation = ++m_generations;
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
