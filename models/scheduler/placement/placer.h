#pragma once

#include "models/scheduler/placement/node_fit.h"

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
        std::span<const NodeFit> fits;
        Tally total;
        int weight = 0;
    };

    bool picksDifferIn(std::uint32_t NodeFacts::*fact) const;
    bool pickInOneNetwork(const Shape &shape, const NodeStates &states, const NodeSet &nodes);
    static int weightNeeded(std::span<NodeFit> fits, Tally need);
    bool pickCloseTogether(const Shape &shape, const NodeStates &states, const NodeSet &nodes);
    bool pickNodes(const Shape &shape, const NodeStates &states, const NodeSet &nodes);
    bool pickUnderOneSwitch(const Shape &shape, const NodeStates &states, const NodeSet &nodes);
    bool pickRequired(const Shape &shape, std::vector<NodeFit> &fits, Tally &need);
    bool pickByRuns(std::vector<NodeFit> &fits, Tally need, std::int64_t maxNodes);
    bool pickLargest(std::vector<NodeFit> &fits, Tally need, std::int64_t maxNodes);
    void findRuns(std::vector<NodeFit> &fits);
    void pickFromRun(std::span<const NodeFit> fits, Tally &need);
    void pickInOrder(std::span<const NodeFit> fits, Tally &need);
    void spreadOverPicks(const Shape &shape, Placement &placement) const;

    const Cluster &m_cluster;
    NodeFitFinder m_finder;
    /// Its fits outlast the picks among them.
    NodeFitFinder m_networkFinder;
    std::vector<Run> m_networks;
    NodeSet m_inNetwork;
    std::vector<Run> m_runs;
    std::vector<NodeFit> m_picks;
    std::vector<NodeFit> m_spareFits;
    NodeSet m_underSwitch;
};

} // namespace corehour::engine
