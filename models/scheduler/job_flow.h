#pragma once

#include "models/scheduler/deferrals.h"
#include "models/scheduler/failures.h"
#include "models/scheduler/gates.h"
#include "models/scheduler/scheduler.h"
#include "models/scheduler/service_dates.h"
#include "models/scheduler/wait_log.h"

namespace corehour::engine {

/// Takes each job from its submission to the queue, and from the end of each attempt to its fate or back again.
class JobFlow
{
public:
    /// What decides, or notes, a job's way.
    struct Offices {
        Admission &admission;
        const PreemptionRules &preemption;
        Bank &bank;
        Failures &failures;
        int requeuesAfterFailure = 0;
        /// Null unless waits are to be explained.
        WaitLog *waitLog = nullptr;
    };

    JobFlow(const Workload &workload, const Offices &offices, Floor floor);

    /// `never` when nothing is left to happen.
    Seconds nextEvent() const;
    /// Handles what is due at the machine's present time: ends, failures, funds, submissions, jobs becoming eligible
    /// and jobs leaving.
    News handleEvents();
    /// To be called after a pass, as a start may be what another job waits for.
    void noteStarts();

    double shareDone() const { return static_cast<double>(m_settled) / static_cast<double>(m_workload.size()); }
    /// Also for the jobs that would wait for ever.
    std::vector<Fate> takeFates();

private:
    /// A job is Unfunded when nothing else keeps it out of the queue.
    enum class Stage : std::uint8_t { Held, Unfunded, Queued, Started, Settled };
    /// In the order in which those of one instant are handled.
    enum class Alarm : std::uint8_t { HoldEnds, RequeueEnds, GivesUp, FundsLapse, ReservationEnds };

    struct Event {
        Seconds time = 0;
        Alarm alarm = Alarm::HoldEnds;
        /// A job or a reservation.
        std::uint32_t subject = 0;

        auto operator<=>(const Event &) const = default;
    };

    void endJobs();
    void end(const RunningJob &ended);
    void failAndRepairNodes();
    void dropJobsOfRetiredNodes();
    bool hasNodesLeft(JobKinds kinds);
    void payDeferredJobs();
    void submit(JobIndex job);
    bool findFunds(JobIndex job, const JobKind &kind);
    void handle(const Event &event);
    void enqueuePassed();
    void enqueue(JobIndex job, Seconds submit);
    void settle(JobIndex job, Fate fate);

    const Workload &m_workload;
    Offices m_offices;
    Floor m_floor;
    Gates m_gates;
    Deferrals m_deferrals;
    Retirements m_retirements;
    std::unordered_map<JobIndex, int> m_failuresByJob;
    EarliestFirst<Event> m_events;
    JobIndex m_nextSubmission = 0;
    std::size_t m_startsNoted = 0;
    std::size_t m_settled = 0;
    std::vector<Stage> m_stages;
    std::vector<Fate> m_fates;
    std::vector<JobIndex> m_passed;
    /// Unfunded jobs that have just been paid.
    std::vector<JobIndex> m_funded;
    News m_news;
};

} // namespace corehour::engine
