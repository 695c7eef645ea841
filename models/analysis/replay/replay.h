#pragma once

#include "models/analysis/replay/period.h"
#include "models/scenario/hardware/node_layout.h"

#include <memory>

namespace corehour {

/// A replay whose parts are kept elsewhere.
struct ReplayView {
    const Scenario &scenario;
    const NodeLayout &layout;
    const Workload &workload;
    const Schedule &schedule;
    Period period;

    /// An index into the scenario's node types, for each group.
    std::vector<std::size_t> typeIndexOfGroups() const;
    /// A schedule may have come from a file, so its indices are not taken on trust.
    bool isConsistent() const;
};

/// One design's schedule, with all that is needed to read it job by job.
struct Replay {
    Scenario scenario;
    NodeLayout layout;
    std::shared_ptr<const Workload> workload;
    std::shared_ptr<const Schedule> schedule;
    Period period;

    ReplayView view() const { return {scenario, layout, *workload, *schedule, period}; }
};

} // namespace corehour
