#pragma once

#include "models/scheduler/policies/backfill_pass.h"
#include "models/scheduler/policies/ordered_pass.h"
#include "models/scheduler/policies/scheduler.h"

namespace corehour::engine {

/// Runs Slurm's main and backfill passes when Slurm would.
/// A timer's pass is left out if nothing has happened, and no priority been refreshed, since that timer's last.
class SlurmScheduler : public Scheduler
{
public:
    explicit SlurmScheduler(const Inputs &inputs);

    void run(const Events &events) override;
    Seconds nextPass(bool isIdle) const override;

private:
    struct Timer {
        Seconds interval = 0;
        Seconds due = 0;
        /// As they were when its last pass began.
        std::uint64_t changes = 0;
        Seconds refresh = 0;

        Seconds firstTickFrom(Seconds time) const;
    };

    void runMainPass(const Events &events);
    void runBackfillPass();
    bool takeTick(Timer &timer);
    bool mayAnyJobStart();
    Seconds nextUsefulTick(const Timer &timer, bool isIdle) const;
    std::uint64_t changes() const { return m_eventCount + m_context.machine.attempts().size(); }

    PassContext m_context;
    const Scheduling &m_settings;
    const Ranking &m_ranking;
    Preemptor m_preemptor;
    OrderedPass m_mainPass;
    BackfillPass m_backfillPass;
    Timer m_mainTimer;
    Timer m_backfillTimer;
    Seconds m_lastSubmissionPass = -never;
    Seconds m_submissionPassDue = never;
    bool m_jobsWaited = false;
    std::uint64_t m_eventCount = 0;
    /// The count of changes at which no job could start, whatever the order.
    std::optional<std::uint64_t> m_stuckAt;
    NodeSet m_nodes;
};

} // namespace corehour::engine
