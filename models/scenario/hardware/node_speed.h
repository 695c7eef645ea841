#pragma once

#include "models/scenario/hardware/hardware.h"

#include <algorithm>

namespace corehour {

/// Null if there is none, as for the jobs of no class, whose id is empty.
inline const Benchmark *benchmarkFor(const NodeType &type, std::string_view jobClassId)
{
    const auto benchmark = std::ranges::find(type.benchmarks, jobClassId, &Benchmark::jobClass);
    return benchmark == type.benchmarks.end() || jobClassId.empty() ? nullptr : &*benchmark;
}

/// Of one core, or of one GPU for jobs that use them.
inline double speedFor(const NodeType &type, std::string_view jobClassId)
{
    const Benchmark *benchmark = benchmarkFor(type, jobClassId);
    return benchmark ? benchmark->speed : type.speed;
}

} // namespace corehour
