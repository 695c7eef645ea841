#pragma once

#include "models/core/field.h"
#include "models/core/units.h"
#include "models/scenario/hardware/hardware.h"

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <unordered_map>

namespace corehour::cluster {

/// Counts by model, which is empty for GPUs of no type.
using GpuCounts = std::map<std::string, int>;

int totalOf(const GpuCounts &gpus);

/// What is known of a node. A member is empty until a file or the baseline gives it.
struct NodeFacts {
    std::optional<int> cores;
    std::optional<int> threadsPerCore;
    std::optional<int> reservedCores;
    std::optional<Mebibytes> memoryMib;
    std::optional<Mebibytes> reservedMemoryMib;
    std::optional<GpuCounts> gpus;
    std::optional<int> weight;
    std::optional<std::set<std::string>> features;
    /// By name.
    std::optional<std::set<std::string>> partitions;
    std::optional<ListedState> listedAs;

    /// What sinfo's summed-up rows and cut columns show there is at least.
    int leastCores = 1;
    Mebibytes leastMemoryMib = 1;
    std::set<std::string> someFeatures;

    /// An index into the baseline's groups.
    std::optional<std::size_t> formerGroup;

    /// Takes from the other what this lacks.
    void fillFrom(const NodeFacts &other);

    auto operator<=>(const NodeFacts &) const = default;
};

/// Nodes by name. Those with equal facts share one copy, so a million nodes cost little more than their names.
class NodeTable
{
public:
    using Nodes = std::vector<std::uint32_t>;

    NodeTable() = default;
    NodeTable(const NodeTable &) = delete;
    NodeTable &operator=(const NodeTable &) = delete;

    std::size_t size() const { return m_names.size(); }
    Nodes all() const;
    const std::string &name(std::uint32_t node) const { return m_names[node]; }
    const NodeFacts &facts(std::uint32_t node) const { return m_facts[node]->first; }

    std::optional<std::uint32_t> find(const std::string &name) const;
    std::uint32_t findOrAdd(const std::string &name);

    /// Calls back once for each distinct set of facts among the nodes.
    void update(const Nodes &nodes, const std::function<void(NodeFacts &)> &change);

private:
    /// With the number of nodes that have them.
    using Distinct = std::map<NodeFacts, std::size_t>;

    Names m_names;
    std::unordered_map<std::string, std::uint32_t> m_indexes;
    Distinct m_distinct;
    std::vector<Distinct::iterator> m_facts;
};

} // namespace corehour::cluster
