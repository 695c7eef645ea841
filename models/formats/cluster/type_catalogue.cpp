#include "models/formats/cluster/type_catalogue.h"

#include "models/core/language.h"
#include "models/core/quantity_text.h"
#include "models/core/user_text.h"

#include <utility>

namespace corehour::cluster {
namespace {

NodeShape shapeOfType(const NodeType &type)
{
    return shapeOf(factsOf(type));
}

/// As "40 cores, 187 GiB, 2 × v100". Slurm's default of 1 MiB says that memory was not given.
std::string nameFor(const NodeShape &shape, bool isExact = false)
{
    std::string name = shape.threadsPerCore > 1 ? userPlural("{} thread", "{} threads", shape.cores)
                                                : userPlural("{} core", "{} cores", shape.cores);
    if (shape.memoryMib > 1) {
        const Mebibytes rounded = (shape.memoryMib + gibibyte / 2) / gibibyte * gibibyte;
        name += ", " + formatMemory(isExact || shape.memoryMib < gibibyte ? shape.memoryMib : rounded);
    }
    for (const auto &[model, count] : shape.gpus)
        name += fmt::format(", {} × {}", count, model.empty() ? userText("GPU") : model);
    return name;
}

std::string englishNameFor(const NodeShape &shape)
{
    const PlainEnglish english;
    return nameFor(shape);
}

/// As an import left it, in the window's language or on the command line.
bool isNamedAfterShape(const NodeType &type)
{
    return type.name == nameFor(shapeOfType(type)) || type.name == englishNameFor(shapeOfType(type));
}

void reshape(NodeType &type, const NodeShape &shape)
{
    type.cores = shape.cores;
    type.threadsPerCore = shape.threadsPerCore;
    type.reservedCores = shape.reservedCores;
    type.memoryMib = shape.memoryMib;
    type.reservedMemoryMib = shape.reservedMemoryMib;
    const std::vector<Gpu> before = std::exchange(type.gpus, {});
    IdPool ids(before);
    for (const auto &[model, count] : shape.gpus) {
        const bool isRenamed = before.size() == 1 && shape.gpus.size() == 1;
        const auto former = isRenamed ? before.begin() : std::ranges::find(before, model, &Gpu::name);
        Gpu &gpu =
            type.gpus.emplace_back(former != before.end() ? *former : Gpu{ids.make(model.empty() ? "gpu" : model)});
        gpu.name = model;
        gpu.count = count;
    }
}

} // namespace

NodeShape shapeOf(const NodeFacts &facts)
{
    return {*facts.cores,     *facts.threadsPerCore,    *facts.reservedCores,
            *facts.memoryMib, *facts.reservedMemoryMib, *facts.gpus};
}

NodeFacts factsOf(const NodeType &type)
{
    GpuCounts gpus;
    for (const Gpu &gpu : type.gpus)
        gpus[gpu.name] += gpu.count;
    return {type.cores, type.threadsPerCore, type.reservedCores, type.memoryMib, type.reservedMemoryMib, gpus};
}

TypeCatalogue::TypeCatalogue(std::vector<NodeType> baseline, std::set<NodeShape> importedShapes)
    : m_types(std::move(baseline))
    , m_importedShapes(std::move(importedShapes))
    , m_ids(m_types)
{
    for (std::size_t index = 0; index < m_types.size(); ++index) {
        m_names.insert(m_types[index].name);
        m_byId.emplace(m_types[index].id, index);
        m_byShape.emplace(shapeOfType(m_types[index]), index);
    }
}

std::string TypeCatalogue::idFor(const NodeShape &shape, const std::string &formerId)
{
    if (const auto former = m_byId.find(formerId); former != m_byId.end()) {
        NodeType &type = m_types[former->second];
        if (canBecome(type, shape)) {
            if (isNamedAfterShape(type)) {
                m_names.erase(type.name);
                type.name = freeName(shape);
            }
            reshape(type, shape);
            m_byShape.emplace(shape, former->second);
        }
        if (shapeOfType(type) == shape)
            return type.id;
    }
    const auto [place, isNew] = m_byShape.try_emplace(shape, m_types.size());
    if (isNew)
        reshape(m_types.emplace_back(NodeType{.id = m_ids.make(englishNameFor(shape)), .name = freeName(shape)}),
                shape);
    return m_types[place->second].id;
}

/// Sites adjust RealMemory, reserved cores and the names of GPUs; the hardware and its price stay the same.
bool TypeCatalogue::canBecome(const NodeType &type, const NodeShape &shape) const
{
    constexpr Mebibytes tenth = 10;
    const bool hasSameCores = type.cores / type.threadsPerCore == shape.cores / shape.threadsPerCore;
    const bool hasSameMemory =
        type.memoryMib == 1 || std::abs(type.memoryMib - shape.memoryMib) <= type.memoryMib / tenth;
    return hasSameCores && hasSameMemory && type.gpuCount() == totalOf(shape.gpus)
           && !m_importedShapes.contains(shapeOfType(type));
}

std::string TypeCatalogue::freeName(const NodeShape &shape)
{
    std::string name = nameFor(shape);
    for (int number = 1; !m_names.insert(name).second; ++number)
        name = nameFor(shape, true) + (number == 1 ? "" : fmt::format(" ({})", number));
    return name;
}

std::vector<NodeType> TypeCatalogue::finish(const std::vector<NodeGroup> &formerGroups,
                                            const std::vector<NodeGroup> &groups) &&
{
    std::unordered_set<std::string> gone;
    for (const NodeGroup &group : formerGroups)
        gone.insert(group.type);
    for (const NodeGroup &group : groups)
        gone.erase(group.type);
    std::erase_if(m_types, [&gone](const NodeType &type) {
        return gone.contains(type.id) && !type.price && !type.idleWatts && !type.busyWatts;
    });
    return std::move(m_types);
}

} // namespace corehour::cluster
