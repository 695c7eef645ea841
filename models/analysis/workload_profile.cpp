#include "models/analysis/workload_profile.h"

#include "models/core/quantity_text.h"
#include "models/workload/request_totals.h"

#include <array>
#include <numeric>
#include <set>

namespace corehour {
namespace {

constexpr std::array<std::int64_t, 7> coreBands{1, 4, 16, 64, 256, 1024, 4096};
constexpr std::array<Seconds, 6> runTimeBands{minute, 10 * minute, hour, 6 * hour, day, 3 * day};
constexpr std::array<Mebibytes, 6> memoryBands{gibibyte,     2 * gibibyte,  4 * gibibyte,
                                               8 * gibibyte, 16 * gibibyte, 32 * gibibyte};
constexpr std::array<std::int64_t, 6> accuracyBands{5, 10, 25, 50, 75, 100};
constexpr std::size_t accountsShown = 8;

/// `gap` is the step from one band's end to the next one's start: 1 for counts.
template <typename Format>
Names bandNames(std::span<const std::int64_t> upperEnds, Format format, std::int64_t gap = 0)
{
    Names names{"≤ " + format(upperEnds.front())};
    for (std::size_t band = 1; band < upperEnds.size(); ++band) {
        std::string from = format(upperEnds[band - 1] + gap);
        const std::string to = format(upperEnds[band]);
        // A unit that both ends share is written once.
        if (const std::size_t unit = from.find_last_of("0123456789") + 1; to.ends_with(from.substr(unit)))
            from.erase(unit);
        names.push_back(fmt::format("{}–{}", from, to));
    }
    names.push_back("> " + format(upperEnds.back()));
    return names;
}

Distribution emptyOver(Names bands)
{
    const std::vector<double> zeros(bands.size());
    return {std::move(bands), zeros, zeros};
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

std::optional<Mebibytes> memoryPerCore(const Request &request)
{
    const Mebibytes total = totalMemoryMib(request);
    return total > 0 ? std::optional(divideRoundingUp<Mebibytes>(total, std::max(request.cores, 1))) : std::nullopt;
}

Distribution largestOf(const Distribution &all)
{
    std::vector<std::size_t> order(all.bands.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&all](std::size_t band) { return all.jobs[band] == 0; });
    std::ranges::stable_sort(order, std::greater(), [&all](std::size_t band) { return all.coreHours[band]; });

    Names names;
    for (std::size_t rank = 0; rank < std::min(order.size(), accountsShown); ++rank)
        names.push_back(all.bands[order[rank]].empty() ? userText("none given") : all.bands[order[rank]]);
    if (order.size() > accountsShown)
        names.push_back(userText("{} more", formatCount(std::ssize(order) - std::ssize(names))));
    Distribution largest = emptyOver(std::move(names));
    for (std::size_t rank = 0; rank < order.size(); ++rank)
        count(largest, std::min(rank, accountsShown), all.coreHours[order[rank]], all.jobs[order[rank]]);
    return largest;
}

std::vector<LabelledFigure> headlineFigures(const Workload &workload, double coreHours, double gpuHours)
{
    std::vector<LabelledFigure> figures{{userText("Jobs"), formatCount(std::ssize(workload))}};
    if (workload.size() == 0)
        return figures;
    std::set<StringId> users(workload.jobs.user.begin(), workload.jobs.user.end());
    users.erase(0);
    figures.insert(figures.end(), {{userText("From"), formatDay(dateOf(workload.jobs.submit.front()))},
                                   {userText("To"), formatDay(dateOf(workload.jobs.submit.back()))},
                                   {userText("Users"), formatCount(std::ssize(users))},
                                   {userText("Core-hours asked for"), formatFixed(coreHours, 0)},
                                   {userText("GPU-hours asked for"), formatFixed(gpuHours, 0)}});
    return figures;
}

} // namespace

Names durationBandNames(std::span<const Seconds> upperEnds)
{
    return bandNames(upperEnds, formatDuration);
}

TextTable jobTable(const Workload &workload, std::size_t mostRows)
{
    TextTable table{.headings = {userText("Job"), userText("Submitted, UTC"), userText("Account"),
                                 userText("Partition"), userText("Waited"), userText("Ran"), userText("Limit"),
                                 userText("Cores"), userText("Memory per core"), userText("GPUs")},
                    .wordColumns = 4};
    const auto duration = [](Maybe<Seconds> time) {
        return time ? formatRoughDuration(static_cast<double>(*time)) : "";
    };
    for (JobIndex index = 0; index < std::min(workload.size(), mostRows); ++index) {
        const Job job = workload.job(index);
        const Request &request = workload.requestOf(index);
        const auto memory = memoryPerCore(request);
        table.add({workload.label(index), formatMoment(job.submit), workload.strings[job.account],
                   workload.strings[job.partitions], duration(job.recordedWait), duration(job.runTime),
                   duration(job.timeLimit), formatCount(request.cores), memory ? formatRoughMemory(*memory) : "",
                   formatCount(totalGpus(request))});
    }
    return table;
}

WorkloadProfile profileOf(const Workload &workload, const TimeZone &zone)
{
    Names hours;
    for (Seconds time = 0; time < day; time += hour)
        hours.push_back(std::to_string(time / hour));
    Names memory = bandNames(memoryBands, formatMemory);
    memory.push_back(userText("none given"));
    WorkloadProfile profile{.cores = emptyOver(bandNames(coreBands, formatCount, 1)),
                            .runTimes = emptyOver(durationBandNames(runTimeBands)),
                            .memoryPerCore = emptyOver(memory),
                            .hourOfDay = emptyOver(hours),
                            .timeZone = workload.origin.timeZone,
                            .limitAccuracy = emptyOver(bandNames(
                                accuracyBands, [](std::int64_t percent) { return userText("{}%", percent); }))};
    Distribution accounts = emptyOver(workload.strings);
    double totalCoreHours = 0;
    double gpuHours = 0;

    const JobColumns &jobs = workload.jobs;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        const Request &request = workload.requestOf(job);
        const Seconds runTime = jobs.runTime[job];
        const double coreHours = request.cores * toHours(runTime);
        totalCoreHours += coreHours;
        gpuHours += toHours(runTime) * static_cast<double>(totalGpus(request));
        count(profile.cores, bandOf(coreBands, request.cores), coreHours);
        count(profile.runTimes, bandOf(runTimeBands, runTime), coreHours);
        count(profile.hourOfDay, (zone.wallTimeAt(jobs.submit[job]) % day + day) % day / hour, coreHours);
        count(accounts, jobs.account[job], coreHours);
        const auto perCore = memoryPerCore(request);
        count(profile.memoryPerCore, perCore ? bandOf(memoryBands, *perCore) : memory.size() - 1, coreHours);
        if (const Seconds limit = jobs.timeLimit[job].valueOr(0); limit > 0)
            count(profile.limitAccuracy, bandOf(accuracyBands, divideRoundingUp(100 * runTime, limit)), coreHours);
    }
    profile.accounts = largestOf(accounts);
    profile.figures = headlineFigures(workload, totalCoreHours, gpuHours);
    return profile;
}

} // namespace corehour
