#include "models/scheduler/runtime/node_link.h"

#include "models/scenario/hardware/fabric_sizing.h"

#include <cmath>
#include <utility>

namespace corehour::engine {
namespace {

/// The conditions for which a class states its share of communication.
constexpr double statedGbps = 100;
constexpr double statedLatencyUs = 1;
constexpr double statedNodes = 16;
/// The part of the messages' time that then follows bandwidth. The rest follows latency.
constexpr double bandwidthPart = 0.5;

} // namespace

double NodeLink::messageTime(double apart) const
{
    return bandwidthPart * statedGbps / gbps * (1 + (blocking - 1) * apart)
           + (1 - bandwidthPart) * latencyUs / statedLatencyUs;
}

std::optional<NodeLink> linkOf(const NodeClass &nodeClass)
{
    const Fabric *fabric = nodeClass.fabric;
    if (!fabric)
        return std::nullopt;
    const int rails = std::max(nodeClass.group->rails, 1);
    NodeLink link{.gbps = fabric->gbps() * rails, .latencyUs = fabric->latencyUs(), .rails = rails};
    if (const Wiring &wiring = nodeClass.wiring;
        wiring.uplinksPerBlock > 0 && wiring.uplinksPerBlock < wiring.nodePortsPerBlock) {
        link.portsPerBlock = wiring.nodePortsPerBlock;
        link.blocking = static_cast<double>(wiring.nodePortsPerBlock) / static_cast<double>(wiring.uplinksPerBlock);
    }
    return link;
}

NodeLink plainLink()
{
    const Fabric ethernet{.kind = FabricKind::Ethernet};
    return {.gbps = ethernet.gbps(), .latencyUs = ethernet.latencyUs()};
}

double relativeRunTime(double communicationShare, std::int64_t nodes, double messageTime)
{
    const double growth = std::log2(static_cast<double>(nodes)) / std::log2(statedNodes);
    return 1 - communicationShare + communicationShare * growth * messageTime;
}

BlockCounter::BlockCounter(const Scenario &scenario, const Cluster &cluster)
    : m_cluster(cluster)
    , m_listedSwitches(static_cast<std::uint32_t>(scenario.scheduling.topology.size()))
    , m_ports(cluster.size())
{
    const auto number = [&](const Fabric *fabric) {
        std::int64_t port = 0;
        for (const NodeClass &nodeClass : cluster.classes) {
            const int rails = fabric ? railsTo(*fabric, *nodeClass.group) : 1;
            if (nodeClass.fabric == fabric)
                nodeClass.nodes.forEach([&](NodeIndex node) { m_ports[node] = std::exchange(port, port + rails); });
            else if (fabric)
                port += rails * nodeClass.nodeCount;
        }
    };
    number(nullptr);
    for (const Fabric &fabric : scenario.fabrics)
        number(&fabric);
}

double BlockCounter::shareApart(const Placement &placement, const NodeLink &actual, const NodeLink &supposed)
{
    m_blocks.clear();
    for (const NodeShare &share : placement) {
        for (NodeIndex node = share.firstNode; node < share.endNode(); ++node) {
            // Slurm's topology, where it lists a node, says where it really is.
            const std::uint32_t leaf = m_cluster.nodes[node].leaf;
            const std::int64_t filled = m_ports[node] * supposed.rails / (actual.rails * supposed.portsPerBlock);
            m_blocks.push_back(leaf < m_listedSwitches ? leaf : m_listedSwitches + filled);
        }
    }
    std::ranges::sort(m_blocks);
    const std::int64_t nodes = std::ssize(m_blocks);
    std::int64_t pairsApart = 0;
    std::int64_t firstOfBlock = 0;
    for (std::int64_t index = 1; index < nodes; ++index) {
        if (m_blocks[index] != m_blocks[firstOfBlock])
            firstOfBlock = index;
        pairsApart += firstOfBlock;
    }
    return 2 * static_cast<double>(pairsApart) / static_cast<double>(nodes * (nodes - 1));
}

} // namespace corehour::engine
