#pragma once

#include "models/scheduler/queue/pass_context.h"

namespace corehour::engine {

/// Keeps the unused cores of a reservation that leaves the rest of its nodes open. It takes them as they come free from
/// its start on, and starts its own jobs on them.
class ReservedCores
{
public:
    explicit ReservedCores(PassContext context);

    /// To be called before each pass.
    void update();
    /// For nodes to fail or return.
    void releaseAll();

private:
    struct Holder {
        ReservationIndex reservation = 0;
        /// One for each of its nodes, perhaps with no cores.
        std::vector<NodeShare> shares;
        bool holdsAny = false;
    };

    void startOwnJobs(Holder &holder);
    bool placeInUnused(const JobKind &kind, const Holder &holder);
    std::int32_t unusedOn(NodeIndex node, const Holder &holder) const;
    void hold(Holder &holder, bool isWanted);
    void resize(NodeShare &share, std::int32_t cores);
    std::int32_t freeCoresOn(NodeIndex node) const;

    PassContext m_context;
    std::vector<Holder> m_holders;
    NodeSet m_nodes;
    Placement m_placement;
};

} // namespace corehour::engine
