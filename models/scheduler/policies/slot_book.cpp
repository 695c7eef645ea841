#include "models/scheduler/policies/slot_book.h"

namespace corehour::engine {

SlotBook::SlotBook(const Cluster &cluster)
    : m_cluster(cluster)
{
    for (RegionIndex region = 0; region < cluster.regions.size(); ++region)
        m_regions.push_back({Timeline::of(cluster, region)});
}

void SlotBook::clear()
{
    for (RegionSlots *slots : m_used) {
        slots->timeline->clear();
        slots->unread.clear();
        slots->slotCount = 0;
        slots->isUsed = false;
    }
    m_used.clear();
}

void SlotBook::add(const Shape &shape, const Placement &placement, Seconds start, Seconds end)
{
    ++use(shape.domain).slotCount;
    use(shape.region).timeline->promise(placement, start, end);
    for (const NodeShare &share : placement) {
        for (const RegionIndex region : m_cluster.classes[m_cluster.classOf(share)].regions) {
            if (region != shape.region)
                use(region).unread.push_back({share, start, end});
        }
    }
}

Timeline &SlotBook::timelineOf(RegionIndex region)
{
    RegionSlots &slots = m_regions[region];
    for (const Slot &slot : slots.unread)
        slots.timeline->promise({&slot.share, 1}, slot.start, slot.end);
    slots.unread.clear();
    return *slots.timeline;
}

SlotBook::RegionSlots &SlotBook::use(RegionIndex region)
{
    RegionSlots &slots = m_regions[region];
    if (!std::exchange(slots.isUsed, true))
        m_used.push_back(&slots);
    return slots;
}

} // namespace corehour::engine
