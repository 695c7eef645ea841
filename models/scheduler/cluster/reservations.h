#pragma once

#include "models/scheduler/cluster/containers.h"

#include <optional>

namespace corehour::engine {

using ReservationIndex = std::uint32_t;

struct ReservedNodes {
    Seconds start = 0;
    Seconds end = 0;
    NodeSet nodes;
    /// Set where other jobs may use the rest of each node. See ReservedCores.
    std::optional<std::int32_t> coresPerNode;
};

/// The reservations in the order in which they were added, with a calendar so that those of other times cost nothing.
class Reservations
{
public:
    void add(ReservedNodes reserved);

    auto begin() const { return m_all.begin(); }
    auto end() const { return m_all.end(); }
    bool empty() const { return m_all.empty(); }
    std::size_t size() const { return m_all.size(); }
    const ReservedNodes &operator[](std::size_t index) const { return m_all[index]; }

    /// The first start or end after this time; never if there is none.
    Seconds nextEdge(Seconds after) const;
    /// Takes out the nodes that a reservation other than `own` holds at some time from `from` until `until`.
    /// Returns whether there were any.
    bool eraseFrom(NodeSet &set, Seconds from, Seconds until, std::optional<ReservationIndex> own) const;

    /// Calls `visit(index)` for each that ends after `from` and starts before `until`, which `visit` may lower.
    template <typename Visit>
    void forEachDuring(Seconds from, const Seconds &until, Visit visit) const
    {
        if (empty())
            return;
        const auto visitAll = [&](const std::vector<ReservationIndex> &indices) {
            for (const ReservationIndex index : indices) {
                if (m_all[index].end > from && m_all[index].start < until)
                    visit(index);
            }
        };
        std::size_t period = periodAt(from);
        visitAll(m_periods[period].continuing);
        for (; period < m_periods.size() && m_periods[period].from < until; ++period)
            visitAll(m_periods[period].starting);
    }

private:
    /// From one start or end to the next.
    struct Period {
        Seconds from = std::numeric_limits<Seconds>::min();
        std::vector<ReservationIndex> continuing;
        std::vector<ReservationIndex> starting;
    };

    std::size_t periodAt(Seconds time) const;
    void splitAt(Seconds time);

    std::vector<ReservedNodes> m_all;
    std::vector<Period> m_periods{Period()};
};

} // namespace corehour::engine
