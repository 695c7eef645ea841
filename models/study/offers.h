#pragma once

#include "models/core/error.h"
#include "models/scenario/plan/scenario.h"
#include "models/study/pool_capacity.h"

namespace corehour {

/// One thing that a search may do on one day: buy packs of a candidate, or switch a group off.
struct Offer {
    /// The baseline's group that it grows, copies or switches off.
    std::string groupId;
    /// When the nodes enter service, or go.
    Date date;
    /// Where the nodes cannot simply join that group, as they come later or serve other partitions: their own, empty.
    std::optional<NodeGroup> newGroup;
    /// Whether it is the group's first offer, in its own partitions.
    bool isFirst = false;
    bool isSwitchOff = false;
    int packSize = 1;
    /// Of its nodes alone, on that day.
    Money packPrice;
};

/// For each candidate and each set of partitions that it may join: as soon as it can come, at the start of each later
/// year, and whenever nodes retire or planned demand begins. Fails if there is no candidate, or one without a price.
/// The capacity leaves out partitions in which nodes would meet the same jobs as in their own.
Result<std::vector<Offer>> offersIn(const Scenario &baseline, const PoolCapacity *capacity = nullptr);

} // namespace corehour
