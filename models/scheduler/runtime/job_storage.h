#pragma once

#include "models/scheduler/accounting/job_kind.h"
#include "models/scheduler/runtime/io_slowdown.h"
#include "models/scheduler/runtime/tier_space.h"

#include <map>

namespace corehour::engine {

/// All that a replay knows of storage. It does nothing where no job class uses a tier.
class JobStorage
{
public:
    /// The hardware on which the jobs took their recorded time.
    struct Baseline {
        const Scenario &scenario;
        /// The workload over the one that ran there when its tiers were measured.
        double demandScale = 1;
    };

    JobStorage(const Scenario &scenario, const Cluster &cluster, Baseline baseline, const Workload &workload,
               const JobClasses &classes);

    bool isFull(Maybe<std::int64_t> tier) const
    {
        return tier && m_space->isFull(static_cast<ledger::TierIndex>(*tier));
    }
    /// Returns whether a full tier has room again.
    bool advance(Seconds now) { return m_space && m_space->advance(now); }
    /// The earliest that this can happen.
    Seconds nextRoom() const { return m_space ? m_space->nextRoom() : never; }

    /// Adds the job's traffic, and returns its run time over the recorded one: exactly 1 on the baseline.
    double join(JobIndex job, const JobKind &kind, const Placement &placement);
    /// For the job that has just joined.
    void beginWriting(JobIndex job, Seconds runTime);
    void leave(JobIndex job, const JobKind &kind, const Placement &placement);

private:
    struct Writer {
        std::size_t source = 0;
        double tbPerCoreHour = 0;
    };

    void findWriters(const Scenario &scenario, const ledger::Inflow &inflow);
    std::int64_t coresOf(JobIndex job, const Placement &placement) const;

    const Workload &m_workload;
    const JobClasses &m_classes;
    std::optional<JobClasses> m_baselineClasses;
    std::optional<TierSpace> m_space;
    /// Empty where nothing that it reads differs from the baseline.
    std::optional<IoSlowdown> m_slowdown;
    /// By class and account.
    std::map<std::pair<JobClassIndex, StringId>, std::optional<Writer>> m_writers;
    /// Null for a job that writes nothing.
    std::vector<const Writer *> m_writerByJob;
    /// By job, while it runs.
    std::vector<double> m_tbPerSecond;
};

} // namespace corehour::engine
