#pragma once

#include "models/scheduler/gates.h"
#include "models/scheduler/scheduler.h"

namespace corehour::engine {

/// Takes each job from its submission to the queue, and from the end of each attempt to its fate or back again.
class JobFlow
{
public:
    JobFlow(const Workload &workload, Admission &admission, const PreemptionRules &preemption, Floor floor);

    /// `never` when nothing is left to happen.
    Seconds nextEvent() const;
    /// Handles what is due at the machine's present time: ends, submissions, jobs becoming eligible, jobs leaving.
    News handleEvents();
    /// To be called after a pass, as a start may be what another job waits for.
    void noteStarts();

    double shareDone() const { return static_cast<double>(m_settled) / static_cast<double>(m_workload.size()); }
    /// Also for the jobs that would wait for ever.
    std::vector<Fate> takeFates();

private:
    enum class Stage : std::uint8_t { Held, Queued, Started, Settled };
    /// In the order in which those of one instant are handled.
    enum class Alarm : std::uint8_t { HoldEnds, RequeueEnds, GivesUp, ReservationEnds };

    struct Event {
        Seconds time = 0;
        Alarm alarm = Alarm::HoldEnds;
        /// A job or a reservation.
        std::uint32_t subject = 0;

        auto operator<=>(const Event &) const = default;
    };

    void end(const Machine::Ended &ended);
    void submit(JobIndex job);
    void handle(const Event &event);
    void enqueuePassed();
    void enqueue(JobIndex job, Seconds submit);
    void settle(JobIndex job, Fate fate);

    const Workload &m_workload;
    Admission &m_admission;
    const PreemptionRules &m_preemption;
    Floor m_floor;
    Gates m_gates;
    EarliestFirst<Event> m_events;
    JobIndex m_nextSubmission = 0;
    std::size_t m_startsNoted = 0;
    std::size_t m_settled = 0;
    std::vector<Stage> m_stages;
    std::vector<Fate> m_fates;
    std::vector<JobIndex> m_passed;
    News m_news;
};

} // namespace corehour::engine
