#include "models/formats/catalogue/catalogue_edit.h"

#include "models/core/strings.h"
#include "models/formats/catalogue/item_copy.h"
#include "models/formats/catalogue/rated_speed.h"
#include "models/formats/quotes/written_price.h"
#include "models/scenario/plan/plan_edit.h"

#include <cmath>

namespace corehour {
namespace {

constexpr int usualSockets = 2;

bool isPricing(const CatalogueEntry &entry, const SourcedValue &figure)
{
    return memberAt(Scenario::describe(), joinPath(entry.path, figure.path))->type == MemberType::Amount
           || figure.path == "priceDate" || figure.path == "cloudPrice";
}

SourcedValues figuresFor(const CatalogueEntry &entry, const Plan &plan)
{
    SourcedValues figures = figuresOf(*entry.plan, baselineId, entry.path);
    if (!hasPricesFor(entry, plan))
        std::erase_if(figures, [&entry](const SourcedValue &figure) { return isPricing(entry, figure); });
    return figures;
}

bool isLackedPower(const SourcedValue &figure, const NodeType &type)
{
    return (figure.path == "idleWatts" && !type.idleWatts) || (figure.path == "busyWatts" && !type.busyWatts);
}

bool lacksGpuPower(const NodeType &type)
{
    return std::ranges::any_of(type.gpus, [](const Gpu &gpu) { return !gpu.watts; });
}

/// The type's GPUs that are of this model, or whose model is not known.
const Gpu *gpusLike(const Gpu &model, const NodeType &type)
{
    const auto like =
        std::ranges::find_if(type.gpus, [&model](const Gpu &gpu) { return gpu.name.empty() || isOfModel(gpu, model); });
    return like == type.gpus.end() ? nullptr : &*like;
}

SourcedValues cpuFigures(SourcedValues figures, const NodeType &socket, const NodeType &type, int sockets)
{
    std::erase_if(figures, [&](const SourcedValue &figure) {
        return figure.path.ends_with("Watts") && (sockets != usualSockets || !isLackedPower(figure, type));
    });
    for (SourcedValue &figure : figures) {
        if (figure.path == "cpu")
            figure.value = fmt::format("{} × {}", sockets, socket.cpu);
        if (figure.path == "cores")
            figure.value = std::int64_t{sockets} * socket.cores * type.threadsPerCore;
    }
    return figures;
}

/// GPUs that the type has already keep the name by which jobs ask for them.
SourcedValues gpuFigures(SourcedValues figures, const Gpu &model, const NodeType &type, std::optional<int> count)
{
    const Gpu *present = gpusLike(model, type);
    const std::string id =
        present ? present->id
                : makeId(model.name, [&type](const std::string &each) { return findById(type.gpus, each); });
    std::erase_if(figures, [&](const SourcedValue &figure) {
        const std::string_view key = lastPathPart(figure.path);
        return !isWithin(figure.path, joinPath("gpus", model.id)) || key == "count" || (present && key == "name");
    });
    for (SourcedValue &figure : figures)
        figure.path = fmt::format("gpus.{}.{}", id, lastPathPart(figure.path));
    if (count)
        figures.push_back({fmt::format("gpus.{}.count", id), std::int64_t{*count}});
    return figures;
}

SourcedValues lackedFigures(const SourcedValues &figures, const CatalogueEntry &entry, const NodeType &type)
{
    SourcedValues lacked;
    std::ranges::copy_if(figures, std::back_inserter(lacked), [&type](const SourcedValue &figure) {
        return isLackedPower(figure, type) || (!type.price && (figure.path == "price" || figure.path == "priceDate"));
    });
    for (const Gpu &model : entry.nodeType().gpus) {
        if (const Gpu *present = gpusLike(model, type); present && !present->watts) {
            std::ranges::copy_if(gpuFigures(figures, model, type, {}), std::back_inserter(lacked),
                                 [](const SourcedValue &figure) { return figure.path.ends_with(".watts"); });
        }
    }
    for (SourcedValue &figure : lacked) {
        const std::string note =
            userText("That of a like node, {}. {}", entry.name, figure.source.value_or(Source()).note);
        figure.source = Source{Basis::Assumed, std::string(trimmed(note))};
    }
    return lacked;
}

double factorApart(double a, double b)
{
    return std::max(a, b) / std::min(a, b);
}

/// At least 1, and none for an entry that is no match. GPUs set the price of a node that has them.
std::optional<double> distanceOf(const CatalogueEntry &entry, const NodeType &type)
{
    constexpr double looseFactor = 2;
    constexpr double closeFactor = 1.35;
    const NodeType &known = entry.nodeType();
    const double cores = static_cast<double>(type.cores) / type.threadsPerCore;
    if (entry.kind == EntryKind::Cpu) {
        const bool isLike = type.gpus.empty() && cores == usualSockets * known.cores
                            && (type.cpu.empty() || type.cpu.ends_with(known.cpu));
        return isLike && known.busyWatts && !type.busyWatts ? std::optional(looseFactor) : std::nullopt;
    }
    const bool hasItsGpus = std::ranges::all_of(known.gpus, [&type](const Gpu &gpu) { return gpusLike(gpu, type); });
    if (entry.kind == EntryKind::Gpu) {
        const Gpu *present = gpusLike(known.gpus.front(), type);
        return present && !present->watts && !present->name.empty() ? std::optional(looseFactor) : std::nullopt;
    }
    const double inCores = factorApart(cores, static_cast<double>(known.cores) / known.threadsPerCore);
    const double inMemory = factorApart(static_cast<double>(type.memoryMib), static_cast<double>(known.memoryMib));
    const bool isClose = type.gpus.empty() ? inCores <= closeFactor && inMemory <= looseFactor : hasItsGpus;
    return isClose && known.gpuCount() == type.gpuCount() ? std::optional(inCores * std::sqrt(inMemory)) : std::nullopt;
}

} // namespace

bool hasPricesFor(const CatalogueEntry &entry, const Plan &plan)
{
    return isCurrency(entry.currency(), plan.baseline.study.currency);
}

Result<std::string> addFromCatalogue(Plan &plan, std::string_view optionId, const CatalogueEntry &entry)
{
    if (entry.kind == EntryKind::Cpu || entry.kind == EntryKind::Gpu)
        return fail(userText("“{}” is only a part of a node. Choose a node type to put it in.", entry.name));
    Plan changed = plan;
    return addItem(changed, optionId, listKeyOf(entry.kind), entry.name).and_then([&](const std::string &path) {
        return SourcedItem(changed, optionId, path).setAll(figuresFor(entry, plan)).map([&] {
            plan = std::move(changed);
            return path;
        });
    });
}

Status fillFromCatalogue(Plan &plan, std::string_view optionId, std::string_view typeId, const CatalogueEntry &entry,
                         std::optional<int> count)
{
    const Scenario scenario = resolve(plan, optionId).scenario;
    const NodeType *type = findById(scenario.nodeTypes, typeId);
    if (!type)
        return fail(userText("The design has no node type “{}”.", typeId));
    if (listKeyOf(entry.kind) != listKeyOf(EntryKind::Node))
        return fail(userText("“{}” is no node, nor a part of one.", entry.name));

    SourcedValues figures = figuresFor(entry, plan);
    if (entry.kind == EntryKind::Cpu)
        figures = cpuFigures(figures, entry.nodeType(), *type, count.value_or(usualSockets));
    else if (entry.kind == EntryKind::Gpu)
        figures = gpuFigures(figures, entry.nodeType().gpus.front(), *type, count);
    else
        figures = lackedFigures(figures, entry, *type);
    if (figures.empty())
        return fail(userText("“{}” has no price or power that “{}” lacks.", entry.name, nameOf(*type)));
    Plan changed = plan;
    return SourcedItem(changed, optionId, joinPath("nodeTypes", typeId)).setAll(figures).map([&] {
        plan = std::move(changed);
    });
}

bool lacksPriceOrPower(const NodeType &type)
{
    return !type.price || !type.idleWatts || !type.busyWatts || lacksGpuPower(type);
}

std::vector<const CatalogueEntry *> matchesFor(const Catalogue &catalogue, const NodeType &type, const Plan &plan)
{
    std::vector<const CatalogueEntry *> matches;
    for (const CatalogueEntry &entry : catalogue.entries) {
        if (listKeyOf(entry.kind) == listKeyOf(EntryKind::Node) && distanceOf(entry, type)
            && (entry.kind != EntryKind::Node || !lackedFigures(figuresFor(entry, plan), entry, type).empty()))
            matches.push_back(&entry);
    }
    std::ranges::stable_sort(matches, {}, [&type](const CatalogueEntry *entry) { return *distanceOf(*entry, type); });
    return matches;
}

} // namespace corehour
