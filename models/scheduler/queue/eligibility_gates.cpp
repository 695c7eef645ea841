#include "models/scheduler/queue/eligibility_gates.h"

#include "models/workload/holds.h"

#include <algorithm>

namespace corehour::engine {

EligibilityGates::EligibilityGates(const Workload &workload, const Inferred &inferred)
    : m_workload(workload)
    , m_inferred(inferred)
{
    for (const ArrayThrottle &throttle : workload.throttles) {
        if (throttle.maxRunning > 0)
            m_throttles[throttle.number].room = throttle.maxRunning;
    }
    if (!workload.dependencies.empty())
        linkDependencies();
    for (const Delay &delay : workload.delays) {
        if (delay.follows && inferred.usesChains) {
            m_followers.emplace_back(*delay.follows, delay.job);
            ++m_dependents[delay.job].unmet;
        }
    }
    std::ranges::sort(m_followers);
}

Seconds EligibilityGates::heldUntil(JobIndex job) const
{
    return endOfHold(m_workload, job, m_inferred);
}

/// Slurm reuses numbers, so a dependency is on the last job that had its number before, or failing that the first.
void EligibilityGates::linkDependencies()
{
    const JobColumns &jobs = m_workload.jobs;
    std::unordered_map<std::int64_t, std::vector<std::size_t>> targetsByNumber;
    for (const Dependency &dependency : m_workload.dependencies)
        targetsByNumber.try_emplace(dependency.onNumber);
    for (JobIndex job = 0; job < m_workload.size(); ++job) {
        const auto wanted = targetsByNumber.find(jobs.number[job]);
        if (wanted == targetsByNumber.end())
            continue;
        std::vector<std::size_t> &targets = wanted->second;
        if (targets.empty() || !jobs.task[job] || jobs.task[job] == jobs.task[m_targets[targets.back()].firstJob]) {
            targets.push_back(m_targets.size());
            m_targets.push_back({.firstJob = job});
        }
        ++m_targets[targets.back()].notStarted;
        ++m_targets[targets.back()].notEnded;
        m_targetOfJob.emplace(job, targets.back());
    }

    for (const Dependency &dependency : m_workload.dependencies) {
        const std::vector<std::size_t> &targets = targetsByNumber.at(dependency.onNumber);
        if (targets.empty())
            continue;
        const auto later = std::ranges::lower_bound(targets, dependency.job, {},
                                                    [this](std::size_t index) { return m_targets[index].firstJob; });
        m_targets[later == targets.begin() ? *later : *(later - 1)].dependents.push_back(&dependency);
        ++m_dependents[dependency.job].unmet;
    }
}

void EligibilityGates::arrive(JobIndex job)
{
    const auto dependent = m_dependents.find(job);
    if (dependent != m_dependents.end() && dependent->second.unmet > 0)
        dependent->second.hasArrived = true;
    else
        enterThrottle(job);
}

void EligibilityGates::started(JobIndex job, Seconds now)
{
    const auto found = m_targetOfJob.find(job);
    if (found != m_targetOfJob.end() && --m_targets[found->second].notStarted == 0)
        meet(m_targets[found->second], DependencyKind::AfterStart, now);
}

void EligibilityGates::ended(JobIndex job, Ending ending, Seconds now)
{
    leaveThrottle(job);
    if (const auto dependent = m_dependents.find(job); dependent != m_dependents.end())
        dependent->second.hasArrived = false;
    // However it ended: the link is a guess, and must not keep a job from running.
    for (const auto &[leader, follower] :
         std::ranges::equal_range(m_followers, job, {}, &std::pair<JobIndex, JobIndex>::first))
        meetOne(follower, now);
    const auto found = m_targetOfJob.find(job);
    if (found == m_targetOfJob.end() || ending == Ending::NeverRuns)
        return;
    if (ending == Ending::CancelledUnstarted)
        started(job, now);
    Target &target = m_targets[found->second];
    target.anyFailed = target.anyFailed || ending != Ending::Succeeded;
    if (--target.notEnded > 0)
        return;
    meet(target, DependencyKind::AfterAny, now);
    meet(target, target.anyFailed ? DependencyKind::AfterNotOk : DependencyKind::AfterOk, now);
}

Seconds EligibilityGates::dependenciesMetAt(JobIndex job) const
{
    const auto dependent = m_dependents.find(job);
    return dependent == m_dependents.end() ? heldUntil(job) : std::max(heldUntil(job), dependent->second.lastMet);
}

void EligibilityGates::takePassed(std::vector<JobIndex> &jobs)
{
    jobs.clear();
    std::swap(jobs, m_passed);
}

void EligibilityGates::meet(const Target &target, DependencyKind kind, Seconds now)
{
    for (const Dependency *dependency : target.dependents) {
        if (dependency->kind == kind)
            meetOne(dependency->job, now);
    }
}

void EligibilityGates::meetOne(JobIndex job, Seconds now)
{
    Dependent &dependent = m_dependents.at(job);
    dependent.lastMet = now;
    if (--dependent.unmet == 0 && dependent.hasArrived)
        enterThrottle(job);
}

void EligibilityGates::enterThrottle(JobIndex job)
{
    if (const auto found = m_throttles.find(m_workload.jobs.number[job]); found != m_throttles.end()) {
        Throttle &throttle = found->second;
        if (throttle.room == 0) {
            throttle.waiting.insert(job);
            return;
        }
        --throttle.room;
        m_withinThrottle.insert(job);
    }
    m_passed.push_back(job);
}

void EligibilityGates::leaveThrottle(JobIndex job)
{
    const auto found = m_throttles.find(m_workload.jobs.number[job]);
    if (found == m_throttles.end())
        return;
    Throttle &throttle = found->second;
    throttle.waiting.erase(job);
    if (m_withinThrottle.erase(job) == 0)
        return;
    ++throttle.room;
    if (!throttle.waiting.empty())
        enterThrottle(throttle.waiting.extract(throttle.waiting.begin()).value());
}

} // namespace corehour::engine
