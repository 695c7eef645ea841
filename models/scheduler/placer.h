#pragma once

#include "models/scheduler/offers.h"

namespace corehour::engine {

/// Chooses nodes as Slurm's cons_tres does: lowest weight first, then the tightest unbroken run of usable nodes (or
/// leaf switch) that is enough, then the tightest node in it. A job stays inside one network.
class Placer
{
public:
    explicit Placer(const Cluster &cluster);

    /// Returns whether the job fits on `nodes`, which must lie in its reach. If so, fills `placement`.
    bool place(const Shape &shape, const NodeStates &states, const NodeSet &nodes, Placement &placement);

    bool mayFit(const Shape &shape, const NodeStates &states, const NodeSet &nodes)
    {
        return m_finder.mayFit(shape, states, nodes);
    }

private:
    struct Run {
        std::span<const Offer> offers;
        Tally total;
        int weight = 0;
    };

    bool picksDifferIn(std::uint32_t NodeFacts::*fact) const;
    bool pickInOneNetwork(const Shape &shape, const NodeStates &states, const NodeSet &nodes);
    int weightNeeded(std::span<Offer> offers, Tally need) const;
    bool pickCloseTogether(const Shape &shape, const NodeStates &states, const NodeSet &nodes);
    bool pickNodes(const Shape &shape, const NodeStates &states, const NodeSet &nodes);
    bool pickUnderOneSwitch(const Shape &shape, const NodeStates &states, const NodeSet &nodes);
    bool pickRequired(const Shape &shape, std::vector<Offer> &offers, Tally &need);
    bool pickByRuns(std::vector<Offer> &offers, Tally need, std::int64_t maxNodes);
    bool pickLargest(std::vector<Offer> &offers, Tally need, std::int64_t maxNodes);
    void findRuns(std::vector<Offer> &offers);
    void pickFromRun(std::span<const Offer> offers, Tally &need);
    void pickInOrder(std::span<const Offer> offers, Tally &need);
    void spreadOverPicks(const Shape &shape, Placement &placement) const;
    int weightOf(const Offer &offer) const;

    const Cluster &m_cluster;
    OfferFinder m_finder;
    /// Its offers outlast the picks among them.
    OfferFinder m_networkFinder;
    std::vector<Run> m_networks;
    NodeSet m_inNetwork;
    std::vector<Run> m_runs;
    std::vector<Offer> m_picks;
    std::vector<Offer> m_spareOffers;
    NodeSet m_underSwitch;
};

} // namespace corehour::engine
