#pragma once

#include "models/scenario/plan/scenario.h"

namespace corehour {

struct NodeCapacity {
    std::int64_t nodes = 0;
    /// Those that jobs can have.
    std::int64_t cores = 0;
    std::int64_t gpus = 0;

    bool operator==(const NodeCapacity &) const = default;
};

/// What is in service on the first day of one year.
struct CapacityYear {
    NodeCapacity all;
    NodeCapacity underWarranty;
    /// What would be left if nothing were bought.
    NodeCapacity owned;
};

/// Something that happens to some nodes within the horizon.
struct NodeEvent {
    enum class Kind { WarrantyEnds, Retire, Bought, Arrive };

    Date date;
    Kind kind = Kind::Bought;
    std::string groupId;
    NodeCapacity size;
};

struct CapacityPlan {
    std::vector<CapacityYear> years;
    /// By date.
    std::vector<NodeEvent> events;
};

CapacityPlan capacityPlanOf(const Scenario &scenario, const Scenario &baseline);

} // namespace corehour
