#pragma once

#include "models/core/table.h"
#include "models/scenario/plan/plan.h"

#include <span>

// What can be said about designs without a simulation.

namespace corehour {

struct LabelledFigure {
    std::string label;
    Cell figure;
};

/// The first column that is added labels the rows, so all must have the same labels.
void addColumn(Table &table, std::string heading, std::span<const LabelledFigure> figures);

/// Nodes, cores, memory, GPUs, FLOPS, power and price. Every scenario gives the same labels.
std::vector<LabelledFigure> totalsFigures(const Scenario &scenario, const Scenario &baseline);

/// A column for each design.
Table totalsTable(std::span<const Design> designs);

/// A row for each node type that has nodes.
Table hardwareTable(const Scenario &scenario);

/// As hardwareTable(), without what a site's files do not hold, and with each type's partitions.
Table nodeCountTable(const Scenario &scenario);

/// A row for each partition, with its size and limits.
Table partitionTable(const Scenario &scenario);

/// What each interconnect is made of, a column for each.
Table fabricSizeTable(const Scenario &scenario);

/// The fields in which the designs differ, with a column for each. An item that only some have takes one row.
/// Users are left out, as the table goes into reports.
Table differenceTable(std::span<const Design> designs);

/// The value at a path that the scenario has.
Cell fieldCell(const Scenario &scenario, std::string_view path);

/// The values that are marked with a source, assumed ones first.
Table sourceTable(const Plan &plan, std::span<const Design> designs);

} // namespace corehour
