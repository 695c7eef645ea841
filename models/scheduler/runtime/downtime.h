#pragma once

#include "models/scheduler/cluster/replay_clock.h"
#include "models/scheduler/runtime/machine.h"

namespace corehour::engine {

/// Takes nodes out of service for the inferred stops. A planned stop is a reservation, which every pass sees coming.
/// Any other takes its nodes as their jobs end.
class Downtime
{
public:
    /// Adds the reservations to the cluster. For the shift, see Circumstances::downtimeShift.
    Downtime(const Inferred &inferred, Cluster &cluster, const ReplayClock &clock, std::optional<Seconds> shift);

    Seconds next() const { return m_next; }
    /// To be called before each pass. Returns whether a stop has ended.
    bool update(Machine &machine) { return (machine.now() >= m_next || m_isShort) && adjust(machine); }
    /// For nodes to fail or return.
    void releaseAll(Machine &machine);

private:
    struct Closure {
        TimeSpan span;
        ClassIndex nodeClass = 0;
        std::int64_t nodes = 0;
    };

    /// What is kept from the jobs in one class.
    struct Taken {
        std::int64_t downCount = 0;
        std::vector<NodeShare> down;
        /// What is free on the nodes that are to go down next.
        std::vector<NodeShare> closing;
    };

    void add(const Stop &stop, TimeSpan span, Cluster &cluster);
    bool adjust(Machine &machine);
    static void release(Taken &taken, std::int64_t wanted, Machine &machine);
    static void resize(Taken &taken, const NodeClass &nodeClass, std::int64_t wanted, Machine &machine);
    static void close(Taken &taken, const NodeClass &nodeClass, std::int64_t count, Machine &machine);

    /// The latest first.
    std::vector<Closure> m_coming;
    std::vector<Closure> m_inForce;
    std::vector<Taken> m_taken;
    Seconds m_next = never;
    bool m_isShort = false;
};

} // namespace corehour::engine
