#pragma once

#include "models/scheduler/cluster/cluster.h"

#include <memory>

namespace corehour::engine {

/// Which whole nodes of a region are promised during each interval. Periods include both of their ends.
class Timeline
{
public:
    /// In the quickest form that holds the region.
    static std::unique_ptr<Timeline> of(const Cluster &cluster, RegionIndex region);

    virtual ~Timeline() = default;

    virtual void clear() = 0;
    virtual void promise(std::span<const NodeShare> placement, Seconds start, Seconds end) = 0;
    std::uint32_t slotCount() const { return m_slotCount; }
    /// Of the slots after the first `count`; never if there are none.
    Seconds earliestStartAfter(std::uint32_t count) const;
    virtual bool isPromised(const Placement &placement, Seconds from, Seconds until) = 0;

    /// Takes out the nodes that are promised at any time from `from` to `until`.
    /// A series of calls in which neither time goes back reads each interval only twice.
    virtual void erasePromised(NodeSet &nodes, Seconds from, Seconds until) = 0;
    /// Follows erasePromised(), which left `unpromised` of `reach`. Moves its period on to each time at which a slot
    /// in reach ends, and returns the first that leaves other nodes, or is no earlier than `limit`.
    virtual Seconds nextChange(const NodeSet &reach, const NodeSet &unpromised, Seconds length, Seconds limit) = 0;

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
