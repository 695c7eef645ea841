#include "models/analysis/replay/wait_causes.h"

#include <map>

namespace corehour {

std::span<const WaitPart> waitPartsOf(const Schedule &schedule, JobIndex job)
{
    return std::ranges::equal_range(schedule.waitParts, job, {}, &WaitPart::job);
}

std::optional<WaitCause> mainCauseOf(const Schedule &schedule, JobIndex job)
{
    const auto parts = waitPartsOf(schedule, job);
    return parts.empty() ? std::nullopt : std::optional(std::ranges::max(parts, {}, &WaitPart::time).cause);
}

NamedFigures WaitBreakdown::namedNodeTypes(const Scenario &scenario) const
{
    NamedFigures named;
    for (std::size_t type = 0; type < byNodeType.size(); ++type) {
        if (byNodeType[type].jobs > 0)
            named.emplace_back(nameOf(scenario.nodeTypes[type]), byNodeType[type]);
    }
    return named;
}

std::vector<FirstStart> firstStartsOf(const ReplayView &replay, const JobWaits &waits, std::span<const JobIndex> jobs)
{
    const std::vector<std::size_t> typeOfGroup = replay.typeIndexOfGroups();
    std::vector<bool> isWanted(replay.workload.size());
    for (const JobIndex job : jobs)
        isWanted[job] = true;
    std::vector<FirstStart> starts;
    starts.reserve(jobs.size());
    for (const Attempt &attempt : replay.schedule.attempts) {
        if (!isWanted[attempt.job])
            continue;
        isWanted[attempt.job] = false;
        const std::uint32_t node = replay.schedule.rangesOf(attempt).front().firstNode;
        const std::size_t group = replay.layout.groups[node];
        starts.push_back({&attempt, group, typeOfGroup[group], *waits[attempt.job]});
    }
    return starts;
}

WaitBreakdown breakDownWaits(const ReplayView &replay, std::span<const FirstStart> starts, std::size_t mostAccounts)
{
    const auto &[scenario, layout, workload, schedule, period] = replay;
    WaitBreakdown breakdown{.byNodeType = std::vector<JobGroupFigures>(scenario.nodeTypes.size()),
                            .byNodeGroup = std::vector<JobGroupFigures>(scenario.groups.size())};
    std::map<StringId, JobGroupFigures> accounts;
    std::vector<const FirstStart *> startOfJob(workload.size());
    const auto addToGroupsOf = [&](JobIndex job, const auto &add) {
        if (const FirstStart *start = startOfJob[job]) {
            add(breakdown.all);
            add(breakdown.byNodeType[start->nodeType]);
            add(breakdown.byNodeGroup[start->nodeGroup]);
            add(accounts[workload.jobs.account[job]]);
        }
    };

    for (const FirstStart &start : starts) {
        startOfJob[start.attempt->job] = &start;
        addToGroupsOf(start.attempt->job, [&](JobGroupFigures &group) {
            ++group.jobs;
            group.waitSeconds += static_cast<double>(start.wait);
        });
    }
    for (const WaitPart &part : schedule.waitParts) {
        addToGroupsOf(part.job, [&](JobGroupFigures &group) {
            group.secondsByCause[indexOf(part.cause)] += static_cast<double>(part.time);
        });
    }
    for (const Attempt &attempt : schedule.attempts) {
        const double coreHours = coresOf(schedule, attempt) * toHours(attempt.end - attempt.start);
        addToGroupsOf(attempt.job, [&](JobGroupFigures &group) {
            (attempt.how == AttemptEnd::Finished ? group.coreHours : group.lostCoreHours) += coreHours;
        });
    }

    for (const auto &[name, figures] : accounts)
        breakdown.byAccount.emplace_back(workload.strings[name], figures);
    std::ranges::stable_sort(breakdown.byAccount, std::greater(),
                             [](const auto &entry) { return entry.second.waitSeconds; });
    breakdown.byAccount.resize(std::min(breakdown.byAccount.size(), mostAccounts));
    return breakdown;
}

std::vector<WaitCause> causesIn(const NamedFigures &groups)
{
    std::vector<WaitCause> causes;
    std::ranges::copy_if(waitCauses, std::back_inserter(causes), [&](WaitCause cause) {
        return std::ranges::any_of(groups, [cause](const auto &group) { return group.second.meanWait(cause) > 0; });
    });
    return causes;
}

double coresOf(const Schedule &schedule, const Attempt &attempt)
{
    double cores = 0;
    for (const NodeRange &range : schedule.rangesOf(attempt))
        cores += static_cast<double>(range.nodeCount) * range.cores;
    return cores;
}

} // namespace corehour
