#pragma once

#include "models/analysis/text_table.h"
#include "models/scenario/plan/plan.h"

#include <span>

// What can be said about designs without a simulation.

namespace corehour {

/// With its currency, or "unknown".
std::string moneyText(const std::optional<Money> &money, const Study &study);

struct LabelledFigure {
    std::string label;
    std::string text;
};

/// The first column that is added labels the rows, so all must have the same labels.
void addColumn(TextTable &table, std::string heading, std::span<const LabelledFigure> figures);

/// Nodes, cores, memory, GPUs, FLOPS, power and price. Every scenario gives the same labels.
std::vector<LabelledFigure> totalsFigures(const Scenario &scenario, const Scenario &baseline);

/// A column for each design.
TextTable totalsTable(std::span<const Design> designs);

/// A row for each node type that has nodes.
TextTable hardwareTable(const Scenario &scenario);

/// As hardwareTable(), without what a site's files do not hold, and with each type's partitions.
TextTable nodeCountTable(const Scenario &scenario);

/// A row for each partition, with its size and limits.
TextTable partitionTable(const Scenario &scenario);

/// The values that are marked with a source, assumed ones first.
TextTable sourceTable(const Plan &plan, std::span<const Design> designs);

} // namespace corehour
