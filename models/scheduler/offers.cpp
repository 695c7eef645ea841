#include "models/scheduler/offers.h"

namespace corehour::engine {
namespace {

/// The sum of a measure over the best `nodeCount` nodes. Reorders the offers.
template <typename Measure>
std::int64_t sumOfBest(std::vector<Offer> &offers, std::int64_t nodeCount, Measure measure)
{
    std::ranges::sort(offers, std::greater(), measure);
    std::int64_t sum = 0;
    for (const Offer &offer : offers) {
        const std::int64_t taken = std::min<std::int64_t>(nodeCount, offer.nodeCount);
        sum += taken * measure(offer);
        nodeCount -= taken;
    }
    return sum;
}

} // namespace

OfferFinder::OfferFinder(const Cluster &cluster)
    : m_cluster(cluster)
{
}

template <typename Visit>
void OfferFinder::collect(const Shape &shape, const NodeStates &states, const NodeSet &nodes, Visit wantsMore)
{
    m_offers.clear();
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
        Offer &offer = m_offers.emplace_back();
        offer = {node, end - node, tasks, free.gpus & shape.usableGpus[facts.nodeClass]};
        if (!wantsMore(offer))
            return;
    }
}

std::vector<Offer> &OfferFinder::find(const Shape &shape, const NodeStates &states, const NodeSet &nodes)
{
    collect(shape, states, nodes, [](const Offer &) { return true; });
    return m_offers;
}

bool OfferFinder::mayFit(const Shape &shape, const NodeStates &states, const NodeSet &nodes)
{
    if (!std::ranges::all_of(shape.requiredNodes, [&nodes](NodeIndex node) { return nodes.contains(node); }))
        return false;
    const Tally need = needOf(shape);
    Tally found;
    bool fits = false;
    collect(shape, states, nodes, [&](const Offer &offer) {
        found.add(offer, std::min<std::int64_t>(offer.nodeCount, shape.maxNodes - found.nodes));
        fits = found.covers(need);
        return !fits;
    });
    if (fits || found.nodes < shape.maxNodes)
        return fits;
    return sumOfBest(m_offers, shape.maxNodes, [](const Offer &offer) { return offer.tasks; }) >= need.tasks
           && sumOfBest(m_offers, shape.maxNodes, [](const Offer &offer) { return countOf(offer.gpus); }) >= need.gpus;
}

} // namespace corehour::engine
