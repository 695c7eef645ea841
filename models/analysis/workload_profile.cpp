#include "models/analysis/workload_profile.h"

#include "models/workload/request_totals.h"

#include <array>
#include <numeric>
#include <set>

namespace corehour {
namespace {

constexpr std::size_t accountsShown = 8;

Distribution emptyOver(std::size_t bands)
{
    return {std::vector<double>(bands), std::vector<double>(bands)};
}

void count(Distribution &distribution, std::size_t band, double coreHours, double jobs = 1)
{
    distribution.jobs[band] += jobs;
    distribution.coreHours[band] += coreHours;
}

std::size_t bandOf(std::span<const std::int64_t> upperEnds, std::int64_t value)
{
    return std::ranges::lower_bound(upperEnds, value) - upperEnds.begin();
}

/// `all` has a band for each of the workload's strings.
void addLargestAccounts(const Distribution &all, const Workload &workload, WorkloadProfile &profile)
{
    std::vector<std::size_t> order(all.jobs.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&all](std::size_t band) { return all.jobs[band] == 0; });
    std::ranges::stable_sort(order, std::greater(), [&all](std::size_t band) { return all.coreHours[band]; });
    profile.accounts = emptyOver(std::min(order.size(), accountsShown + 1));
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        count(profile.accounts, std::min(rank, accountsShown), all.coreHours[order[rank]], all.jobs[order[rank]]);
        if (rank < accountsShown)
            profile.largestAccounts.push_back(workload.strings[order[rank]]);
        else
            ++profile.otherAccounts;
    }
}

} // namespace

std::optional<Mebibytes> memoryPerCore(const Request &request)
{
    const Mebibytes total = totalMemoryMib(request);
    return total > 0 ? std::optional(divideRoundingUp<Mebibytes>(total, std::max(request.cores, 1))) : std::nullopt;
}

WorkloadProfile profileOf(const Workload &workload, const TimeZone &zone)
{
    WorkloadProfile profile{.jobs = std::ssize(workload),
                            .cores = emptyOver(coreBands.size() + 1),
                            .runTimes = emptyOver(runTimeBands.size() + 1),
                            .memoryPerCore = emptyOver(memoryBands.size() + 2),
                            .hourOfDay = emptyOver(day / hour),
                            .timeZone = workload.origin.timeZone.empty() ? "UTC" : workload.origin.timeZone,
                            .limitAccuracy = emptyOver(accuracyBands.size() + 1)};
    Distribution accounts = emptyOver(workload.strings.size());
    std::set<StringId> users;
    const JobColumns &jobs = workload.jobs;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        const Request &request = workload.requestOf(job);
        const Seconds runTime = jobs.runTime[job];
        const double coreHours = request.cores * toHours(runTime);
        profile.coreHours += coreHours;
        users.insert(jobs.user[job]);
        profile.gpuHours += toHours(runTime) * static_cast<double>(totalGpus(request));
        count(profile.cores, bandOf(coreBands, request.cores), coreHours);
        count(profile.runTimes, bandOf(runTimeBands, runTime), coreHours);
        count(profile.hourOfDay, (zone.wallTimeAt(jobs.submit[job]) % day + day) % day / hour, coreHours);
        count(accounts, jobs.account[job], coreHours);
        const auto perCore = memoryPerCore(request);
        count(profile.memoryPerCore, perCore ? bandOf(memoryBands, *perCore) : memoryBands.size() + 1, coreHours);
        if (const Seconds limit = jobs.timeLimit[job].valueOr(0); limit > 0)
            count(profile.limitAccuracy, bandOf(accuracyBands, divideRoundingUp(100 * runTime, limit)), coreHours);
    }
    addLargestAccounts(accounts, workload, profile);
    users.erase(0);
    profile.users = std::ssize(users);
    if (workload.size() > 0)
        profile.submissions = {dateOf(jobs.submit.front()), dateOf(jobs.submit.back())};
    return profile;
}

} // namespace corehour
