#pragma once

#include "models/scenario/plan/scenario.h"

namespace corehour {

/// Unknown as soon as one of its terms is: a sum that skipped them would look complete and be too low.
template <typename T>
void addKnown(std::optional<T> &sum, const std::optional<T> &term)
{
    sum = sum && term ? std::optional<T>(*sum + *term) : std::nullopt;
}

/// None of something is zero even where the figure for one is unknown.
std::optional<double> times(std::optional<double> each, double count);

/// The day whose nodes the replay meets.
Date replayDayOf(const Study &study);

/// In service or not.
std::int64_t nodesOfType(const Scenario &scenario, std::string_view typeId);
/// Only the node groups of one partition, to take the totals of.
Scenario nodesIn(const Scenario &scenario, const Partition &partition);

/// The names of the types that the baseline lacks, and whose memory does not cover their partitions' default.
Names newTypesBelowDefaultMemory(const Scenario &design, const Scenario &baseline);

/// What the node's GPUs add when all are busy.
std::optional<double> gpuWatts(const NodeType &type);

struct Totals {
    std::int64_t nodes = 0;
    std::int64_t cores = 0;
    std::int64_t schedulableCores = 0;
    Mebibytes memoryMib = 0;
    std::int64_t gpus = 0;
    std::int64_t switches = 0;
    double storageTb = 0;
    std::optional<double> cpuPeakTflops = 0.0;
    std::optional<double> gpuPeakTflops = 0.0;
    /// Left out for an option that inherits a figure measured on other hardware.
    std::optional<double> hplTflops;
    /// With every core and GPU busy, before cooling.
    std::optional<double> peakKw;
};

/// Of the nodes in service on replayDayOf(), which by default is the plan's first.
Totals totalsOf(const Scenario &scenario, const Scenario &baseline);

} // namespace corehour
