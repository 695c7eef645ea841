#pragma once

#include "models/scheduler/accounting/quotas.h"
#include "models/scheduler/placement/shape.h"

namespace corehour::engine {

/// All that the scheduler knows of a job in one partition, besides its age. Jobs of one kind are interchangeable.
struct JobKind {
    /// Dense, for tables by kind.
    std::uint32_t index = 0;
    /// Dense, and the same for kinds that the passes tell apart only by their memory and time limit.
    std::uint32_t family = 0;
    AssociationIndex association = 0;
    const Shape *shape = nullptr;
    Seconds timeLimit = 0;
    const Partition *partition = nullptr;
    /// Null for a job without one.
    const Qos *qos = nullptr;
    const Quota *quota = nullptr;
    /// With the partition's own limits on time and nodes.
    const JobLimit *perJob = nullptr;
    /// The storage tier on which it needs room.
    Maybe<std::int64_t> tier;

    double usageFactor() const { return qos ? qos->usageFactor : 1; }
    /// Whether its limits leave room for it now, nodes apart.
    bool hasRoomInQuota() const { return quota->isEmpty() || quota->hasRoomFor(shape->nominal, timeLimit); }

    /// Whether its limits allow it these resources now.
    bool isWithinLimits(const Placement &placement) const
    {
        return allows(*perJob, totalOf(placement)) && quota->allows(placement, timeLimit);
    }
};

} // namespace corehour::engine
