#pragma once

#include "models/scheduler/placement/shape.h"
#include "models/workload/job.h"

namespace corehour::engine {

/// The amounts of a request under a partition's rules. Which nodes can serve it is not yet filled in.
Shape sizeShape(const Request &request, const Partition &partition, const Scheduling &scheduling);

/// The same total of cores, memory and GPUs, on however many nodes hold them.
Request withFreeNodeCount(Request request);

} // namespace corehour::engine
