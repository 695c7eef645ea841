#include "models/scheduler/placement/placer.h"

#include <tuple>

namespace corehour::engine {
namespace {

std::int64_t nodesToCover(std::int64_t need, std::int64_t each)
{
    return need > 0 && each > 0 ? divideRoundingUp(need, each) : 0;
}

/// Hands out what is left over once every node has its least, filling the first nodes first.
struct Surplus {
    std::int64_t left = 0;

    std::int64_t portion(std::int64_t room) const { return std::min(room, left); }

    /// How many of the nodes get that same portion.
    std::int64_t nodesAlike(std::int64_t room, std::int64_t nodeCount) const
    {
        return portion(room) == 0 ? nodeCount : std::min(nodeCount, left / portion(room));
    }
};

Resources resourcesFor(const Shape &shape, const Cluster &cluster, NodeIndex node, std::int64_t tasks, GpuMask gpus)
{
    const ClassIndex nodeClass = cluster.nodes[node].nodeClass;
    const NodeClass &nodes = cluster.classes[nodeClass];
    const Resources &capacity = nodes.capacity;
    const std::int64_t cores =
        shape.exclusive ? capacity.cores : std::max(tasks * shape.coresPerTask, shape.coresForMemory);
    const std::int64_t given =
        nodes.coreStep == 1 ? cores : divideRoundingUp<std::int64_t>(cores, nodes.coreStep) * nodes.coreStep;
    const Mebibytes asked = shape.memoryPerNodeMib + shape.memoryPerCoreIn(nodeClass, capacity) * cores;
    return {.memoryMib = shape.allMemory ? capacity.memoryMib : std::min(asked, capacity.memoryMib),
            .gpus = shape.exclusive ? capacity.gpus : gpus,
            .cores = static_cast<std::int32_t>(given),
            .scratchMb =
                static_cast<std::int32_t>(std::min<std::int64_t>(shape.scratchPerCoreMb * cores, capacity.scratchMb)),
            .tenant = shape.tenant};
}

} // namespace

Placer::Placer(const Cluster &cluster)
    : m_cluster(cluster)
    , m_finder(cluster)
    , m_networkFinder(cluster)
    , m_inNetwork(cluster.size())
{
}

bool Placer::place(const Shape &shape, const NodeStates &states, const NodeSet &nodes, Placement &placement)
{
    if (!pickCloseTogether(shape, states, nodes))
        return false;
    if (shape.choosesNetwork && picksDifferIn(&NodeFacts::network) && !pickInOneNetwork(shape, states, nodes))
        return false;
    spreadOverPicks(shape, placement);
    return true;
}

bool Placer::picksDifferIn(std::uint32_t NodeFacts::*fact) const
{
    return std::ranges::any_of(m_picks, [&](const NodeFit &pick) {
        return m_cluster.nodes[pick.firstNode].*fact != m_cluster.nodes[m_picks.front().firstNode].*fact;
    });
}

/// Takes the network that holds the job on nodes of lowest weight and, of several, the one with least to spare.
bool Placer::pickInOneNetwork(const Shape &shape, const NodeStates &states, const NodeSet &nodes)
{
    m_networks.clear();
    for (const std::span<NodeFit> fits : m_networkFinder.findByNetwork(shape, states, nodes))
        m_networks.push_back({fits, tallyOf(fits), weightNeeded(fits, needOf(shape))});
    std::ranges::sort(m_networks, {},
                      [](const Run &run) { return std::tuple(run.weight, run.total.tasks, run.fits.data()); });
    return std::ranges::any_of(m_networks, [&](const Run &network) {
        m_inNetwork.clear();
        for (const NodeFit &fit : network.fits)
            m_inNetwork.insert(fit.firstNode, fit.nodeCount);
        return pickCloseTogether(shape, states, m_inNetwork);
    });
}

/// The fits must cover the need, and are reordered.
int Placer::weightNeeded(std::span<NodeFit> fits, Tally need)
{
    std::ranges::sort(fits, {}, &NodeFit::weight);
    return std::ranges::find_if(fits,
                                [&need](const NodeFit &fit) {
                                    need.add(fit, -std::int64_t{fit.nodeCount});
                                    return need.isMet();
                                })
        ->weight;
}

/// Leaves the picks in the order of the nodes.
bool Placer::pickCloseTogether(const Shape &shape, const NodeStates &states, const NodeSet &nodes)
{
    if (!pickNodes(shape, states, nodes))
        return false;
    if (m_cluster.hasTopology && picksDifferIn(&NodeFacts::leaf) && !pickUnderOneSwitch(shape, states, nodes))
        pickNodes(shape, states, nodes);
    if (m_picks.size() > 1)
        std::ranges::sort(m_picks, {}, &NodeFit::firstNode);
    return true;
}

bool Placer::pickNodes(const Shape &shape, const NodeStates &states, const NodeSet &nodes)
{
    std::vector<NodeFit> &fits = m_finder.find(shape, states, nodes);
    Tally need = needOf(shape);
    m_picks.clear();
    if (!tallyOf(fits).covers(need) || !pickRequired(shape, fits, need))
        return false;

    // Where too many nodes would be needed, those with fewest tasks are dropped while the rest are enough.
    const std::int64_t maxNodes = shape.maxNodes - std::ssize(shape.requiredNodes);
    while (!pickByRuns(fits, need, maxNodes)) {
        m_picks.resize(shape.requiredNodes.size());
        const std::int64_t fewestTasks = std::ranges::min(fits, {}, &NodeFit::tasks).tasks;
        m_spareFits = fits;
        std::erase_if(fits, [fewestTasks](const NodeFit &fit) { return fit.tasks == fewestTasks; });
        if (!tallyOf(fits).covers(need))
            return pickLargest(m_spareFits, need, maxNodes);
    }
    return true;
}

/// Takes the lowest switch that holds the job and, of several, the one with least to spare.
bool Placer::pickUnderOneSwitch(const Shape &shape, const NodeStates &states, const NodeSet &nodes)
{
    const UpperSwitch *best = nullptr;
    std::int64_t bestTasks = 0;
    for (const UpperSwitch &candidate : m_cluster.upperSwitches) {
        if (best && candidate.level > best->level)
            break;
        m_underSwitch.assignBoth(nodes, candidate.nodes);
        const std::int64_t tasks = tallyOf(m_finder.find(shape, states, m_underSwitch)).tasks;
        if ((!best || tasks < bestTasks) && pickNodes(shape, states, m_underSwitch)) {
            best = &candidate;
            bestTasks = tasks;
        }
    }
    if (!best)
        return false;
    m_underSwitch.assignBoth(nodes, best->nodes);
    return pickNodes(shape, states, m_underSwitch);
}

bool Placer::pickRequired(const Shape &shape, std::vector<NodeFit> &fits, Tally &need)
{
    for (const NodeIndex node : shape.requiredNodes) {
        auto holder = std::ranges::upper_bound(fits, node, {}, &NodeFit::endNode);
        if (holder == fits.end() || holder->firstNode > node)
            return false;
        const NodeFit whole = *holder;
        m_picks.push_back(whole.part(node, 1));
        need.add(whole, -1);
        holder = fits.erase(holder);
        if (node + 1 < whole.endNode())
            holder = fits.insert(holder, whole.part(node + 1, whole.endNode() - node - 1));
        if (whole.firstNode < node)
            fits.insert(holder, whole.part(whole.firstNode, node - whole.firstNode));
    }
    return true;
}

/// The fits must cover the need. Returns false if that took more than `maxNodes`.
bool Placer::pickByRuns(std::vector<NodeFit> &fits, Tally need, std::int64_t maxNodes)
{
    findRuns(fits);
    const std::int64_t nodesAtFirst = need.nodes;
    // Any run that is enough goes before any that is not.
    const auto misfitOf = [&need](const Run &run) {
        return run.total.covers(need) ? std::numeric_limits<std::int64_t>::min() + run.total.tasks : -run.total.tasks;
    };
    while (!need.isMet() && nodesAtFirst - need.nodes < maxNodes) {
        Run *best = m_runs.data();
        std::int64_t least = misfitOf(*best);
        for (Run &run : std::span(m_runs).subspan(1)) {
            const std::int64_t misfit = misfitOf(run);
            const bool isBetter = run.weight == best->weight ? misfit < least : run.weight < best->weight;
            best = isBetter ? &run : best;
            least = isBetter ? misfit : least;
        }
        pickFromRun(best->fits, need);
        // Of equal runs the first is taken, so they keep their order.
        if (!need.isMet())
            m_runs.erase(m_runs.begin() + (best - m_runs.data()));
    }
    return need.isMet() && nodesAtFirst - need.nodes <= maxNodes;
}

bool Placer::pickLargest(std::vector<NodeFit> &fits, Tally need, std::int64_t maxNodes)
{
    const bool spreadsGpus = need.gpus > 0;
    std::ranges::sort(fits, {}, [spreadsGpus](const NodeFit &fit) {
        return std::tuple(spreadsGpus ? -fit.gpuCount : 0, -fit.tasks, fit.firstNode);
    });
    const std::int64_t nodesAtFirst = need.nodes;
    pickInOrder(fits, need);
    return nodesAtFirst - need.nodes <= maxNodes;
}

void Placer::findRuns(std::vector<NodeFit> &fits)
{
    const auto leafOf = [this](const NodeFit &fit) { return m_cluster.nodes[fit.firstNode].leaf; };
    if (m_cluster.hasTopology) {
        std::ranges::sort(fits, {},
                          [&](const NodeFit &fit) { return std::tuple(leafOf(fit), fit.weight, fit.firstNode); });
    }
    const auto continues = [&](const NodeFit &last, const NodeFit &fit) {
        return m_cluster.hasTopology ? leafOf(last) == leafOf(fit) : last.endNode() == fit.firstNode;
    };
    m_runs.clear();
    for (auto first = fits.begin(), end = first; first != fits.end(); first = end) {
        Tally total;
        do {
            total.add(*end, end->nodeCount);
            ++end;
        } while (end != fits.end() && end->weight == first->weight && continues(*(end - 1), *end));
        m_runs.push_back({{first, end}, total, first->weight});
    }
}

void Placer::pickFromRun(std::span<const NodeFit> fits, Tally &need)
{
    const NodeFit *tightest = nullptr;
    for (const NodeFit &fit : fits) {
        if ((!tightest || fit.tasks < tightest->tasks) && Tally{fit.tasks, fit.gpuCount, 1}.covers(need))
            tightest = &fit;
    }
    pickInOrder(tightest ? std::span(tightest, 1) : fits, need);
}

void Placer::pickInOrder(std::span<const NodeFit> fits, Tally &need)
{
    for (const NodeFit &fit : fits) {
        if (need.isMet())
            return;
        const std::int64_t wanted =
            std::max({need.nodes, nodesToCover(need.tasks, fit.tasks), nodesToCover(need.gpus, fit.gpuCount)});
        const auto count = static_cast<std::uint32_t>(std::min<std::int64_t>(wanted, fit.nodeCount));
        m_picks.push_back(fit.part(fit.firstNode, count));
        need.add(fit, -std::int64_t{count});
    }
}

void Placer::spreadOverPicks(const Shape &shape, Placement &placement) const
{
    const std::int64_t nodeCount = tallyOf(m_picks).nodes;
    Surplus tasks{std::max<std::int64_t>(shape.tasks - nodeCount, 0)};
    Surplus gpus{std::max<std::int64_t>(shape.totalGpus - nodeCount * shape.gpusPerNode, 0)};
    placement.clear();
    for (const NodeFit &pick : m_picks) {
        const std::int64_t taskRoom = pick.tasks - 1;
        const std::int64_t gpuRoom = pick.gpuCount - shape.gpusPerNode;
        for (NodeIndex node = pick.firstNode; node < pick.endNode();) {
            const std::int64_t count = gpus.nodesAlike(gpuRoom, tasks.nodesAlike(taskRoom, pick.endNode() - node));
            const Resources each = resourcesFor(shape, m_cluster, node, 1 + tasks.portion(taskRoom),
                                                firstOf(pick.gpus, shape.gpusPerNode + gpus.portion(gpuRoom)));
            tasks.left -= count * tasks.portion(taskRoom);
            gpus.left -= count * gpus.portion(gpuRoom);
            if (placement.empty() || placement.back().endNode() != node || placement.back().each != each
                || m_cluster.nodes[node - 1].nodeClass != m_cluster.nodes[node].nodeClass)
                placement.push_back({node, 0, each});
            placement.back().nodeCount += static_cast<std::uint32_t>(count);
            node = placement.back().endNode();
        }
    }
}

} // namespace corehour::engine
