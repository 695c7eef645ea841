#pragma once

#include "models/scheduler/accounting/admission.h"
#include "models/scheduler/explain/shortages.h"

#include <array>

namespace corehour::engine {

/// When each thing that can keep a job out of the queue let go of it.
struct Milestones {
    /// Where its wait begins.
    Seconds arrival = 0;
    Seconds dependenciesMet = -never;
    Seconds reservationBegan = -never;
};

/// Splits each job's wait, up to its first start, among its causes. Queued jobs that are alike stand in one lane, with
/// a clock for each cause; a job reads the clocks as it joins and as it starts. The log only looks on.
class WaitLog
{
public:
    WaitLog(Machine &machine, std::size_t jobCount);

    /// These two are for a job that waits for funds: it has passed all other gates, or has been paid.
    void notePassed(JobIndex job) { m_deferred[job].passed = m_machine.now(); }
    void noteFunded(JobIndex job) { m_deferred[job].funded = m_machine.now(); }
    void noteQueued(JobIndex job, JobKinds kinds, const Milestones &milestones);
    void noteStarted(JobIndex job);
    /// For any job that meets its fate.
    void noteGone(JobIndex job);

    /// To be called after each pass. What holds then holds until `nextEvent`, but for reservations that draw near.
    void review(Seconds nextEvent);

    std::vector<WaitPart> takeParts();

private:
    using Clocks = std::array<Seconds, waitCauseCount>;

    /// One of the partitions in which the jobs of a lane may run.
    struct Choice {
        const JobKind *kind = nullptr;
        Shortages::Need *need = nullptr;
    };

    struct Lane {
        std::vector<Choice> choices;
        std::int64_t jobs = 0;
        bool isListed = false;
        WaitCause cause = WaitCause::Priority;
        /// The clocks were last brought up to this time.
        Seconds since = 0;
        Clocks clocks{};

        void advance(Seconds now);
    };

    struct WaitingJob {
        Lane *lane = nullptr;
        /// Added to its lane's clocks, these give its wait so far.
        Clocks offsets{};
    };

    struct Deferred {
        std::optional<Seconds> passed;
        Seconds funded = -never;
    };

    Clocks waitBeforeQueue(JobIndex job, const Milestones &milestones);
    Lane &laneOf(JobKinds kinds);
    void leave(JobIndex job);
    void reviewAt(Seconds time);
    WaitCause causeOf(const Lane &lane);

    Machine &m_machine;
    Shortages m_shortages;
    std::map<std::vector<std::tuple<const void *, const void *, Seconds, std::optional<std::int64_t>>>, Lane> m_lanes;
    /// For jobs that name one partition.
    std::vector<Lane *> m_laneByKind;
    std::vector<Lane *> m_listed;
    ObjectPool<WaitingJob> m_waiting;
    std::vector<WaitingJob *> m_waitingByJob;
    std::unordered_map<JobIndex, Deferred> m_deferred;
    std::vector<WaitPart> m_parts;
};

} // namespace corehour::engine
