#pragma once

#include "models/scheduler/admission.h"
#include "models/scheduler/ranking.h"

#include <list>
#include <set>

// The reference scheduler: the rules of docs/scheduler.md with no regard for speed. It ticks every second, sorts the
// whole queue for every pass and works out what is free from the list of running jobs. With the engine it shares what
// is tested on its own: admission, the choice of nodes, and the arithmetic of limits and priority.

namespace corehour::test::reference {

using namespace engine;

struct Running {
    std::size_t attempt = 0;
    const JobKind *kind = nullptr;
    Placement placement;
};

/// A job, or tasks of an array that became eligible together.
struct Waiting {
    std::vector<JobIndex> jobs;
    JobIndex firstJob = 0;
    std::vector<const JobKind *> kinds;
    Seconds submit = 0;
    Seconds eligible = 0;
    Seconds mayEvictFrom = -never;
};

struct Candidate {
    Waiting *waiting = nullptr;
    const JobKind *kind = nullptr;
};

struct Events {
    bool submission = false;
    bool release = false;
    bool queueChange = false;
};

class World
{
public:
    World(const Scenario &plan, const Workload &jobs);

    const Scenario &scenario;
    const Workload &workload;
    const Cluster cluster;
    const AccountTree accounts;
    const PreemptionRules preemption;
    Ranking ranking;
    Placer placer;
    Seconds now;
    std::list<Running> running;
    std::set<Seconds> endsOfPauses;
    bool tookLaterChoice = false;
    Schedule schedule;

    Events handleEvents();
    bool hasEventsNow() const;

    std::vector<Candidate> sortedQueue();
    NodeSet nodesOf(const Placement &placement) const;
    Seconds expectedEnd(const Running &job) const;
    /// With only the running jobs for which `stays` holds.
    NodeStates statesWith(const std::function<bool(const Running &)> &stays) const;
    NodeStates statesAt(Seconds time) const;
    std::optional<Placement> place(const JobKind &kind, const NodeStates &states, const NodeSet &nodes);
    /// Nothing if too few would remain.
    std::optional<NodeSet> unreservedNodes(const JobKind &kind);
    bool mayPreempt(const JobKind &kind, const Running &job) const
    {
        return preemption.isPreemptable(*job.kind) && preemption.mayPreempt(kind, *job.kind);
    }
    bool isHeld(const JobKind &kind);
    /// Returns false if the placement, and any on nodes already held, exceeds a limit.
    bool fitWithinLimits(const JobKind &kind, const NodeSet &nodes, Placement &placement);
    void start(const Candidate &candidate, const Placement &placement);
    bool startWithinLimits(const Candidate &candidate, const NodeSet &nodes, Placement placement);

private:
    enum class Stage { Unsubmitted, Held, Queued, Running, Requeued, Settled };

    void endJobs(Events &events);
    void submitJobs(Events &events);
    void dismissJobs(Events &events);
    bool releaseJobs();
    bool isMet(const Dependency &dependency) const;
    bool mayLeaveHold(JobIndex job) const;
    void enqueue(JobIndex job, Seconds submit);
    void settle(JobIndex job, Fate fate);
    const ReservedNodes *reservationOf(JobIndex job) const;

    Admission m_admission;
    std::vector<Stage> m_stages;
    std::vector<std::vector<const JobKind *>> m_kinds;
    std::vector<std::optional<Seconds>> m_lastEnds;
    std::list<Waiting> m_queue;
    Seconds m_lastReservationEnd = never;
};

/// Jobs that have not met their fate by `until` are left with Fate::DependencyNeverMet.
Schedule simulate(const Scenario &scenario, const Workload &workload, Seconds until);

void runEasyPass(World &world);

} // namespace corehour::test::reference
