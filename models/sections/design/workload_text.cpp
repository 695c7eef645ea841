#include "models/sections/design/workload_text.h"

#include "models/scenario/hardware/totals.h"
#include "models/sections/words/wording.h"
#include "models/workload/coverage.h"
#include "models/workload/held_requests.h"
#include "models/workload/request_totals.h"

#include <numeric>

namespace corehour {
namespace {

double coreSecondsOf(const Workload &workload)
{
    double total = 0;
    for (JobIndex job = 0; job < workload.size(); ++job)
        total += workload.coreSecondsOf(job);
    return total;
}

Chart sharesChart(std::string title, std::string axis, Names bands, const Distribution &distribution,
                  Chart::Kind kind = Chart::Kind::Bars)
{
    Chart chart{.kind = kind,
                .title = std::move(title),
                .xLabel = std::move(axis),
                .yLabel = userText("Share, %"),
                .categories = std::move(bands)};
    const auto add = [&chart](Chart::Series series, const std::vector<double> &amounts) {
        const double total = std::accumulate(amounts.begin(), amounts.end(), 0.0);
        for (const double amount : amounts)
            series.y.append(100 * amount / total);
        if (total > 0)
            chart.series.append(series);
    };
    add({userText("Jobs"), Chart::grey}, distribution.jobs);
    add({userText("Core-hours"), Chart::topic(0)}, distribution.coreHours);
    return chart;
}

} // namespace

Names notesOnRecord(const Workload &workload)
{
    if (workload.size() == 0)
        return {};
    Names notes;
    const auto noteHole = [&notes](Seconds from, Seconds until) {
        if (from < until)
            notes.push_back(userText("The history has next to no jobs from {} to {}. That is taken for a hole in the "
                                     "record, and is not scored.",
                                     formatDay(dateOf(from)), formatDay(dateOf(until))));
    };
    Seconds covered = workload.jobs.submit.front();
    for (const Stretch &stretch : coveredStretches(workload))
        noteHole(std::exchange(covered, stretch.end - 1), stretch.begin);
    noteHole(covered, workload.jobs.submit.back());

    const HeldRequestCounts held = countHeldRequests(workload);
    if (held.wholeNodes > 0)
        notes.push_back(userText("Jobs that were given whole nodes, as by --exclusive in a script: {}. They take whole "
                                 "nodes in every design.",
                                 formatCount(held.wholeNodes)));
    if (held.allMemory > 0)
        notes.push_back(
            userText("Jobs that were given all of their nodes' memory: {}. They take all of it in every design.",
                     formatCount(held.allMemory)));
    if (held.otherAmounts > 0)
        notes.push_back(userText(
            "Jobs that were given other amounts than they asked for: {}. They are replayed with what they were given.",
            formatCount(held.otherAmounts)));
    return notes;
}

std::string gpuWarning(const Workload &workload, const Scenario &baseline)
{
    const auto hadGpus = [&baseline](const NodeGroup &group) {
        const NodeType *type = findById(baseline.nodeTypes, group.type);
        return group.owned && group.count > 0 && type && type->gpuCount() > 0;
    };
    if (!workload.recordsNoGpus() || std::ranges::none_of(baseline.groups, hadGpus))
        return {};
    return userText("The cluster has GPUs, but no job in its history has one. Their use, their energy and the wait for "
                    "them are unknown, so decide nothing about GPUs from this. "
                    "Export the jobs with AllocTRES, which lists GPUs only if AccountingStorageTRES names gres/gpu.");
}

Names notesOn(const Workload &workload, const Scenario &baseline)
{
    if (!workload.origin.recipeHash || workload.size() == 0) {
        Names notes = workload.origin.notes;
        std::ranges::move(notesOnRecord(workload), std::back_inserter(notes));
        return notes;
    }
    const Seconds weeks = divideRoundingUp(workload.jobs.submit.back() + 1 - workload.jobs.submit.front(), week);
    Names notes{userPlural("The jobs are generated, not recorded: {1} over {0} week.",
                           "The jobs are generated, not recorded: {1} over {0} weeks.", weeks,
                           formatCount(std::ssize(workload)))};
    if (const std::int64_t cores = totalsOf(baseline, baseline).schedulableCores; cores > 0) {
        const double load = coreSecondsOf(workload) / static_cast<double>(cores * weeks * week);
        notes.push_back(userPlural("They ask for {1} of the baseline's {0} core.",
                                   "They ask for {1} of the baseline's {0} cores.", cores, formatPercent(load)));
    }
    return notes;
}

std::vector<LabelledFigure> workloadFigures(const WorkloadProfile &profile)
{
    if (profile.jobs == 0)
        return {{userText("Jobs"), asCount(0)}};
    return {{userText("Jobs"), asCount(profile.jobs)},
            {userText("From"), asDay(profile.submissions.first)},
            {userText("To"), asDay(profile.submissions.second)},
            {userText("Users"), profile.users > 0 ? asCount(profile.users) : userText("not recorded")},
            {userText("Core-hours asked for"), asFixed(profile.coreHours, 0)},
            {userText("GPU-hours asked for"), asFixed(profile.gpuHours, 0)}};
}

std::vector<Chart> workloadCharts(const WorkloadProfile &profile)
{
    Names hours;
    for (Seconds time = 0; time < day; time += hour)
        hours.push_back(std::to_string(time / hour));
    Names memory = bandNames(memoryBands, formatMemory);
    memory.push_back(orNoneGiven({}));
    Names accounts;
    std::ranges::transform(profile.largestAccounts, std::back_inserter(accounts), orNoneGiven);
    if (profile.otherAccounts > 0)
        accounts.push_back(userText("Others ({})", formatCount(profile.otherAccounts)));
    const Names accuracy = bandNames(accuracyBands, [](std::int64_t percent) { return userText("{}%", percent); });

    std::vector charts{
        sharesChart(userText("Job sizes"), userText("Cores"), bandNames(coreBands, formatCount, 1), profile.cores),
        sharesChart(userText("Run times"), {}, bandNames(runTimeBands, formatDuration), profile.runTimes),
        sharesChart(userText("Memory per core"), {}, memory, profile.memoryPerCore),
        sharesChart(userText("Arrivals by hour"), userText("Hour of the day, {}", profile.timeZone), hours,
                    profile.hourOfDay, Chart::Kind::Columns),
        sharesChart(userText("Top accounts"), {}, accounts, profile.accounts),
        sharesChart(userText("Limit accuracy"), userText("Run time over the stated or assumed limit"), accuracy,
                    profile.limitAccuracy)};
    charts.back().whenEmpty = userText("No job has a time limit.");
    return charts;
}

Table jobTable(const Workload &workload, std::size_t mostRows)
{
    Table table{.headings = {userText("Job"), userText("Submitted, UTC"), userText("Account"), userText("Partition"),
                             userText("Waited"), userText("Ran"), userText("Limit"), userText("Cores"),
                             userText("Memory per core"), userText("GPUs")},
                .wordColumns = 4};
    const auto duration = [](Maybe<Seconds> time) { return time ? asRoughDuration(static_cast<double>(*time)) : ""; };
    for (JobIndex index = 0; index < std::min(workload.size(), mostRows); ++index) {
        const Job job = workload.job(index);
        const Request &request = workload.requestOf(index);
        const auto memory = memoryPerCore(request);
        table.add({workload.label(index), asInstant(job.submit, formatMoment(job.submit)),
                   workload.strings[job.account], workload.strings[job.partitions], duration(job.recordedWait),
                   duration(job.runTime), duration(job.timeLimit), asCount(request.cores),
                   memory ? asMemory(*memory) : "", asCount(totalGpus(request))});
    }
    return table;
}

} // namespace corehour
