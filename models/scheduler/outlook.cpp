#include "models/scheduler/outlook.h"

namespace corehour::engine {
namespace {

auto isOn(const NodeSet &nodes)
{
    return [&nodes](const Outlook::Step &step) { return nodes.containsAny(step.free.firstNode, step.free.nodeCount); };
}

} // namespace

Outlook::Outlook(const Machine &machine, const PreemptionRules &rules)
    : m_machine(machine)
    , m_cluster(machine.cluster())
    , m_rules(rules)
    , m_islands(m_cluster.islands.size())
    , m_free(m_cluster.size())
    , m_stepped(m_cluster.size())
    , m_skippedNodes(m_cluster.size())
{
}

void Outlook::focusOn(const JobKind &kind)
{
    const Shape &shape = *kind.shape;
    const bool isSameShape = m_kind && m_kind->shape == &shape;
    m_kind = &kind;
    m_preempts = m_rules.preemptsAny(kind);
    m_island = &m_islands[shape.island];
    const std::pair asOf(m_machine.now(), m_machine.version(shape.island));
    if (std::exchange(m_island->asOf, asOf) != asOf)
        beginSteps();
    m_openings = &grownAt(m_openingsByShape, shape.index);
    const bool isOutOfDate = std::exchange(m_openings->edition, m_island->edition) != m_island->edition;
    if (isOutOfDate || !isSameShape) {
        forgetSkipped();
        m_lastCut.reset();
    }
    if (isOutOfDate) {
        m_openings->steps.clear();
        m_openings->nextStep = 0;
    }
}

void Outlook::searchOn(const NodeSet &nodes)
{
    m_nodes = &nodes;
    if (m_skippedCount > 0 && nodes.intersects(m_skippedNodes))
        forgetSkipped();
    m_nextOpening = m_skippedCount;
}

void Outlook::forgetSkipped()
{
    if (std::exchange(m_skippedCount, 0) > 0)
        m_skippedNodes.clear();
}

const Outlook::Step *Outlook::nextOpening(Seconds until)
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

Seconds Outlook::firstEnd() const
{
    return std::ranges::find_if(std::span(m_island->steps).subspan(m_island->firstFutureStep), isOn(*m_nodes))->time;
}

Seconds Outlook::lastEnd(Seconds until)
{
    const std::vector<Step> &steps = m_island->steps;
    if (!m_lastCut || m_lastCut->first != until) {
        extendTo(until);
        m_lastCut = {until, std::ranges::upper_bound(steps, until, {}, &Step::time) - steps.begin()};
    }
    return std::find_if(steps.rend() - m_lastCut->second, steps.rend(), isOn(*m_nodes))->time;
}

void Outlook::beginSteps()
{
    const NodeSet &nodes = m_cluster.islands[m_kind->shape->island];
    const NodeStates &states = m_machine.pool().states();
    std::vector<Step> &steps = m_island->steps;
    ++m_island->edition;
    m_island->nextRelease = 0;
    m_stepped -= nodes;
    steps.clear();

    m_scratch.assignBoth(states.idle, nodes);
    m_cluster.forEachAlike(m_scratch, 0, m_cluster.size(), [&](NodeIndex first, std::uint32_t count) {
        steps.push_back({already, {first, count, m_cluster.capacityOf(first)}});
    });
    m_scratch.assignBoth(states.open, nodes);
    m_scratch.forEach([&](NodeIndex node) { steps.push_back({already, {node, 1, states.free[node]}}); });
    if (m_preempts) {
        for (const Forecast::Release &release : m_machine.releases(m_kind->shape->island)) {
            if (isEvictable(*release.kind))
                addStep(m_machine.now(), release.share);
        }
    }
    m_island->firstFutureStep = steps.size();
}

void Outlook::extendTo(Seconds until)
{
    const auto releases = m_machine.releases(m_kind->shape->island);
    const Seconds soonest = m_machine.now() + 1;
    for (std::size_t &next = m_island->nextRelease; next < releases.size() && releases[next].time <= until; ++next) {
        if (!isEvictable(*releases[next].kind))
            addStep(std::max(releases[next].time, soonest), releases[next].share);
    }
}

void Outlook::addStep(Seconds time, const Share &released)
{
    if (m_cluster.isWhole(released)) {
        m_island->steps.push_back({time, released});
        return;
    }
    for (NodeIndex node = released.firstNode; node < released.endNode(); ++node) {
        Resources free = m_stepped.contains(node) ? m_free[node] : m_machine.pool().states().free[node];
        free.add(released.each);
        m_free[node] = free;
        m_stepped.insert(node);
        m_island->steps.push_back({time, {node, 1, free}});
    }
}

/// Looks at more steps only as needed: a small job finds room after the first few.
bool Outlook::findOpening(Seconds until)
{
    const Shape &shape = *m_kind->shape;
    const auto releases = m_machine.releases(shape.island);
    const std::vector<Step> &steps = m_island->steps;
    for (std::uint32_t &next = m_openings->nextStep;;) {
        for (; next < steps.size(); ++next) {
            const Share &free = steps[next].free;
            if (free.each.cores < shape.leastCoresPerNode)
                continue;
            const ClassIndex nodeClass = m_cluster.nodes[free.firstNode].nodeClass;
            if (shape.tasksOn(free.each, m_cluster.classes[nodeClass].capacity, nodeClass) > 0) {
                m_openings->steps.push_back(steps[next++]);
                return true;
            }
        }
        const std::size_t release = m_island->nextRelease;
        if (release == releases.size() || releases[release].time > until)
            return false;
        constexpr std::size_t releasesAtOnce = 16;
        extendTo(releases[std::min(release + releasesAtOnce, releases.size() - 1)].time);
    }
}

bool Outlook::isEvictable(const JobKind &running) const
{
    return m_preempts && m_rules.isPreemptable(running) && m_rules.mayPreempt(*m_kind, running);
}

} // namespace corehour::engine
