#pragma once

#include "models/scheduler/cluster/cluster.h"

#include <memory>

namespace corehour::engine {

/// When each whole node of a region is promised. It holds the gaps between the slots, which are few in a full plan.
class Timeline
{
public:
    /// In the quickest form that holds the region.
    static std::unique_ptr<Timeline> of(const Cluster &cluster, RegionIndex region);

    virtual ~Timeline() = default;

    virtual void clear() = 0;
    /// The nodes must be unpromised from `start` to just before `end`.
    virtual void promise(std::span<const NodeShare> placement, Seconds start, Seconds end) = 0;
    std::uint32_t slotCount() const { return m_slotCount; }
    /// Of the slots after the first `count`; never if there are none.
    Seconds earliestStartAfter(std::uint32_t count) const;

    /// Takes out the nodes that are promised at any time from `from` until `length` later.
    /// A series of calls for one length, in which the time never goes back, reads the plan only once.
    virtual void erasePromised(NodeSet &nodes, Seconds from, Seconds length) = 0;
    /// Follows erasePromised(). Of the later times at which a slot in reach ends, returns the first that may leave
    /// other nodes of the reach, or is no earlier than `limit`.
    virtual Seconds nextChange(const NodeSet &reach, Seconds limit) = 0;

protected:
    void forgetSlots();
    void noteSlot(Seconds start);

private:
    struct Start {
        std::uint32_t slot = 0;
        Seconds time = 0;
    };

    std::uint32_t m_slotCount = 0;
    /// Of each slot that starts before all later ones.
    std::vector<Start> m_earliestStarts;
};

} // namespace corehour::engine
