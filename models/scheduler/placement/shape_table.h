#pragma once

#include "models/scheduler/placement/placer.h"
#include "models/scheduler/schedule.h"
#include "models/workload/workload.h"

#include <map>
#include <set>

namespace corehour::engine {

/// A value, or why the job can never run.
template <typename T>
using OrFate = tl::expected<T, Fate>;

/// Makes the shape of each distinct request in each partition, once.
class ShapeTable
{
public:
    struct Key {
        RequestIndex request = 0;
        PartitionIndex partition = 0;
        std::optional<ReservationIndex> reservation;
        /// What the partition and the job's QOS or association allow.
        std::optional<std::int64_t> maxNodes;
        std::int32_t scratchPerCoreMb = 0;
        std::uint32_t tenant = 0;

        auto operator<=>(const Key &) const = default;
    };

    ShapeTable(CompiledScenario simulated, const Scenario &baseline, const Workload &workload);

    /// The shape lives as long as the table, and fits the empty cluster.
    OrFate<const Shape *> find(const Key &key);

private:
    struct NamedNodes {
        std::vector<NodeIndex> nodes;
        /// Any of them will do, and not all are needed.
        bool isChoice = false;
    };

    std::uint32_t familyOf(const Shape &shape);
    std::uint32_t nodeNeedOf(const Shape &shape);
    OrFate<Shape> make(const Key &key);
    bool takesFewestNodes(const Request &request, PartitionIndex partition) const;
    OrFate<Shape> fit(const Request &request, const Key &key);
    void letDefaultMemoryFollowNodes(const Partition &partition, Shape &shape) const;
    OrFate<NamedNodes> nodesNamedBy(const Request &request) const;
    OrFate<std::vector<ClassIndex>> classesFor(const Request &request, const Shape &shape) const;
    void tighten(std::span<const ClassIndex> classes, Shape &shape) const;
    std::span<const GpuMask> gpusOfModel(std::optional<StringId> model);
    void setReach(const std::vector<ClassIndex> &classes, Shape &shape);
    void dropFabricsTooSmall(std::vector<ClassIndex> &classes, Shape &shape);
    const Reach &reachOf(const std::vector<ClassIndex> &classes, const Shape &shape);
    bool placeOnEmpty(const Shape &shape);
    Fate whyTooLarge(Shape shape, const Request &request);

    using FamilyKey = std::tuple<const Reach *, const GpuMask *, std::vector<std::int64_t>>;
    using ReachKey = std::tuple<std::vector<ClassIndex>, std::optional<ReservationIndex>, std::vector<NodeIndex>>;

    const Scenario &m_scenario;
    const Cluster &m_cluster;
    const Workload &m_workload;
    /// By class: whether the baseline has no nodes of its type.
    std::vector<bool> m_isNewType;
    /// Of the baseline's types.
    std::set<Mebibytes> m_nodeMemories;
    const NodeStates m_empty;
    Placer m_placer;
    Placement m_placement;
    std::map<Key, OrFate<Shape>> m_shapes;
    std::map<FamilyKey, std::uint32_t> m_families;
    std::map<FamilyKey, std::uint32_t> m_nodeNeeds;
    std::map<ReachKey, Reach> m_reaches;
    std::map<std::optional<StringId>, std::vector<GpuMask>> m_gpusByModel;
};

} // namespace corehour::engine
