#pragma once

#include "models/scheduler/placement/shape.h"
#include "models/scheduler/policies/timeline.h"

namespace corehour::engine {

/// The slots of one backfill pass, with a timeline for each region. A job of an enclave thus never reads those of the
/// other enclaves, and their domain's timeline is told of them only when it is read.
class SlotBook
{
public:
    explicit SlotBook(const Cluster &cluster);

    void clear();
    void add(const Shape &shape, const Placement &placement, Seconds start, Seconds end);
    std::uint32_t countIn(RegionIndex domain) const { return m_regions[domain].slotCount; }
    /// With all the slots on the region's nodes.
    Timeline &timelineOf(RegionIndex region);

private:
    struct Slot {
        NodeShare share;
        Seconds start = 0;
        Seconds end = 0;
    };

    struct RegionSlots {
        std::unique_ptr<Timeline> timeline;
        /// Those of other regions' jobs that the timeline lacks as yet.
        std::vector<Slot> unread;
        /// Kept for a domain only.
        std::uint32_t slotCount = 0;
        bool isUsed = false;
    };

    RegionSlots &use(RegionIndex region);

    const Cluster &m_cluster;
    std::vector<RegionSlots> m_regions;
    std::vector<RegionSlots *> m_used;
};

} // namespace corehour::engine
