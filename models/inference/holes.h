#pragma once

#include "models/inference/record.h"

namespace corehour::inference {

/// The room that a job let go by after it was ready. Each figure counts back from its start, in seconds.
struct Holes {
    /// For how long it had fitted without a break, beside other jobs or not.
    std::int32_t fittedFor = 0;
    /// The same on idle nodes, or with no job in its way that lacked room. A scheduler may keep part of a node free for
    /// a job that it plans there, so other room proves little.
    std::int32_t surelyFittedFor = 0;
    /// To the end of the last time in which idle nodes could have taken it for its whole limit.
    Maybe<std::int32_t> sinceLongHole;
    /// It fitted for long while every waiting job did, so no plan of the scheduler's can have kept it out.
    bool wasUnhindered = false;
};

/// So many nodes of a group were idle from this time on, besides those that were absent.
struct IdleStep {
    Seconds time = 0;
    std::int64_t nodes = 0;
};

struct RoomSeen {
    /// By job.
    std::vector<Holes> holes;
    /// By group.
    std::vector<std::vector<IdleStep>> idle;
};

/// Rebuilds what was free on each node at each moment, and holds the waiting jobs against it.
Result<RoomSeen> watchRoom(const Record &record, std::span<const Absence> absences, const Progress &progress);

} // namespace corehour::inference
