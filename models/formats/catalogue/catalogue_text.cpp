#include "models/formats/catalogue/catalogue_text.h"

#include "models/core/cells.h"
#include "models/core/field_text.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/formats/catalogue/item_copy.h"
#include "models/scenario/plan/provenance.h"

namespace corehour {
namespace {

std::string summaryOfGpu(const Gpu &gpu)
{
    Names parts;
    if (gpu.fp64Tflops)
        parts.push_back(userText("{} TFLOPS", formatExact(*gpu.fp64Tflops)));
    if (gpu.watts)
        parts.push_back(userText("{} W", formatExact(*gpu.watts)));
    return joined(parts);
}

std::string summaryOfNode(const NodeType &type)
{
    Names parts{userPlural("{} core", "{} cores", type.cores), formatMemory(type.memoryMib)};
    for (const Gpu &gpu : type.gpus)
        parts.push_back(userText("{} × {} GPU", gpu.count, gpu.name));
    return joined(parts);
}

std::string summaryOf(const CatalogueEntry &entry)
{
    const Scenario &items = entry.plan->baseline;
    switch (entry.kind) {
    case EntryKind::Node:
        return summaryOfNode(entry.nodeType());
    case EntryKind::Cpu:
        return userPlural("{} core, {} GHz", "{} cores, {} GHz", entry.nodeType().cores,
                          formatExact(*entry.nodeType().ghz));
    case EntryKind::Gpu:
        return summaryOfGpu(entry.nodeType().gpus.front());
    case EntryKind::Interconnect: {
        const Fabric &fabric = *findById(items.fabrics, lastPathPart(entry.path));
        return userText("switch of {} × {} Gb/s", fabric.switchPorts, formatExact(fabric.gbps()));
    }
    case EntryKind::Storage:
        break;
    }
    const Location kind = *locate(items, joinPath(entry.path, "kind"));
    return displayValue(*kind.member, kind.value());
}

/// The price, its date and its basis.
Cells priceCells(const CatalogueEntry &entry)
{
    const Scenario &items = entry.plan->baseline;
    for (const std::string_view key : {"price", "switchPrice", "rentPerTbYear", "pricePerTb"}) {
        const std::string path = joinPath(entry.path, key);
        const auto price = locate(items, path);
        if (!price || isEmpty(price->value()))
            continue;
        Cell amount = asMoney(std::get<Money>(price->value()), entry.currency());
        if (entry.kind == EntryKind::Storage)
            amount =
                amount.qualified(key == "pricePerTb" ? userText("{} a TB", amount) : userText("{} a TB-year", amount));
        const Location date = *locate(items, joinPath(entry.path, "priceDate"));
        const Source *source = sourceOf(*entry.plan, baselineId, path);
        return {amount, asField(*date.member, date.value(), displayValue(*date.member, date.value())),
                source ? basisName(source->basis) : ""};
    }
    return {"", "", ""};
}

std::string searchable(std::string_view text)
{
    std::string plain = lowerCased(text);
    std::ranges::replace(plain, ',', ' ');
    return plain;
}

} // namespace

std::string kindName(EntryKind kind)
{
    switch (kind) {
    case EntryKind::Node:
        return userText("node");
    case EntryKind::Cpu:
        return userText("CPU");
    case EntryKind::Gpu:
        return userText("GPU");
    case EntryKind::Interconnect:
        return userText("interconnect");
    case EntryKind::Storage:
        break;
    }
    return userText("storage");
}

std::vector<const CatalogueEntry *> searchCatalogue(const Catalogue &catalogue, std::string_view words)
{
    const Names wanted = splitList(searchable(words), ' ');
    std::vector<const CatalogueEntry *> found;
    for (const CatalogueEntry &entry : catalogue.entries) {
        const std::string text = searchable(joined(Names{kindName(entry.kind), entry.id, entry.name, summaryOf(entry),
                                                         entry.kind == EntryKind::Node ? entry.nodeType().cpu : ""}));
        if (std::ranges::all_of(wanted,
                                [&text](const std::string &word) { return text.find(word) != std::string::npos; }))
            found.push_back(&entry);
    }
    return found;
}

Table catalogueTable(std::span<const CatalogueEntry *const> entries)
{
    Table table{.headings = {userText("Name"), userText("Kind"), userText("Has"), userText("Price"), userText("As of"),
                             userText("Basis")},
                .wordColumns = 3};
    for (const CatalogueEntry *entry : entries) {
        const std::string kind = kindName(entry->kind);
        Cells cells{entry->name, entry->file.empty() ? kind : userText("my {}", kind), summaryOf(*entry)};
        std::ranges::copy(priceCells(*entry), std::back_inserter(cells));
        table.add(std::move(cells));
    }
    return table;
}

Table entryTable(const CatalogueEntry &entry)
{
    Table table{.headings = {userText("Field"), userText("Value"), userText("Basis"), userText("Source")},
                .wordColumns = 4};
    for (const SourcedValue &figure : figuresOf(*entry.plan, baselineId, entry.path)) {
        if (entry.kind == EntryKind::Gpu && !figure.source)
            continue;
        const Member &member = *memberAt(Scenario::describe(), joinPath(entry.path, figure.path));
        const std::string value = displayValue(member, figure.value);
        table.add({member.label.text(),
                   member.type == MemberType::Amount ? withCurrency(value, entry.currency()) : value,
                   figure.source ? basisName(figure.source->basis) : userText("entered"),
                   figure.source ? figure.source->note : ""});
    }
    return table;
}

} // namespace corehour
