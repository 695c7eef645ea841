#pragma once

#include "models/inference/recorded_placements.h"
#include "models/workload/recorded_order.h"
#include <map>
#include <set>

namespace corehour::inference {

/// Room that was there for less than this may have gone by while the scheduler was between passes.
constexpr Seconds shortestHole = 10 * minute;

/// Some nodes of one group that could not be used for a time.
struct Absence {
    Seconds from = 0;
    Seconds until = 0;
    std::uint32_t group = 0;
    std::int64_t nodes = 0;
};

/// What really ran, and where.
class Record
{
public:
    /// The site and the jobs must outlive it.
    Record(const Scenario &site, const Workload &jobs, RecordedPlacements placements);

    const Scenario &site() const { return m_site; }
    const Workload &jobs() const { return m_jobs; }
    const RecordedOrder &order() const { return m_order; }
    const RecordedPlacements &placements() const { return m_placements; }
    const std::vector<GroupNodes> &groups() const { return m_placements.groups(); }

    Seconds startOf(JobIndex job) const { return m_order.startOf(job); }
    Seconds endOf(JobIndex job) const { return m_order.endOf(job); }
    /// As a Delay holds it.
    std::int32_t sinceSubmission(JobIndex job, Seconds time) const;
    /// Its run time where the record has none.
    Seconds limitOf(JobIndex job) const { return m_jobs.jobs.timeLimit[job].valueOr(m_jobs.jobs.runTime[job]); }
    std::int64_t nodesOf(JobIndex job) const;
    std::int64_t coresOf(JobIndex job) const;
    std::int64_t gpusOf(JobIndex job) const;

    /// From when nothing that is known kept the job from starting. It is its start where that cannot be told.
    Seconds readyAt(JobIndex job) const { return m_ready[job]; }
    /// Whether it was ready for long enough that its wait can show something.
    bool isWitness(JobIndex job) const { return startOf(job) - m_ready[job] >= shortestHole; }
    /// Counts the jobs as held for as long as these rules, which are the site's with more caps, left them no room.
    Status allowForLimits(const Scenario &rules);

    /// A dense number for its user. In a log without users, jobs of one size and limit are taken for one user's.
    std::uint32_t ownerOf(JobIndex job) const { return m_owners[job]; }
    std::uint32_t ownerCount() const { return m_ownerCount; }
    /// The last job of its owner that ended by its start.
    std::optional<JobIndex> previousOf(JobIndex job) const;
    /// The groups on which jobs of its partition, features and GPU model were seen to run, and that can hold its share.
    std::vector<std::uint32_t> reachOf(JobIndex job) const;

    /// Reservations, and the time before nodes came and after they went.
    std::vector<Absence> statedAbsences() const;
    /// The share of the work that ran on more cores than there are.
    double overfill() const;

private:
    using ReachKey = std::tuple<StringId, StringId, StringId>;

    ReachKey reachKeyOf(JobIndex job) const;
    void findReadyTimes();
    void findOwners();

    const Scenario &m_site;
    const Workload &m_jobs;
    RecordedOrder m_order;
    RecordedPlacements m_placements;
    std::vector<Seconds> m_ready;
    std::vector<std::uint32_t> m_owners;
    std::uint32_t m_ownerCount = 0;
    std::vector<Maybe<std::int32_t>> m_previous;
    std::map<ReachKey, std::set<std::uint32_t>> m_groupsSeen;
};

} // namespace corehour::inference
