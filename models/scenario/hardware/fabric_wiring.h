#pragma once

#include "models/core/error.h"
#include "models/scenario/hardware/fabric.h"

#include <span>

namespace corehour {

/// Some nodes with so many links each.
struct Attachment {
    std::int64_t nodes = 0;
    std::int64_t rails = 1;
};

std::int64_t linksOf(std::span<const Attachment> attachments);

/// The switches of an interconnect and the cables between them.
struct Wiring {
    /// The switches that nodes plug into.
    std::int64_t leaf = 0;
    std::int64_t spine = 0;
    std::int64_t core = 0;
    /// Of a dragonfly.
    std::int64_t groups = 0;
    std::int64_t switchCables = 0;
    /// The leaves' ports for nodes, used or not.
    std::int64_t nodePorts = 0;
    /// The links that cross when the nodes, or those of the fullest island, are split into two halves.
    double bisectionLinks = 0;
    /// A block is a leaf or a dragonfly's group. Its nodes reach each other at full speed, and share its uplinks.
    std::int64_t nodePortsPerBlock = 0;
    std::int64_t uplinksPerBlock = 0;

    std::int64_t switches() const { return leaf + spine + core; }
    int levels() const { return (leaf > 0 ? 1 : 0) + (spine > 0 ? 1 : 0) + (core > 0 ? 1 : 0); }
};

/// The least of the fabric's topology that connects the nodes. Fails, with the cause, if the most is too little.
Result<Wiring> wire(const Fabric &fabric, std::span<const Attachment> attachments);

/// Plugs nodes into blocks of ports, one block after another.
class BlockFiller
{
public:
    /// In an island all the links of a node must lie together; elsewhere a node counts to the block of its first.
    BlockFiller(std::int64_t portsPerBlock, bool keepsNodesWhole);

    /// Returns the block of the last of these nodes. There must be some, and each must fit in a block if kept whole.
    std::int64_t add(const Attachment &attachment);

private:
    std::int64_t m_portsPerBlock;
    bool m_keepsNodesWhole;
    std::int64_t m_nextPort = 0;
};

} // namespace corehour
