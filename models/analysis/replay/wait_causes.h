#pragma once

#include "models/analysis/replay/replay.h"
#include "models/analysis/replay/waits.h"

namespace corehour {

std::span<const WaitPart> waitPartsOf(const Schedule &schedule, JobIndex job);
/// Nothing for a job that did not wait, or never started.
std::optional<WaitCause> mainCauseOf(const Schedule &schedule, JobIndex job);

/// Sums over some jobs that started.
struct JobGroupFigures {
    std::int64_t jobs = 0;
    double waitSeconds = 0;
    std::array<double, waitCauseCount> secondsByCause{};
    double coreHours = 0;
    /// Of attempts that were preempted, or whose node failed.
    double lostCoreHours = 0;

    double meanWait() const { return jobs > 0 ? waitSeconds / static_cast<double>(jobs) : 0; }
    double meanWait(WaitCause cause) const
    {
        return jobs > 0 ? secondsByCause[indexOf(cause)] / static_cast<double>(jobs) : 0;
    }
};

using NamedFigures = std::vector<std::pair<std::string, JobGroupFigures>>;

struct WaitBreakdown {
    JobGroupFigures all;
    /// In the order of the scenario's node types. A job counts under the first node that it started on.
    std::vector<JobGroupFigures> byNodeType;
    /// Likewise, in the order of its node groups.
    std::vector<JobGroupFigures> byNodeGroup;
    /// Those that waited longest in all come first. Jobs with no account have an empty name.
    NamedFigures byAccount;

    /// Only the types on which jobs started.
    NamedFigures namedNodeTypes(const Scenario &scenario) const;
};

/// A job that is scored, with the attempt that ended its wait.
struct FirstStart {
    const Attempt *attempt = nullptr;
    std::size_t nodeGroup = 0;
    std::size_t nodeType = 0;
    Seconds wait = 0;
};

/// Every job in `jobs` must have started.
std::vector<FirstStart> firstStartsOf(const ReplayView &replay, const JobWaits &waits, std::span<const JobIndex> jobs);

WaitBreakdown breakDownWaits(const ReplayView &replay, std::span<const FirstStart> starts, std::size_t mostAccounts);

/// The causes for which any of these waited, in order.
std::vector<WaitCause> causesIn(const NamedFigures &groups);

double coresOf(const Schedule &schedule, const Attempt &attempt);

} // namespace corehour
