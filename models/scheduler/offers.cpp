#include "models/scheduler/offers.h"

#include <utility>

namespace corehour::engine {
namespace {

/// The sum of a measure over the best `nodeCount` nodes. Reorders the offers.
template <typename Measure>
std::int64_t sumOfBest(std::span<Offer> offers, std::int64_t nodeCount, Measure measure)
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

/// Whether as many of these nodes as the job may take could be enough. Reorders the offers.
bool bestMayDo(std::span<Offer> offers, const Shape &shape)
{
    return sumOfBest(offers, shape.maxNodes, [](const Offer &offer) { return offer.tasks; }) >= shape.tasks
           && sumOfBest(offers, shape.maxNodes, [](const Offer &offer) { return countOf(offer.gpus); })
                  >= shape.totalGpus;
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
    if (shape.choosesNetwork)
        return mayFitInOneNetwork(shape, states, nodes);
    const Tally need = needOf(shape);
    Tally found;
    bool fits = false;
    collect(shape, states, nodes, [&](const Offer &offer) {
        found.add(offer, std::min<std::int64_t>(offer.nodeCount, shape.maxNodes - found.nodes));
        fits = found.covers(need);
        return !fits;
    });
    return fits || (found.nodes >= shape.maxNodes && bestMayDo(m_offers, shape));
}

bool OfferFinder::mayFitInOneNetwork(const Shape &shape, const NodeStates &states, const NodeSet &nodes)
{
    const Tally need = needOf(shape);
    Tally found;
    NetworkIndex network = 0;
    collect(shape, states, nodes, [&](const Offer &offer) {
        if (std::exchange(network, networkOf(offer)) != networkOf(offer))
            found = {};
        found.add(offer, std::min<std::int64_t>(offer.nodeCount, shape.maxNodes - found.nodes));
        return !found.covers(need);
    });
    if (found.covers(need))
        return true;
    splitByNetwork(shape);
    return std::ranges::any_of(m_networks, [&shape](std::span<Offer> offers) { return bestMayDo(offers, shape); });
}

std::vector<std::span<Offer>> &OfferFinder::findByNetwork(const Shape &shape, const NodeStates &states,
                                                          const NodeSet &nodes)
{
    find(shape, states, nodes);
    splitByNetwork(shape);
    return m_networks;
}

void OfferFinder::splitByNetwork(const Shape &shape)
{
    const auto network = [this](const Offer &offer) { return networkOf(offer); };
    m_networks.clear();
    if (!tallyOf(m_offers).covers(needOf(shape)))
        return;
    std::ranges::sort(m_offers, {}, network);
    for (auto first = m_offers.begin(); first != m_offers.end();) {
        const std::span<Offer> part(first,
                                    std::ranges::upper_bound(first, m_offers.end(), network(*first), {}, network));
        if (tallyOf(part).covers(needOf(shape)))
            m_networks.push_back(part);
        first += std::ssize(part);
    }
}

} // namespace corehour::engine
