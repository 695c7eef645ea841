#include "models/analysis/replay_details.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"

namespace corehour {
namespace {

std::vector<std::size_t> typeIndexOfGroups(const Replay &replay)
{
    std::vector<std::size_t> types;
    types.reserve(replay.scenario.groups.size());
    for (std::size_t group = 0; group < replay.scenario.groups.size(); ++group)
        types.push_back(&replay.typeOfGroup(group) - replay.scenario.nodeTypes.data());
    return types;
}

double coreHoursOf(const Schedule &schedule, const Attempt &attempt)
{
    double cores = 0;
    for (const NodeRange &range : schedule.rangesOf(attempt))
        cores += static_cast<double>(range.nodeCount) * range.cores;
    return cores * toHours(attempt.end - attempt.start);
}

void tallyJobs(ReplayDetails &details, const std::vector<std::size_t> &typeOfGroup)
{
    const auto &[scenario, layout, workload, schedule, period] = *details.replay;
    for (std::int32_t index = 0; index < std::ssize(schedule->attempts); ++index) {
        const Attempt &attempt = schedule->attempts[index];
        if (!period.contains(workload->jobs.submit[attempt.job]) || workload->gaveUp(attempt.job)
            || attempt.rangeCount == 0)
            continue;
        const std::size_t type = typeOfGroup[layout.groups[schedule->rangesOf(attempt).front().firstNode]];
        for (JobGroupFigures *figures :
             {&details.byNodeType[type], &details.byAccount[workload->jobs.account[attempt.job]]}) {
            (attempt.how == AttemptEnd::Finished ? figures->coreHours : figures->lostCoreHours) +=
                coreHoursOf(*schedule, attempt);
            if (details.lastAttempts[attempt.job] == index) {
                ++figures->jobs;
                figures->waitSeconds += static_cast<double>(*details.waits[attempt.job]);
            }
        }
    }
}

Names headingsFor(std::string first)
{
    return {std::move(first), userText("Jobs"), userText("Mean wait"), userText("Core-hours"),
            userText("Lost to preemption")};
}

Names cellsOf(const JobGroupFigures &figures)
{
    return {figures.name, formatCount(figures.jobs), formatRoughDuration(figures.meanWait()),
            formatSignificant(figures.coreHours), formatSignificant(figures.lostCoreHours)};
}

} // namespace

ReplayDetails detailsOf(std::shared_ptr<const Replay> replay)
{
    const Replay &source = *replay;
    ReplayDetails details{.replay = std::move(replay),
                          .waits = waitsOf(*source.workload, *source.schedule),
                          .lastAttempts = std::vector<Maybe<std::int32_t>>(source.workload->size()),
                          .strandedByNodeType = std::vector<StrandedCores>(source.scenario.nodeTypes.size())};
    for (std::int32_t index = 0; index < std::ssize(source.schedule->attempts); ++index)
        details.lastAttempts[source.schedule->attempts[index].job] = index;
    for (const NodeType &type : source.scenario.nodeTypes)
        details.byNodeType.push_back({nameOf(type)});
    for (const std::string &text : source.workload->strings)
        details.byAccount.push_back({text.empty() ? userText("none given") : text});

    const std::vector<std::size_t> typeOfGroup = typeIndexOfGroups(source);
    tallyJobs(details, typeOfGroup);
    std::erase_if(details.byAccount, [](const JobGroupFigures &figures) { return figures.jobs == 0; });
    std::ranges::stable_sort(details.byAccount, std::greater(), &JobGroupFigures::waitSeconds);

    const std::vector<StrandedCores> stranded = strandedCores(source);
    for (std::size_t group = 0; group < stranded.size(); ++group) {
        details.strandedByNodeType[typeOfGroup[group]].byMemory += stranded[group].byMemory;
        details.strandedByNodeType[typeOfGroup[group]].byGpus += stranded[group].byGpus;
    }
    return details;
}

TextTable nodeTypeTable(const ReplayDetails &details)
{
    TextTable table{.headings = headingsFor(userText("Node type"))};
    table.headings.insert(table.headings.end(), {userText("Cores stranded by memory"), userText("By GPUs")});
    for (std::size_t type = 0; type < details.byNodeType.size(); ++type) {
        if (details.byNodeType[type].jobs == 0)
            continue;
        const StrandedCores &stranded = details.strandedByNodeType[type];
        Names cells = cellsOf(details.byNodeType[type]);
        cells.insert(cells.end(), {formatFixed(stranded.byMemory, 0), formatFixed(stranded.byGpus, 0)});
        table.add(std::move(cells));
    }
    return table;
}

TextTable accountTable(const ReplayDetails &details, std::size_t mostRows)
{
    TextTable table{.headings = headingsFor(userText("Account"))};
    for (const JobGroupFigures &figures :
         std::span(details.byAccount).first(std::min(mostRows, details.byAccount.size())))
        table.add(cellsOf(figures));
    return table;
}

std::string storyOf(const ReplayDetails &details, JobIndex job)
{
    const auto &[scenario, layout, workload, schedule, period] = *details.replay;
    const auto duration = [](Seconds seconds) { return formatRoughDuration(static_cast<double>(seconds)); };
    Names sentences{userText("Job {}.", workload->label(job))};
    if (workload->jobs.holdTime[job] > 0)
        sentences.push_back(userText("It was held for {}.", duration(workload->jobs.holdTime[job])));
    if (const auto index = details.lastAttempts[job]) {
        const Attempt &last = schedule->attempts[*index];
        const Seconds firstStart = workload->jobs.submit[job] + workload->jobs.holdTime[job] + *details.waits[job];
        sentences.push_back(userText("It waited {}.", duration(*details.waits[job])));
        if (last.start > firstStart)
            sentences.push_back(userText("It was preempted, and last started {} after its first start.",
                                         duration(last.start - firstStart)));
        sentences.push_back(userText("It ran for {} on {:.300}.", duration(last.end - last.start),
                                     hostListOf(schedule->rangesOf(last), layout)));
    }
    if (schedule->fates[job] != Fate::Finished)
        sentences.push_back(explain(schedule->fates[job]) + '.');
    if (const auto recorded = workload->jobs.recordedWait[job])
        sentences.push_back(userText("In the history it waited {}.", duration(*recorded)));
    return joined(sentences, " ");
}

} // namespace corehour
