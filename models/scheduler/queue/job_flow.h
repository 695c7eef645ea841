#pragma once

#include "models/scheduler/explain/wait_log.h"
#include "models/scheduler/queue/deferrals.h"
#include "models/scheduler/queue/eligibility_gates.h"
#include "models/scheduler/queue/pass_context.h"
#include "models/scheduler/queue/reserved_cores.h"
#include "models/scheduler/runtime/downtime.h"
#include "models/scheduler/runtime/failures.h"
#include "models/scheduler/runtime/service_dates.h"

namespace corehour::engine {

/// Takes each job from its submission to the queue, and from the end of each attempt to its fate or back again.
class JobFlow
{
public:
    /// What decides, or records, what becomes of a job.
    struct Services {
        Admission &admission;
        const PreemptionRules &preemption;
        AllocationLedger &allocations;
        Failures &failures;
        Downtime &downtime;
        const Inferred &inferred;
        int requeuesAfterFailure = 0;
        /// Null unless waits are to be explained.
        WaitLog *waitLog = nullptr;
    };

    JobFlow(const Workload &workload, const Services &services, PassContext context);

    /// `never` when nothing is left to happen.
    Seconds nextEvent() const;
    /// Handles what is due at the machine's present time: ends, failures, funds, submissions, jobs becoming eligible
    /// and jobs leaving.
    Events handleEvents();
    /// To be called after a pass, as a start may be what another job waits for.
    void noteStarts();

    double shareDone() const { return static_cast<double>(m_settled) / static_cast<double>(m_workload.size()); }
    /// Also for the jobs that would wait for ever.
    std::vector<Fate> takeFates();

private:
    /// A job is Unfunded when no gate keeps it out of the queue, and InLine when only a limit on submitted jobs does.
    enum class Stage : std::uint8_t { Held, Unfunded, InLine, Queued, Started, Settled };
    /// In the order in which those of one instant are handled.
    enum class TimerKind : std::uint8_t { HoldEnds, RequeueEnds, GivesUp, FundsLapse, ReservationEnds, CoresReserved };

    struct Timer {
        Seconds time = 0;
        TimerKind kind = TimerKind::HoldEnds;
        /// A job or a reservation.
        std::uint32_t subject = 0;

        auto operator<=>(const Timer &) const = default;
    };

    void endJobs();
    void end(const RunningJob &ended);
    void failAndRepairNodes();
    void dropJobsOfRetiredNodes();
    bool hasNodesLeft(JobKinds kinds);
    void payDeferredJobs();
    void submit(JobIndex job);
    bool findFunds(JobIndex job, const JobKind &kind);
    void handle(const Timer &timer);
    void enqueuePassed();
    Stage stageAfterGates(JobIndex job);
    void enqueue(JobIndex job, Seconds submit);
    void settle(JobIndex job, Fate fate);

    const Workload &m_workload;
    Services m_services;
    PassContext m_context;
    EligibilityGates m_gates;
    Deferrals m_deferrals;
    Retirements m_retirements;
    QuotaLine m_submissions{Headcount::Submitted};
    ReservedCores m_reservedCores;
    std::unordered_map<JobIndex, int> m_failuresByJob;
    EarliestFirst<Timer> m_timers;
    JobIndex m_nextSubmission = 0;
    std::size_t m_startsNoted = 0;
    std::size_t m_settled = 0;
    std::vector<Stage> m_stages;
    std::vector<Fate> m_fates;
    std::vector<JobIndex> m_passed;
    /// Unfunded jobs that have just been paid.
    std::vector<JobIndex> m_funded;
    Events m_events;
};

} // namespace corehour::engine
