#pragma once

#include "models/analysis/replay/queue_figures.h"
#include "models/sections/section.h"

namespace corehour {

// What the comparison's sections and one design's details both say of a queue.

struct OptionQueue {
    std::string name;
    const Scenario &scenario;
    const QueueFigures &figures;
};

/// A word or two, for a heading or a legend.
std::string causeName(WaitCause cause);
/// Follows a length of time: "2 h" "for free GPUs".
std::string causePhrase(WaitCause cause);
/// A sentence on the largest cause; empty where no job waited.
std::string causeVerdict(const JobGroupFigures &figures);

/// As Mar 2026.
std::string monthName(const MonthlyUse &month);
/// The first so many of those that waited longest in all.
NamedFigures accountsOf(const QueueFigures &figures, std::size_t most = std::numeric_limits<std::size_t>::max());

/// Each group's mean wait, and each cause's share of it.
Table causeTable(std::string heading, const NamedFigures &groups);
/// The same as bars. A cause has one colour everywhere.
Chart causeChart(std::string title, const NamedFigures &groups);

Table monthTable(const OptionQueue &option);
/// Use and wait by node type; none where only one month is scored.
std::vector<Chart> monthCharts(const OptionQueue &option);

/// Where there are several options, each of these has a section for each.
Table nodeTypeCauseTable(std::span<const OptionQueue> options);
Table lossTable(std::span<const OptionQueue> options);
Table promiseTable(std::span<const OptionQueue> options);
Table ownerTable(std::span<const OptionQueue> options);
Table allocationTable(std::span<const OptionQueue> options);

/// It may name users, so it is not for a report.
Table holderTable(const Scenario &scenario, std::span<const HolderUse> holders, std::size_t mostPerAllocation);

} // namespace corehour
