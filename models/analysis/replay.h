#pragma once

#include "models/analysis/period.h"
#include "models/scenario/node_layout.h"

#include <memory>

namespace corehour {

/// One design's schedule, with all that is needed to read it job by job.
struct Replay {
    Scenario scenario;
    NodeLayout layout;
    std::shared_ptr<const Workload> workload;
    std::shared_ptr<const Schedule> schedule;
    Period period;

    const NodeType &typeOfGroup(std::size_t group) const
    {
        return *findById(scenario.nodeTypes, scenario.groups[group].type);
    }
};

} // namespace corehour
