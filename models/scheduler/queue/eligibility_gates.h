#pragma once

#include "models/scenario/policy/inferred.h"
#include "models/workload/workload.h"

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace corehour::engine {

/// Holds jobs back until their dependencies are met and their array's throttle has room.
class EligibilityGates
{
public:
    enum class Ending { Succeeded, Failed, CancelledUnstarted, NeverRuns };

    EligibilityGates(const Workload &workload, const Inferred &inferred);

    /// Until when the job's inferred delay holds it, before it may arrive. Its submission where it has none.
    Seconds heldUntil(JobIndex job) const;

    /// Nothing but these gates holds the job back any more.
    void arrive(JobIndex job);
    /// For a job's first attempt only.
    void started(JobIndex job, Seconds now);
    /// The job is gone for good.
    void ended(JobIndex job, Ending ending, Seconds now);

    /// With its inferred delay. No later than its submission for a job that has had none to wait for.
    Seconds dependenciesMetAt(JobIndex job) const;

    bool hasPassed() const { return !m_passed.empty(); }
    /// Sets `jobs` to those that have come through since the last call.
    void takePassed(std::vector<JobIndex> &jobs);

private:
    /// A job or an array that others wait for.
    struct Target {
        JobIndex firstJob = 0;
        std::int64_t notStarted = 0;
        std::int64_t notEnded = 0;
        bool anyFailed = false;
        std::vector<const Dependency *> dependents;
    };

    struct Dependent {
        std::int64_t unmet = 0;
        bool hasArrived = false;
        Seconds lastMet = 0;
    };

    struct Throttle {
        std::int64_t room = 0;
        std::set<JobIndex> waiting;
    };

    void linkDependencies();
    void meet(const Target &target, DependencyKind kind, Seconds now);
    void meetOne(JobIndex job, Seconds now);
    void enterThrottle(JobIndex job);
    void leaveThrottle(JobIndex job);

    const Workload &m_workload;
    const Inferred &m_inferred;
    /// Each job that another follows, with that other, in order.
    std::vector<std::pair<JobIndex, JobIndex>> m_followers;
    std::vector<Target> m_targets;
    std::unordered_map<JobIndex, std::size_t> m_targetOfJob;
    std::unordered_map<JobIndex, Dependent> m_dependents;
    /// By job number.
    std::unordered_map<std::int64_t, Throttle> m_throttles;
    std::unordered_set<JobIndex> m_withinThrottle;
    std::vector<JobIndex> m_passed;
};

} // namespace corehour::engine
