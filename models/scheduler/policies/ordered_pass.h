#pragma once

#include "models/scheduler/policies/preemptor.h"
#include "models/scheduler/queue/pass_context.h"

namespace corehour::engine {

/// Starts jobs in the order of the queue. One that lacks resources keeps later jobs off the nodes that it waits for.
/// This is FCFS, and Slurm's main scheduler.
class OrderedPass
{
public:
    /// With a preemptor, as in Slurm, a job may evict others and waits for all of its partition, not only its reach.
    explicit OrderedPass(PassContext context, Preemptor *preemptor = nullptr);

    /// Without a depth, examines the whole queue. Returns whether a job started in a partition other than its first.
    bool run(std::optional<std::int64_t> depth = {});

private:
    /// Returns whether the job started.
    bool examine(const JobQueue::Entry &entry);
    void block(const Shape &shape);
    bool isClosed(const Shape &shape) const;

    PassContext m_context;
    Preemptor *m_preemptor;
    NodeSet m_closed;
    /// The jobs of a reservation wait only for each other.
    std::vector<ReservationIndex> m_closedReservations;
    /// Saves looking at the nodes.
    std::vector<bool> m_closedPartitions;
    NodeSet m_nodes;
    Placement m_placement;
};

} // namespace corehour::engine
