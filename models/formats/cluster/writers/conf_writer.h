#pragma once

#include "models/scenario/hardware/node_layout.h"

namespace corehour::cluster {

/// The lines of Slurm's configuration that name nodes. The scenario and its layout must outlive this.
class ConfWriter
{
public:
    ConfWriter(const Scenario &scenario, const NodeLayout &layout);

    std::string nodes() const;
    std::string partitions() const;
    std::string gres() const;
    /// Nodes that are under no switch get one of their own, and switches left with no nodes are dropped.
    Result<std::string> topology() const;

private:
    struct Group {
        const NodeGroup *group = nullptr;
        const NodeType *type = nullptr;
        std::string hosts;
    };

    const Scenario &m_scenario;
    const NodeLayout &m_layout;
    /// Those that have nodes.
    std::vector<Group> m_groups;
};

} // namespace corehour::cluster
