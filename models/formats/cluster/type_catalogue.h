#pragma once

#include "models/formats/cluster/id_pool.h"
#include "models/formats/cluster/node_table.h"

namespace corehour::cluster {

/// All that Slurm knows of a node type.
struct NodeShape {
    int cores = 1;
    int threadsPerCore = 1;
    int reservedCores = 0;
    Mebibytes memoryMib = 1;
    Mebibytes reservedMemoryMib = 0;
    GpuCounts gpus;

    auto operator<=>(const NodeShape &) const = default;
};

/// The facts must give the whole shape.
NodeShape shapeOf(const NodeFacts &facts);
NodeFacts factsOf(const NodeType &type);

/// Finds a node type for each imported shape, among the baseline's where it can, so that prices and watts are kept.
class TypeCatalogue
{
public:
    TypeCatalogue(std::vector<NodeType> baseline, std::set<NodeShape> importedShapes);

    /// The nodes had the former type in the baseline, if any.
    std::string idFor(const NodeShape &shape, const std::string &formerId);

    /// A type whose nodes are all gone is dropped, unless somebody gave it a price or power.
    std::vector<NodeType> finish(const std::vector<NodeGroup> &formerGroups, const std::vector<NodeGroup> &groups) &&;

private:
    bool canBecome(const NodeType &type, const NodeShape &shape) const;
    std::string freeName(const NodeShape &shape);

    std::vector<NodeType> m_types;
    std::set<NodeShape> m_importedShapes;
    IdPool m_ids;
    std::unordered_set<std::string> m_names;
    std::unordered_map<std::string, std::size_t> m_byId;
    std::map<NodeShape, std::size_t> m_byShape;
};

} // namespace corehour::cluster
