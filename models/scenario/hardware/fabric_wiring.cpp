#include "models/scenario/hardware/fabric_wiring.h"

#include "models/core/quantity_text.h"

#include <algorithm>
#include <cmath>

namespace corehour {
namespace {

/// Keeps a ratio such as 22:18, typed as 1.2222, from losing a port.
constexpr double portAllowance = 1e-3;

double halfOf(std::int64_t links)
{
    return static_cast<double>(links) / 2;
}

/// The pairs that have one member in each half.
std::int64_t pairsAcross(std::int64_t count)
{
    return (count / 2) * (count - count / 2);
}

std::int64_t pairsAmong(std::int64_t count)
{
    return count * (count - 1) / 2;
}

/// Tables are drawn while a value is still wrong.
bool isInRange(const Fabric &fabric)
{
    return fabric.switchPorts >= 4 && fabric.blocking >= 1 && fabric.nodePortsPerSwitch.value_or(1) >= 1
           && fabric.switchesPerGroup.value_or(1) >= 1;
}

Result<Wiring> wireOneSwitch(std::int64_t links, std::int64_t ports)
{
    if (links > ports)
        return fail(userText("One switch has {} ports, and {} are needed.", formatCount(ports), formatCount(links)));
    return Wiring{.leaf = 1, .nodePorts = ports, .bisectionLinks = halfOf(links), .nodePortsPerBlock = ports};
}

Result<Wiring> wireIslands(std::span<const Attachment> attachments, std::int64_t ports)
{
    Wiring islands{.bisectionLinks = halfOf(std::min(linksOf(attachments), ports)), .nodePortsPerBlock = ports};
    BlockFiller filler(ports, true);
    for (const Attachment &attachment : attachments) {
        if (attachment.nodes == 0)
            continue;
        if (attachment.rails > ports)
            return fail(userText("An island has {} ports, and one node needs {}.", ports, attachment.rails));
        islands.leaf = filler.add(attachment) + 1;
    }
    islands.nodePorts = islands.leaf * ports;
    return islands;
}

// Two levels follow Solnushkin's rule, in which each leaf has an equal bundle of links to every spine.
Result<Wiring> wireFatTree(std::int64_t links, const Fabric &fabric)
{
    const std::int64_t ports = fabric.switchPorts;
    if (links <= ports)
        return wireOneSwitch(links, ports);

    const double downShare = fabric.blocking / (1 + fabric.blocking);
    const auto down = std::clamp<std::int64_t>(
        static_cast<std::int64_t>(static_cast<double>(ports) * downShare + portAllowance), 1, ports - 1);
    const std::int64_t up = ports - down;
    const std::int64_t leaves = divideRoundingUp(links, down);
    const std::int64_t leavesPerPod = ports / 2;
    const int mostLevels = fabric.topology == FabricTopology::TwoLevelTree ? 2 : 3;
    if (const std::int64_t mostLeaves = mostLevels == 2 ? ports : leavesPerPod * ports; leaves > mostLeaves) {
        return fail(userText("{} levels of {}-port switches have at most {} ports for nodes, and {} are needed.",
                             mostLevels, ports, formatCount(mostLeaves * down), formatCount(links)));
    }

    Wiring tree{.leaf = leaves,
                .switchCables = leaves * up,
                .nodePorts = leaves * down,
                .bisectionLinks = halfOf(std::min(links, leaves * up)),
                .nodePortsPerBlock = down,
                .uplinksPerBlock = up};
    if (leaves <= ports) {
        tree.spine = divideRoundingUp(up, std::min(ports / leaves, up));
        return tree;
    }
    tree.spine = divideRoundingUp(leaves, leavesPerPod) * up;
    tree.core = divideRoundingUp(tree.spine * leavesPerPod, ports);
    tree.switchCables += tree.spine * leavesPerPod;
    return tree;
}

// The switches of a group are joined each to each, and so are the groups, by equal bundles.
Result<Wiring> wireDragonfly(std::int64_t links, const Fabric &fabric)
{
    const std::int64_t down = fabric.nodePortsPerSwitch.value_or((fabric.switchPorts + 1) / 4);
    const std::int64_t perGroup = fabric.switchesPerGroup ? *fabric.switchesPerGroup : 2 * down;
    const std::int64_t left = fabric.switchPorts - down - (perGroup - 1);
    if (left < 0) {
        return fail(userText("A switch of {} ports cannot have {} for nodes and {} for the rest of its group.",
                             fabric.switchPorts, down, perGroup - 1));
    }
    const auto wanted =
        static_cast<std::int64_t>(std::ceil(static_cast<double>(down) / fabric.blocking - portAllowance));
    Wiring dragonfly{.groups = divideRoundingUp(links, perGroup * down),
                     .nodePortsPerBlock = perGroup * down,
                     .uplinksPerBlock = perGroup * std::min(wanted, left)};
    const std::int64_t groups = dragonfly.groups;
    if (const std::int64_t mostGroups = dragonfly.uplinksPerBlock + 1; groups > mostGroups) {
        return fail(userText("This dragonfly has at most {} ports for nodes, and {} are needed.",
                             formatCount(mostGroups * dragonfly.nodePortsPerBlock), formatCount(links)));
    }

    std::int64_t crossing = 0;
    if (groups == 1) {
        dragonfly.leaf = divideRoundingUp(links, down);
        dragonfly.switchCables = pairsAmong(dragonfly.leaf);
        crossing = dragonfly.leaf == 1 ? links : pairsAcross(dragonfly.leaf);
    } else {
        const std::int64_t bundle = dragonfly.uplinksPerBlock / (groups - 1);
        dragonfly.leaf = groups * perGroup;
        dragonfly.switchCables = groups * pairsAmong(perGroup) + bundle * pairsAmong(groups);
        dragonfly.uplinksPerBlock = bundle * (groups - 1);
        crossing = bundle * pairsAcross(groups);
    }
    dragonfly.nodePorts = dragonfly.leaf * down;
    dragonfly.bisectionLinks = std::min(halfOf(links), static_cast<double>(crossing));
    return dragonfly;
}

} // namespace

std::int64_t linksOf(std::span<const Attachment> attachments)
{
    std::int64_t links = 0;
    for (const Attachment &attachment : attachments)
        links += attachment.nodes * attachment.rails;
    return links;
}

Result<Wiring> wire(const Fabric &fabric, std::span<const Attachment> attachments)
{
    const std::int64_t links = linksOf(attachments);
    if (links == 0)
        return Wiring();
    if (!isInRange(fabric))
        return fail(userText("Its ports, groups or blocking ratio are out of range."));
    switch (fabric.topology) {
    case FabricTopology::SingleSwitch:
        return wireOneSwitch(links, fabric.switchPorts);
    case FabricTopology::Islands:
        return wireIslands(attachments, fabric.switchPorts);
    case FabricTopology::Dragonfly:
        return wireDragonfly(links, fabric);
    case FabricTopology::FatTree:
    case FabricTopology::TwoLevelTree:
        break;
    }
    return wireFatTree(links, fabric);
}

BlockFiller::BlockFiller(std::int64_t portsPerBlock, bool keepsNodesWhole)
    : m_portsPerBlock(portsPerBlock)
    , m_keepsNodesWhole(keepsNodesWhole)
{
}

std::int64_t BlockFiller::add(const Attachment &attachment)
{
    const auto [nodes, rails] = attachment;
    const std::int64_t fitInThisBlock = (m_portsPerBlock - m_nextPort % m_portsPerBlock) / rails;
    if (m_keepsNodesWhole && nodes > fitInThisBlock) {
        const std::int64_t perBlock = m_portsPerBlock / rails;
        const std::int64_t beforeLast = nodes - fitInThisBlock - 1;
        const std::int64_t block = m_nextPort / m_portsPerBlock + 1 + beforeLast / perBlock;
        m_nextPort = block * m_portsPerBlock + (beforeLast % perBlock + 1) * rails;
    } else {
        m_nextPort += nodes * rails;
    }
    return (m_nextPort - rails) / m_portsPerBlock;
}

} // namespace corehour
