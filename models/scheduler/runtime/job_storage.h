#pragma once

#include "models/scheduler/accounting/job_kind.h"
#include "models/workload/job_classes.h"

#include <map>
#include <memory>

namespace corehour::ledger {
struct Inflow;
}

namespace corehour::engine {

class IoSlowdown;
class TierSpace;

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
    ~JobStorage();

    /// Takes a JobKind's tier.
    bool isFull(Maybe<std::int64_t> tier) const { return tier && hasNoRoomOn(*tier); }
    /// Returns whether a full tier has room again.
    bool advance(Seconds now);
    /// The earliest that this can happen.
    Seconds nextRoom() const;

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
    bool hasNoRoomOn(std::int64_t tier) const;
    std::int64_t coresOf(JobIndex job, const Placement &placement) const;
    const std::optional<Writer> &writerOf(JobIndex job) const;

    const Workload &m_workload;
    const JobClasses &m_classes;
    std::optional<JobClasses> m_baselineClasses;
    std::unique_ptr<TierSpace> m_space;
    /// Null where nothing that it reads differs from the baseline.
    std::unique_ptr<IoSlowdown> m_slowdown;
    /// By class and account.
    std::map<std::pair<JobClassIndex, StringId>, std::optional<Writer>> m_writers;
    /// By job, while it runs.
    std::vector<double> m_tbPerSecond;
};

} // namespace corehour::engine
