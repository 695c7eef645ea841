#pragma once

#include "models/workload/job.h"

// What a job asks for on all its nodes together, if it takes the fewest that it may.

namespace corehour {

inline std::int64_t totalGpus(const Request &request)
{
    return std::int64_t{request.gpus} * (request.gpuBasis == GpuBasis::PerNode ? request.minNodes : 1);
}

/// Zero for a job that names no amount.
inline Mebibytes totalMemoryMib(const Request &request)
{
    if (request.memoryBasis == MemoryBasis::Default)
        return 0;
    if (request.memoryBasis == MemoryBasis::PerCore)
        return request.memoryMib * request.cores;
    return request.memoryMib * (request.memoryBasis == MemoryBasis::PerNode ? request.minNodes : 1);
}

} // namespace corehour
