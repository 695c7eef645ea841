#include "models/scheduler/placement/shape_table.h"

#include "models/core/host_list.h"
#include "models/core/strings.h"
#include "models/scenario/hardware/totals.h"
#include "models/scheduler/placement/constraint.h"
#include "models/scheduler/placement/shape_rules.h"

#include <utility>

namespace corehour::engine {
namespace {

GpuMask gpusServing(const NodeClass &nodeClass, std::string_view model)
{
    const auto isModel = [model](const std::string &name) { return equalsIgnoringCase(name, model); };
    if (model.empty() || std::ranges::any_of(nodeClass.group->standsInForGpus, isModel))
        return nodeClass.capacity.gpus;
    GpuMask serving = 0;
    GpuMask rest = nodeClass.capacity.gpus;
    for (const Gpu &gpu : nodeClass.type->gpus) {
        const GpuMask these = firstOf(rest, gpu.count);
        rest ^= these;
        if (isModel(gpu.name))
            serving |= these;
    }
    return serving;
}

} // namespace

ShapeTable::ShapeTable(CompiledScenario simulated, const Scenario &baseline, const Workload &workload)
    : m_scenario(simulated.scenario)
    , m_cluster(simulated.cluster)
    , m_workload(workload)
    , m_empty(m_cluster)
    , m_placer(m_cluster)
{
    for (const NodeClass &nodeClass : m_cluster.classes)
        m_isNewType.push_back(nodeClass.nodeCount > 0 && nodesOfType(baseline, nodeClass.type->id) == 0);
    for (const NodeType &type : baseline.nodeTypes) {
        if (nodesOfType(baseline, type.id) > 0)
            m_nodeMemories.insert(type.schedulableMemoryMib());
    }
}

OrFate<const Shape *> ShapeTable::find(const Key &key)
{
    auto known = m_shapes.find(key);
    if (known == m_shapes.end()) {
        known = m_shapes.emplace(key, make(key)).first;
        if (known->second) {
            known->second->index = static_cast<std::uint32_t>(m_shapes.size() - 1);
            known->second->family = familyOf(*known->second);
            known->second->nodeNeed = nodeNeedOf(*known->second);
        }
    }
    return known->second.map([](const Shape &shape) { return &shape; });
}

std::uint32_t ShapeTable::familyOf(const Shape &shape)
{
    // On whole nodes, a job that asks for more memory may be given less.
    const Mebibytes memoryIfWhole = shape.exclusive ? shape.nominal.memoryMib : -1;
    FamilyKey key{shape.reach,
                  shape.usableGpus.data(),
                  {shape.partition,
                   shape.tasks,
                   shape.coresPerTask,
                   shape.minNodes,
                   shape.maxNodes,
                   shape.fewestNodes,
                   shape.leastCoresPerNode,
                   shape.coresForMemory,
                   shape.mostTasksPerNode,
                   shape.scratchPerCoreMb,
                   shape.gpusPerNode,
                   shape.totalGpus,
                   shape.tenant,
                   shape.memoryPerCoreMib > 0,
                   shape.allMemory,
                   shape.sharesMemoryOf != nullptr,
                   memoryIfWhole,
                   shape.nominal.cores,
                   shape.nominal.gpus,
                   shape.nominal.nodes}};
    std::ranges::copy(shape.requiredNodes, std::back_inserter(std::get<2>(key)));
    return m_families.try_emplace(std::move(key), m_families.size()).first->second;
}

std::uint32_t ShapeTable::nodeNeedOf(const Shape &shape)
{
    FamilyKey key{shape.reach,
                  shape.usableGpus.data(),
                  {shape.region, shape.coresPerTask, shape.leastCoresPerNode, shape.scratchPerCoreMb, shape.gpusPerNode,
                   shape.tenant, shape.exclusive}};
    return m_nodeNeeds.try_emplace(std::move(key), m_nodeNeeds.size()).first->second;
}

OrFate<Shape> ShapeTable::make(const Key &key)
{
    const Request &request = m_workload.requests[key.request];
    Request loose = withFreeNodeCount(request);
    if (takesFewestNodes(request, key.partition)) {
        loose.minNodes = 1;
        return fit(loose, key);
    }
    auto shape = fit(request, key);
    const bool lacksCores = !shape && (shape.error() == Fate::TooManyCores || shape.error() == Fate::NoSingleFabric);
    const bool lacksMemory = !shape && shape.error() == Fate::TooMuchMemory && request.minNodes > 1;
    if ((request.mayTakeMoreNodes && lacksCores) || (request.sharing == Sharing::Nobody && (lacksCores || lacksMemory)))
        return fit(loose, key);
    return shape;
}

/// Whether the job's node count only reflects the size of the nodes that it filled.
bool ShapeTable::takesFewestNodes(const Request &request, PartitionIndex partition) const
{

    if (request.sharing != Sharing::Nobody && !m_scenario.partitions[partition].wholeNodes
        && !m_scenario.scheduling.wholeNodes)
        return false;
    const auto isFilled = [&request](const NodeType &type) {
        return request.cores == std::int64_t{request.minNodes} * type.schedulableCores();
    };
    if (std::ranges::any_of(m_cluster.partitions[partition].classes,
                            [&](ClassIndex index) { return isFilled(*m_cluster.classes[index].type); }))
        return request.mayTakeMoreNodes;
    const auto isRetired = [this](const NodeType &type) {
        return std::ranges::none_of(m_cluster.classes,
                                    [&](const NodeClass &nodes) { return nodes.type == &type && nodes.nodeCount > 0; });
    };
    return std::ranges::any_of(m_scenario.nodeTypes,
                               [&](const NodeType &type) { return isFilled(type) && isRetired(type); });
}

OrFate<Shape> ShapeTable::fit(const Request &request, const Key &key)
{
    const Partition &partition = m_scenario.partitions[key.partition];
    auto named = nodesNamedBy(m_workload.requests[key.request]);
    if (!named)
        return tl::unexpected(named.error());
    Request widened = request;
    if (!named->isChoice)
        widened.minNodes = std::max(request.minNodes, static_cast<std::int32_t>(named->nodes.size()));
    Shape shape = sizeShape(widened, partition, m_scenario.scheduling);
    shape.partition = key.partition;
    if (request.memoryBasis == MemoryBasis::Default)
        letDefaultMemoryFollowNodes(partition, shape);
    shape.region = m_cluster.partitions[key.partition].region;
    shape.domain = m_cluster.regions[shape.region].domain;
    shape.reservation = key.reservation;
    shape.scratchPerCoreMb = key.scratchPerCoreMb;
    shape.tenant = key.tenant;
    (named->isChoice ? shape.onlyNodes : shape.requiredNodes) = std::move(named->nodes);
    shape.usableGpus = gpusOfModel(request.gpus > 0 ? std::optional(request.gpuModel) : std::nullopt);
    auto classes = classesFor(request, shape);
    if (!classes)
        return tl::unexpected(classes.error());
    setReach(*classes, shape);
    if (!std::ranges::all_of(shape.requiredNodes, [&](NodeIndex node) { return shape.reach->nodes.contains(node); }))
        return tl::unexpected(Fate::NoSuchNodes);
    if (!placeOnEmpty(shape))
        return tl::unexpected(whyTooLarge(std::move(shape), request));

    shape.maxNodes = std::min<std::int64_t>(shape.maxNodes, key.maxNodes.value_or(maxNodeCount));
    if (shape.maxNodes < shape.minNodes)
        return tl::unexpected(Fate::OverNodeLimit);
    tighten(*classes, shape);
    std::erase_if(*classes, [&](ClassIndex index) {
        return shape.tasksOn(m_cluster.classes[index].capacity, m_cluster.classes[index].capacity, index) == 0;
    });
    setReach(*classes, shape);
    if (shape.choosesNetwork)
        dropFabricsTooSmall(*classes, shape);
    if (!placeOnEmpty(shape))
        return tl::unexpected(Fate::OverNodeLimit);
    shape.nominal = totalOf(m_placement);
    const NodeClass &first = m_cluster.classes[shape.reach->classes.front()];
    shape.anyFreeCoresWillDo = first.capacity.cores == 1 && classes->size() == 1 && shape.requiredNodes.empty()
                               && shape.reach->nodes == first.nodes && !shape.choosesNetwork;
    return shape;
}

/// Where there is no default, Slurm gives a job all the memory of whichever node it gets. And nobody buys a new type of
/// node to leave its cores idle under a default that was set for the old ones.
void ShapeTable::letDefaultMemoryFollowNodes(const Partition &partition, Shape &shape) const
{
    if (memoryRulesOf(partition, m_scenario.scheduling) == MemoryRules()
        && m_nodeMemories.contains(shape.memoryPerNodeMib)) {
        shape.memoryPerNodeMib = 0;
        shape.allMemory = true;
    }
    const auto hasTooLittle = [&](ClassIndex index) {
        const Resources &capacity = m_cluster.classes[index].capacity;
        return m_isNewType[index]
               && shape.memoryPerNodeMib + shape.memoryPerCoreMib * capacity.cores > capacity.memoryMib;
    };
    if (std::ranges::any_of(m_cluster.partitions[shape.partition].classes, hasTooLittle))
        shape.sharesMemoryOf = &m_isNewType;
}

OrFate<ShapeTable::NamedNodes> ShapeTable::nodesNamedBy(const Request &request) const
{
    auto names = expandHostList(m_workload.strings[request.requiredHosts]);
    if (!names)
        return tl::unexpected(Fate::NoSuchNodes);
    std::ranges::sort(*names, isNaturallyBefore);
    names->erase(std::ranges::unique(*names).begin(), names->end());
    NamedNodes named{.isChoice = request.maxNodes && std::ssize(*names) > *request.maxNodes};
    for (const std::string &name : *names) {
        if (const auto node = m_cluster.findNode(name))
            named.nodes.push_back(*node);
    }
    if (named.isChoice ? named.nodes.empty() : named.nodes.size() < names->size())
        return tl::unexpected(Fate::NoSuchNodes);
    return named;
}

OrFate<std::vector<ClassIndex>> ShapeTable::classesFor(const Request &request, const Shape &shape) const
{
    std::vector<ClassIndex> classes = m_cluster.partitions[shape.partition].classes;
    if (classes.empty())
        return tl::unexpected(Fate::TooManyCores);
    std::erase_if(classes, [&](ClassIndex index) {
        return !satisfies(m_cluster.classes[index].group->features, m_workload.strings[request.features]);
    });
    if (classes.empty())
        return tl::unexpected(Fate::NoSuchNodes);
    if (request.gpus > 0)
        std::erase_if(classes, [&](ClassIndex index) { return shape.usableGpus[index] == 0; });
    if (classes.empty())
        return tl::unexpected(request.gpuModel == 0 ? Fate::TooManyGpus : Fate::NoSuchGpus);
    return classes;
}

/// Works out what each node must give if all the others give their most.
void ShapeTable::tighten(std::span<const ClassIndex> classes, Shape &shape) const
{
    std::int64_t mostTasks = 1;
    std::int64_t mostGpus = 1;
    for (const ClassIndex index : classes) {
        const Resources &capacity = m_cluster.classes[index].capacity;
        mostTasks = std::max(mostTasks, shape.tasksOn(capacity, capacity, index));
        mostGpus = std::max<std::int64_t>(mostGpus, countOf(shape.usableGpus[index]));
    }
    const std::int64_t others = shape.maxNodes - 1;
    shape.leastCoresPerNode =
        std::max(shape.leastCoresPerNode, (shape.tasks - others * mostTasks) * shape.coresPerTask);
    shape.gpusPerNode = std::max(shape.gpusPerNode, shape.totalGpus - others * mostGpus);
    shape.fewestNodes = std::max(
        {shape.minNodes, divideRoundingUp(shape.tasks, mostTasks), divideRoundingUp(shape.totalGpus, mostGpus)});
}

/// Without a model, for jobs that want no GPU.
std::span<const GpuMask> ShapeTable::gpusOfModel(std::optional<StringId> model)
{
    const auto [entry, isNew] = m_gpusByModel.try_emplace(model);
    if (isNew) {
        for (const NodeClass &nodeClass : m_cluster.classes)
            entry->second.push_back(model ? gpusServing(nodeClass, m_workload.strings[*model]) : 0);
    }
    return entry->second;
}

void ShapeTable::setReach(const std::vector<ClassIndex> &classes, Shape &shape)
{
    shape.reach = &reachOf(classes, shape);
    shape.choosesNetwork = shape.maxNodes > 1 && shape.reach->spansNetworks;
}

/// A waiting job must not keep others from nodes that it can never use.
void ShapeTable::dropFabricsTooSmall(std::vector<ClassIndex> &classes, Shape &shape)
{
    std::map<const Fabric *, NodeSet> nodesByFabric;
    for (const ClassIndex index : classes) {
        const NodeClass &nodeClass = m_cluster.classes[index];
        nodesByFabric.try_emplace(nodeClass.fabric, m_cluster.size()).first->second |= nodeClass.nodes;
    }
    for (auto &[fabric, nodes] : nodesByFabric) {
        nodes &= shape.reach->nodes;
        if (!m_placer.place(shape, m_empty, nodes, m_placement))
            std::erase_if(classes,
                          [&, small = fabric](ClassIndex index) { return m_cluster.classes[index].fabric == small; });
    }
    setReach(classes, shape);
}

const Reach &ShapeTable::reachOf(const std::vector<ClassIndex> &classes, const Shape &shape)
{
    const std::vector<NodeIndex> &only = shape.namesAllItsNodes() ? shape.requiredNodes : shape.onlyNodes;
    const auto [entry, isNew] = m_reaches.try_emplace({classes, shape.reservation, only});
    Reach &reach = entry->second;
    if (!isNew)
        return reach;
    reach.nodes = NodeSet(m_cluster.size());
    for (const ClassIndex index : classes)
        reach.nodes |= m_cluster.classes[index].nodes;
    if (shape.reservation)
        reach.nodes &= m_cluster.reservations[*shape.reservation].nodes;
    if (!only.empty()) {
        NodeSet named(m_cluster.size());
        for (const NodeIndex node : only)
            named.insert(node);
        reach.nodes &= named;
    }
    reach.classes = classes;
    std::erase_if(reach.classes,
                  [&](ClassIndex index) { return !reach.nodes.intersects(m_cluster.classes[index].nodes); });
    std::optional<NetworkIndex> last;
    m_cluster.forEachAlike(reach.nodes, [&](NodeIndex first, std::uint32_t) {
        const NetworkIndex network = m_cluster.nodes[first].network;
        reach.spansNetworks = reach.spansNetworks || (last && *last != network);
        last = network;
    });
    return reach;
}

bool ShapeTable::placeOnEmpty(const Shape &shape)
{
    return m_placer.place(shape, m_empty, shape.reach->nodes, m_placement);
}

/// Drops one demand after another until the job fits.
Fate ShapeTable::whyTooLarge(Shape shape, const Request &request)
{
    if (std::exchange(shape.scratchPerCoreMb, 0) > 0 && placeOnEmpty(shape))
        return Fate::TooMuchLocalScratch;
    if (std::exchange(shape.choosesNetwork, false) && placeOnEmpty(shape))
        return Fate::NoSingleFabric;
    shape.memoryPerCoreMib = 0;
    shape.memoryPerNodeMib = 0;
    shape.coresForMemory = 0;
    shape.coresPerTask = std::max(request.coresPerTask, 1);
    shape.leastCoresPerNode = shape.coresPerTask;
    if (placeOnEmpty(shape))
        return Fate::TooMuchMemory;
    shape.gpusPerNode = 0;
    shape.totalGpus = 0;
    return placeOnEmpty(shape) ? Fate::TooManyGpus : Fate::TooManyCores;
}

} // namespace corehour::engine
