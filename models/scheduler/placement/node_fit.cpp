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
           && sumOfBest(fits, shape.maxNodes, [](const NodeFit &fit) { return fit.gpuCount; }) >= shape.totalGpus;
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
    m_open.assignBoth(states.openFor(shape.leastCoresPerNode), nodes);
    const auto fitOn = [&](ClassIndex nodeClass, const Resources *shared) {
        const NodeClass &alike = m_cluster.classes[nodeClass];
        const Resources &free = shared ? *shared : alike.capacity;
        const GpuMask gpus = free.gpus & shape.usableGpus[nodeClass];
        return NodeFit{
            0, 0, shape.tasksOn(free, alike.capacity, nodeClass), gpus, gpus == 0 ? 0 : countOf(gpus), alike.weight};
    };
    const auto offer = [&](const NodeFit &fit, NodeIndex first, std::uint32_t count) {
        if (fit.tasks == 0)
            return true;
        return wantsMore(m_fits.emplace_back() = fit.part(first, count));
    };
    const NodeIndex size = m_cluster.size();
    NodeIndex open = m_open.firstPresent(0, size);
    const auto offerOpenBefore = [&](NodeIndex end) {
        for (; open < end; open = m_open.firstPresent(open + 1, size)) {
            const Resources &free = states.free[open];
            if (free.cores >= shape.leastCoresPerNode && !offer(fitOn(m_cluster.nodes[open].nodeClass, &free), open, 1))
                return false;
        }
        return true;
    };
    NodeIndex endOfAlike = 0;
    NodeFit onIdle;
    const auto offerIdle = [&](NodeIndex first, NodeIndex end) {
        bool goesOn = open >= first || offerOpenBefore(first);
        for (NodeIndex next = 0; goesOn && first < end; first = next) {
            if (first >= endOfAlike) {
                endOfAlike = m_cluster.nodes[first].endOfAlike;
                onIdle = fitOn(m_cluster.nodes[first].nodeClass, nullptr);
            }
            next = std::min(end, endOfAlike);
            goesOn = offer(onIdle, first, next - first);
        }
        return goesOn;
    };
    if (m_idle.forEachRun(0, size, offerIdle))
        offerOpenBefore(size);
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

bool NodeFitFinder::mayRestOn(const Placement &placement) const
{
    return m_fits.size() != 1 || std::ranges::any_of(placement, [&fit = m_fits.front()](const NodeShare &share) {
               return share.firstNode < fit.endNode() && fit.firstNode < share.endNode();
           });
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
