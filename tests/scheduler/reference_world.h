#pragma once

#include "models/scheduler/accounting/admission.h"
#include "models/scheduler/accounting/allocation_ledger.h"
#include "models/scheduler/accounting/ranking.h"
#include "models/scheduler/queue/pass_context.h"
#include "models/scheduler/runtime/failures.h"
#include "models/scheduler/runtime/run_time_model.h"
#include "models/scheduler/simulate.h"

#include <list>
#include <set>

// The reference scheduler: the rules of docs/scheduler.md with no regard for speed. It ticks every second, sorts the
// whole queue for every pass and works out what is free from the list of running jobs. With the engine it shares what
// is tested on its own: admission, the choice of nodes, the times of outages, and the arithmetic of limits, priority,
// balances and run times.

namespace corehour::test::reference {

using namespace engine;

struct Running {
    std::size_t attempt = 0;
    const JobKind *kind = nullptr;
    Placement placement;
    Seconds timeLimit = 0;
    Seconds minutesUsedUp = 0;
};

/// A job, or tasks of an array that became eligible together.
struct Waiting {
    std::vector<JobIndex> jobs;
    JobIndex firstJob = 0;
    std::vector<const JobKind *> kinds;
    Seconds submit = 0;
    Seconds eligible = 0;
    Seconds mayEvictFrom = -never;
    Seconds agesFrom = never;
};

struct Candidate {
    Waiting *waiting = nullptr;
    const JobKind *kind = nullptr;
};

class World
{
public:
    World(const Scenario &plan, const Workload &jobs, const Circumstances &circumstances);

    const Scenario &scenario;
    const Workload &workload;
    const ReplayClock clock;
    Schedule schedule;
    const Cluster cluster;
    const AccountTree accounts;
    const PolicyTraits traits;
    const PreemptionRules preemption;
    Ranking ranking;
    Placer placer;
    Seconds now;
    std::list<Running> running;
    std::set<Seconds> endsOfPauses;
    bool tookLaterChoice = false;
    std::set<NodeIndex> down;

    Events handleEvents();
    bool hasEventsNow();
    /// Adds this second to the wait of each job that has yet to start.
    void noteWaits();
    /// Of the limits on jobs that gain age, it knows only that of a QOS for each user.
    void letJobsAge();
    Schedule finish();

    std::vector<Candidate> sortedQueue();
    NodeSet nodesOf(const Placement &placement) const;
    Seconds expectedEnd(const Running &job) const;
    /// With only the running jobs for which `stays` holds.
    NodeStates statesWith(const std::function<bool(const Running &)> &stays) const;
    NodeStates statesAt(Seconds time) const;
    std::optional<Placement> place(const JobKind &kind, const NodeStates &states, const NodeSet &nodes);
    NodeSet reachLessReserved(const JobKind &kind, Seconds from, Seconds until) const;
    /// Nothing if too few would remain.
    std::optional<NodeSet> unreservedNodes(const JobKind &kind);
    bool mayPreempt(const JobKind &kind, const Running &job) const
    {
        return preemption.isIn(preemption.victimSetOf(kind), *job.kind);
    }
    bool isHeld(const JobKind &kind);
    /// Returns false if the placement, and any on nodes already held, exceeds a limit.
    bool fitWithinLimits(const JobKind &kind, const NodeSet &nodes, Placement &placement);
    void start(const Candidate &candidate, const Placement &placement);
    bool startWithinLimits(const Candidate &candidate, const NodeSet &nodes, Placement placement);

private:
    enum class Stage { Unsubmitted, Held, Unfunded, Queued, Running, Requeued, Settled };

    void endJobs(Events &events);
    void failNodes(Events &events);
    void retireNodes(Events &events);
    bool hasNodesLeft(JobIndex job);
    void payJobs();
    bool findFunds(JobIndex job);
    void submitJobs(Events &events);
    void dismissJobs(Events &events);
    bool releaseJobs();
    bool isMet(const Dependency &dependency) const;
    bool isOver(const Delay &delay) const;
    bool awaitsDependency(JobIndex job) const;
    bool awaitsReservation(JobIndex job) const { return reservationOf(job) && now < reservationOf(job)->start; }
    bool mayLeaveHold(JobIndex job) const;
    WaitCause causeOf(JobIndex job);
    WaitCause causeOf(const JobKind &kind);
    void enqueue(JobIndex job, Seconds submit);
    void settle(JobIndex job, Fate fate);
    const ReservedNodes *reservationOf(JobIndex job) const;

    const JobClasses m_classes;
    const Cluster m_undated;
    RunTimeModel m_runTimes;
    Admission m_admission;
    AllocationLedger m_allocations;
    Failures m_failures;
    /// With the time at which each gives up.
    std::map<JobIndex, Seconds> m_deferred;
    std::map<JobIndex, int> m_failuresByJob;
    std::map<std::pair<JobIndex, WaitCause>, Seconds> m_waits;
    Seconds m_lastRetirement = never;
    std::vector<Stage> m_stages;
    std::vector<std::vector<const JobKind *>> m_kinds;
    std::vector<std::optional<Seconds>> m_lastEnds;
    std::list<Waiting> m_queue;
    Seconds m_lastReservationEnd = never;
};

/// Jobs that have not met their fate by `until` are taken to wait for ever.
Schedule simulate(const Scenario &scenario, const Workload &workload, const Circumstances &circumstances,
                  Seconds until);

void runEasyPass(World &world);

} // namespace corehour::test::reference
