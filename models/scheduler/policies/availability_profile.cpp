#include "models/scheduler/policies/availability_profile.h"

namespace corehour::engine {
namespace {

auto isOn(const NodeSet &nodes)
{
    return [&nodes](const AvailabilityProfile::Step &step) { return step.free.touches(nodes); };
}

} // namespace

AvailabilityProfile::AvailabilityProfile(const Machine &machine, const PreemptionRules &rules)
    : m_machine(machine)
    , m_cluster(machine.cluster())
    , m_rules(rules)
    , m_domains(m_cluster.domains.size())
    , m_free(m_cluster.size())
    , m_stepped(m_cluster.size())
    , m_skippedNodes(m_cluster.size())
{
}

void AvailabilityProfile::focusOn(const JobKind &kind)
{
    const Shape &shape = *kind.shape;
    const bool isSameShape = m_kind && m_kind->shape == &shape;
    m_kind = &kind;
    m_preempts = m_rules.preemptsAny(kind);
    m_domain = &m_domains[shape.domain];
    const std::pair asOf(m_machine.now(), m_machine.version(shape.domain));
    if (std::exchange(m_domain->asOf, asOf) != asOf)
        beginSteps();
    m_openings = &grownAt(m_openingsByShape, shape.index);
    const bool isOutOfDate = std::exchange(m_openings->generation, m_domain->generation) != m_domain->generation;
    if (isOutOfDate || !isSameShape) {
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
    return std::ranges::find_if(std::span(m_domain->steps).subspan(m_domain->firstFutureStep), isOn(*m_nodes))->time;
}

Seconds AvailabilityProfile::lastEnd(Seconds until)
{
    const std::vector<Step> &steps = m_domain->steps;
    if (!m_lastCut || m_lastCut->first != until) {
        extendTo(until);
        m_lastCut = {until, std::ranges::upper_bound(steps, until, {}, &Step::time) - steps.begin()};
    }
    return std::find_if(steps.rend() - m_lastCut->second, steps.rend(), isOn(*m_nodes))->time;
}

void AvailabilityProfile::beginSteps()
{
    const NodeSet &nodes = m_cluster.domains[m_kind->shape->domain];
    const NodeStates &states = m_machine.pool().states();
    std::vector<Step> &steps = m_domain->steps;
    ++m_domain->generation;
    m_domain->nextRelease = 0;
    m_stepped -= nodes;
    steps.clear();

    m_scratch.assignBoth(states.idle, nodes);
    m_cluster.forEachAlike(m_scratch, 0, m_cluster.size(), [&](NodeIndex first, std::uint32_t count) {
        steps.push_back({already, {first, count, m_cluster.capacityOf(first)}});
    });
    m_scratch.assignBoth(states.open, nodes);
    m_scratch.forEach([&](NodeIndex node) { steps.push_back({already, {node, 1, states.free[node]}}); });
    if (m_preempts) {
        for (const ReleaseList::Release &release : m_machine.releases(m_kind->shape->domain)) {
            if (isEvictable(*release.kind))
                addStep(m_machine.now(), release.share);
        }
    }
    m_domain->firstFutureStep = steps.size();
}

void AvailabilityProfile::extendTo(Seconds until)
{
    const auto releases = m_machine.releases(m_kind->shape->domain);
    const Seconds soonest = m_machine.now() + 1;
    for (std::size_t &next = m_domain->nextRelease; next < releases.size() && releases[next].time <= until; ++next) {
        if (!isEvictable(*releases[next].kind))
            addStep(std::max(releases[next].time, soonest), releases[next].share);
    }
}

void AvailabilityProfile::addStep(Seconds time, const NodeShare &released)
{
    if (m_cluster.isWhole(released)) {
        m_domain->steps.push_back({time, released});
        return;
    }
    for (NodeIndex node = released.firstNode; node < released.endNode(); ++node) {
        Resources free = m_stepped.contains(node) ? m_free[node] : m_machine.pool().states().free[node];
        free.add(released.each);
        m_free[node] = free;
        m_stepped.insert(node);
        m_domain->steps.push_back({time, {node, 1, free}});
    }
}

/// Looks at more steps only as needed: a small job finds room after the first few.
bool AvailabilityProfile::findOpening(Seconds until)
{
    const Shape &shape = *m_kind->shape;
    const auto releases = m_machine.releases(shape.domain);
    const std::vector<Step> &steps = m_domain->steps;
    for (std::uint32_t &next = m_openings->nextStep;;) {
        for (; next < steps.size(); ++next) {
            const NodeShare &free = steps[next].free;
            if (free.each.cores >= shape.leastCoresPerNode && shape.tasksOn(free.each, m_cluster, free.firstNode) > 0) {
                m_openings->steps.push_back(steps[next++]);
                return true;
            }
        }
        const std::size_t release = m_domain->nextRelease;
        if (release == releases.size() || releases[release].time > until)
            return false;
        constexpr std::size_t releasesAtOnce = 16;
        extendTo(releases[std::min(release + releasesAtOnce, releases.size() - 1)].time);
    }
}

bool AvailabilityProfile::isEvictable(const JobKind &running) const
{
    return m_preempts && m_rules.isPreemptable(running) && m_rules.mayPreempt(*m_kind, running);
}

} // namespace corehour::engine
