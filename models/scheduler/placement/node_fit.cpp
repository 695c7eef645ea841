#include "models/scheduler/placement/node_fit.h"

#include <utility>

namespace corehour::engine {
namespace {

/// The sum of a measure over the best `nodeCount` nodes. Reorders the fits.
template <typename Measure>
std::int64_t sumOfBest(std::span<NodeFit> fits, std::int64_t nodeCount, Measure measure)
{
    std::ranges::sort(fits, std::greater(), measure);
    std::int64_t sum = 0;
    for (const NodeFit &fit : fits) {
        const std::int64_t taken = std::min<std::int64_t>(nodeCount, fit.nodeCount);
        sum += taken * measure(fit);
        nodeCount -= taken;
    }
    return sum;
}

/// Whether as many of these nodes as the job may take could be enough. Reorders the fits.
bool bestMayDo(std::span<NodeFit> fits, const Shape &shape)
{
    return sumOfBest(fits, shape.maxNodes, [](const NodeFit &fit) { return fit.tasks; }) >= shape.tasks
           && sumOfBest(fits, shape.maxNodes, [](const NodeFit &fit) { return countOf(fit.gpus); }) >= shape.totalGpus;
}

} // namespace

NodeFitFinder::NodeFitFinder(const Cluster &cluster)
    : m_cluster(cluster)
{
}

template <typename Visit>
void NodeFitFinder::collect(const Shape &shape, const NodeStates &states, const NodeSet &nodes, Visit wantsMore)
{
    m_fits.clear();
    m_idle.assignBoth(states.idle, nodes);
    m_candidates.assignBoth(states.open, nodes);
    m_candidates |= m_idle;
    const NodeIndex size = m_cluster.size();
    NodeIndex end = 0;
    for (NodeIndex node = m_candidates.firstPresent(0, size); node < size;
         node = m_candidates.firstPresent(end, size)) {
        const NodeFacts &facts = m_cluster.nodes[node];
        const Resources &capacity = m_cluster.classes[facts.nodeClass].capacity;
        const bool isIdle = m_idle.contains(node);
        const Resources &free = isIdle ? capacity : states.free[node];
        end = isIdle ? m_idle.firstAbsent(node, facts.endOfAlike) : node + 1;
        const std::int64_t tasks = shape.tasksOn(free, capacity, facts.nodeClass);
        if (tasks == 0)
            continue;
        NodeFit &fit = m_fits.emplace_back();
        fit = {node, end - node, tasks, free.gpus & shape.usableGpus[facts.nodeClass]};
        if (!wantsMore(fit))
            return;
    }
}

std::vector<NodeFit> &NodeFitFinder::find(const Shape &shape, const NodeStates &states, const NodeSet &nodes)
{
    collect(shape, states, nodes, [](const NodeFit &) { return true; });
    return m_fits;
}

bool NodeFitFinder::mayFit(const Shape &shape, const NodeStates &states, const NodeSet &nodes)
{
    if (!std::ranges::all_of(shape.requiredNodes, [&nodes](NodeIndex node) { return nodes.contains(node); }))
        return false;
    if (shape.choosesNetwork)
        return mayFitInOneNetwork(shape, states, nodes);
    const Tally need = needOf(shape);
    Tally found;
    bool isEnough = false;
    collect(shape, states, nodes, [&](const NodeFit &fit) {
        found.add(fit, std::min<std::int64_t>(fit.nodeCount, shape.maxNodes - found.nodes));
        isEnough = found.covers(need);
        return !isEnough;
    });
    return isEnough || (found.nodes >= shape.maxNodes && bestMayDo(m_fits, shape));
}

bool NodeFitFinder::mayFitInOneNetwork(const Shape &shape, const NodeStates &states, const NodeSet &nodes)
{
    const Tally need = needOf(shape);
    Tally found;
    NetworkIndex network = 0;
    collect(shape, states, nodes, [&](const NodeFit &fit) {
        if (std::exchange(network, networkOf(fit)) != networkOf(fit))
            found = {};
        found.add(fit, std::min<std::int64_t>(fit.nodeCount, shape.maxNodes - found.nodes));
        return !found.covers(need);
    });
    if (found.covers(need))
        return true;
    splitByNetwork(shape);
    return std::ranges::any_of(m_networks, [&shape](std::span<NodeFit> fits) { return bestMayDo(fits, shape); });
}

std::vector<std::span<NodeFit>> &NodeFitFinder::findByNetwork(const Shape &shape, const NodeStates &states,
                                                              const NodeSet &nodes)
{
    find(shape, states, nodes);
    splitByNetwork(shape);
    return m_networks;
}

void NodeFitFinder::splitByNetwork(const Shape &shape)
{
    const auto network = [this](const NodeFit &fit) { return networkOf(fit); };
    m_networks.clear();
    if (!tallyOf(m_fits).covers(needOf(shape)))
        return;
    std::ranges::sort(m_fits, {}, network);
    for (auto first = m_fits.begin(); first != m_fits.end();) {
        const std::span<NodeFit> part(first,
                                      std::ranges::upper_bound(first, m_fits.end(), network(*first), {}, network));
        if (tallyOf(part).covers(needOf(shape)))
            m_networks.push_back(part);
        first += std::ssize(part);
    }
}

} // namespace corehour::engine
