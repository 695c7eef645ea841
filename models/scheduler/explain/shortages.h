#pragma once

#include "models/scheduler/runtime/machine.h"

namespace corehour::engine {

/// Says what the nodes lack for each distinct request that waits. A request is looked at again only when a node has
/// changed in a way that could change the answer.
class Shortages
{
public:
    class Need
    {
    public:
        /// From Maintenance on. Storage stands for local scratch.
        WaitCause cause() const { return m_cause; }

    private:
        friend class Shortages;

        /// Nothing while it is in doubt.
        using Fit = std::optional<bool>;

        const Shape *m_shape = nullptr;
        /// Nothing for a job that asks for none. The second is without either.
        std::optional<Shape> m_withoutScratch;
        std::optional<Shape> m_withoutMemory;
        Seconds m_timeLimit = 0;
        std::int64_t m_watchers = 0;
        bool m_isListed = false;
        /// Those that are up and that no reservation takes while it would run.
        NodeSet m_nodes;
        Seconds m_nodesLastUntil = -never;
        bool m_hasEnoughNodes = false;
        Fit m_gpus;
        Fit m_cores;
        Fit m_memory;
        Fit m_all;
        WaitCause m_cause = WaitCause::Priority;
    };

    explicit Shortages(Machine &machine);

    Need &needOf(const JobKind &kind);
    /// Only needs that are watched are kept up to date.
    void watch(Need &need);
    static void unwatch(Need &need) { --need.m_watchers; }

    /// Takes in what has happened on the machine.
    void review(Seconds now);
    /// When a reservation next comes within a time limit's reach, or ends.
    Seconds nextChange() const { return m_nextChange; }

private:
    void trackGpus();
    void findNodes(Need &need, Seconds now);
    WaitCause causeOf(Need &need);
    void forgetIfChanged(Need::Fit &fit, const Shape &shape, const NodeStates &states, const NodeSet &nodes) const;
    bool fits(Need::Fit &fit, const Shape &shape, const NodeStates &states, const NodeSet &nodes);
    std::int64_t tasksOn(NodeIndex node, const Shape &shape, const NodeStates &states) const;

    const Machine &m_machine;
    const Cluster &m_cluster;
    NodeJournal m_journal;
    const NodeStates m_empty;
    /// As if the running jobs held nothing but their GPUs.
    NodeStates m_gpuStates;
    NodeFitFinder m_finder;
    /// By shape and, where there are reservations, time limit.
    std::map<std::pair<std::uint32_t, Seconds>, Need> m_needs;
    std::vector<Need *> m_watched;
    Seconds m_nextChange = never;
};

} // namespace corehour::engine
