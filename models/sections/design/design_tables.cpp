#include "models/sections/design/design_tables.h"

#include "models/core/field_text.h"
#include "models/core/strings.h"
#include "models/scenario/finance/purchases.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/plan/change_text.h"
#include "models/scenario/plan/provenance.h"
#include "models/sections/words/wording.h"

namespace corehour {
namespace {

/// A line for each part of the design, as "Node types: Idle power, Busy power". Items are named unless all are marked.
std::string markedFields(const Source &source, std::span<const Design> designs)
{
    Names lines;
    for (const Member &part : Scenario::describe()) {
        Names fields;
        Names items;
        for (const std::string &path : source.paths) {
            const auto holder = std::ranges::find_if(designs, [&](const Design &design) {
                return isWithin(path, part.key) && locate(design.scenario, path);
            });
            if (holder == designs.end())
                continue;
            const RecordView scenario = holder->scenario;
            addOnce(fields, locate(scenario, path)->member->label.text());
            if (part.type == MemberType::List)
                addOnce(items, scenario.itemName(part, *scenario.findItem(part, split(path, '.')[1])));
        }
        const RecordView baseline = designs.front().scenario;
        bool coversAll = true;
        for (std::size_t index = 0; !items.empty() && index < baseline.itemCount(part); ++index)
            coversAll &= std::ranges::count(items, baseline.itemName(part, index)) > 0;
        if (!fields.empty())
            lines.push_back(coversAll
                                ? userText("{}: {}", part.label.text(), joined(fields))
                                : userText("{}: {} ({})", part.label.text(), joined(fields), joined(items, "; ")));
    }
    return joined(lines, "\n");
}

void dropBlankWordColumns(Table &table)
{
    for (auto column = static_cast<std::ptrdiff_t>(table.wordColumns) - 1; column > 0; --column) {
        if (!std::ranges::all_of(table.rows,
                                 [column](const Table::Row &row) { return row.cells[column].text.empty(); }))
            continue;
        --table.wordColumns;
        table.headings.erase(table.headings.begin() + column);
        for (Table::Row &row : table.rows)
            row.cells.erase(row.cells.begin() + column);
    }
}

} // namespace

Cell fieldCell(const Scenario &scenario, std::string_view path)
{
    const Location at = *locate(scenario, path);
    return asField(*at.member, at.member->holdsValue() ? at.value() : Value(), displayField(scenario, at));
}

void addColumn(Table &table, std::string heading, std::span<const LabelledFigure> figures)
{
    table.headings.push_back(std::move(heading));
    for (std::size_t row = 0; row < figures.size(); ++row) {
        if (row == table.rows.size())
            table.add({figures[row].label});
        table.rows[row].cells.push_back(figures[row].figure);
    }
}

std::vector<LabelledFigure> totalsFigures(const Scenario &scenario, const Scenario &baseline)
{
    const Totals totals = totalsOf(scenario, baseline);
    return {
        {userText("Nodes"), asCount(totals.nodes)},
        {userText("Cores"), asCount(totals.cores)},
        {userText("Memory"), asMemory(totals.memoryMib)},
        {userText("GPUs"), asCount(totals.gpus)},
        {userText("CPU peak"), asMeasure(totals.cpuPeakTflops, "TFLOPS")},
        {userText("GPU peak"), asMeasure(totals.gpuPeakTflops, "TFLOPS")},
        {userText("Measured HPL"), totals.hplTflops ? asMeasure(totals.hplTflops, "TFLOPS") : userText("not measured")},
        {userText("Peak power"), asMeasure(totals.peakKw, "kW")},
        {userText("All hardware"), asMoney(hardwarePrice(scenario), scenario.study)},
        {userText("To buy"), asMoney(totalOf(purchasesOf(scenario, baseline)), scenario.study)},
    };
}

Table totalsTable(std::span<const Design> designs)
{
    Table table{.headings = {""}};
    for (const Design &design : designs)
        addColumn(table, design.name, totalsFigures(design.scenario, designs.front().scenario));
    return table;
}

Table hardwareTable(const Scenario &scenario)
{
    const bool hasGpus = std::ranges::any_of(scenario.nodeTypes, [&scenario](const NodeType &type) {
        return !type.gpus.empty() && nodesOfType(scenario, type.id) > 0;
    });
    Table table{.headings = {userText("Node type"), userText("CPU"), userText("GPUs"), userText("Nodes"),
                             userText("Cores"), userText("Memory"), userText("Idle"),
                             hasGpus ? userText("Busy, GPUs idle") : userText("Busy"), userText("Price")},
                .wordColumns = 3};
    for (const NodeType &type : scenario.nodeTypes) {
        const std::string path = "nodeTypes." + type.id;
        if (const std::int64_t nodes = nodesOfType(scenario, type.id); nodes > 0) {
            table.add({nameOf(type), type.cpu, fieldCell(scenario, path + ".gpus"), asCount(nodes), asCount(type.cores),
                       asMemory(type.memoryMib), fieldCell(scenario, path + ".idleWatts"),
                       fieldCell(scenario, path + ".busyWatts"), asMoney(type.price, scenario.study)});
        }
    }
    dropBlankWordColumns(table);
    return table;
}

Table nodeCountTable(const Scenario &scenario)
{
    Table table{.headings = {userText("Node type"), userText("Partitions"), userText("Nodes"), userText("Cores"),
                             userText("GPUs")},
                .wordColumns = 2};
    std::vector<Partition> hiddenLast = scenario.partitions;
    std::ranges::stable_sort(hiddenLast, {}, &Partition::isHidden);
    std::vector<NodeType> types = scenario.nodeTypes;
    std::ranges::stable_sort(
        types, {}, [](const NodeType &type) { return std::tuple(type.gpuCount() > 0, type.cores, type.memoryMib); });
    for (const NodeType &type : types) {
        Names partitions;
        for (const Partition &partition : hiddenLast) {
            if (nodesOfType(nodesIn(scenario, partition), type.id) > 0)
                partitions.push_back(nameOf(partition));
        }
        const std::int64_t nodes = nodesOfType(scenario, type.id);
        table.add({nameOf(type), joined(partitions), asCount(nodes), asCount(nodes * type.cores),
                   asCount(nodes * type.gpuCount())});
    }
    return table;
}

Table partitionTable(const Scenario &scenario)
{
    Table table{.headings = {userText("Partition"), userText("Nodes"), userText("Cores for jobs"), userText("GPUs"),
                             userText("Longest job"), userText("Most nodes per job")}};
    for (const Partition &partition : scenario.partitions) {
        const Scenario members = nodesIn(scenario, partition);
        const Totals totals = totalsOf(members, members);
        const std::string path = "partitions." + partition.id;
        table.add({partition.isDefault ? userText("{} (default)", nameOf(partition)) : nameOf(partition),
                   asCount(totals.nodes), asCount(totals.schedulableCores), asCount(totals.gpus),
                   fieldCell(scenario, path + ".maxTime"), fieldCell(scenario, path + ".maxNodes")});
    }
    return table;
}

Table sourceTable(const Plan &plan, std::span<const Design> designs)
{
    Table table{.headings = {userText("Basis"), userText("Values"), userText("Source or reason")}, .wordColumns = 3};
    for (const Basis basis : {Basis::Assumed, Basis::Inferred, Basis::Quoted, Basis::Measured}) {
        for (const Source &source : plan.sources) {
            if (const std::string fields = source.basis == basis ? markedFields(source, designs) : ""; !fields.empty())
                table.add({basisName(basis), fields, source.note});
        }
    }
    return table;
}

} // namespace corehour
