#pragma once

#include "models/analysis/queue/queue_figures.h"
#include "models/analysis/text_table.h"

namespace corehour {

struct OptionQueue {
    std::string name;
    const Scenario &scenario;
    const QueueFigures &figures;
};

/// Leaves out the tables that have nothing to say, which have no rows.
std::vector<TextTable> withRows(std::vector<TextTable> tables);

/// Each group's mean wait, and each cause's share of it.
TextTable causeTable(std::string heading, const NamedFigures &groups);
/// A sentence on the largest cause; empty where no job waited.
std::string causeVerdict(const JobGroupFigures &figures);

TextTable monthTable(const OptionQueue &option);

/// Where there are several options, each of these has a section for each.
TextTable nodeTypeCauseTable(std::span<const OptionQueue> options);
TextTable lossTable(std::span<const OptionQueue> options);
TextTable promiseTable(std::span<const OptionQueue> options);
TextTable ownerTable(std::span<const OptionQueue> options);
TextTable allocationTable(std::span<const OptionQueue> options);

/// It may name users, so it is not for a report.
TextTable holderTable(const Scenario &scenario, std::span<const HolderUse> holders, std::size_t mostPerAllocation);

} // namespace corehour
