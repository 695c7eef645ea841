#include "models/analysis/replay_details.h"

#include "models/analysis/wording.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"

namespace corehour {
namespace {

Names workHeadings(std::string first)
{
    return {std::move(first), userText("Jobs"), userText("Core-hours"), userText("Core-hours killed")};
}

Names workCells(std::string name, const JobGroupFigures &figures)
{
    return {std::move(name), formatCount(figures.jobs), formatSignificant(figures.coreHours),
            formatSignificant(figures.lostCoreHours)};
}

TextTable nodeTypeWorkTable(const ReplayDetails &details)
{
    TextTable table{.headings = workHeadings(userText("Node type"))};
    table.headings.insert(table.headings.end(), {userText("Cores stranded by memory"), userText("By GPUs")});
    for (std::size_t type = 0; type < details.strandedByNodeType.size(); ++type) {
        const JobGroupFigures &figures = details.figures.waits.byNodeType[type];
        if (figures.jobs == 0)
            continue;
        const StrandedCores &stranded = details.strandedByNodeType[type];
        Names cells = workCells(nameOf(details.replay->scenario.nodeTypes[type]), figures);
        cells.insert(cells.end(), {formatFixed(stranded.byMemory, 0), formatFixed(stranded.byGpus, 0)});
        table.add(std::move(cells));
    }
    return table;
}

TextTable accountWorkTable(const ReplayDetails &details, std::size_t mostRows)
{
    NamedFigures accounts = details.figures.waits.byAccount;
    std::ranges::stable_sort(accounts, std::greater(), [](const auto &entry) { return entry.second.coreHours; });
    TextTable table{.headings = workHeadings(userText("Account"))};
    for (const auto &[name, figures] : std::span(accounts).first(std::min(mostRows, accounts.size())))
        table.add(workCells(name, figures));
    return table;
}

std::string roughly(Seconds duration)
{
    return formatRoughDuration(static_cast<double>(duration));
}

std::string waitSentence(const Schedule &schedule, JobIndex job, Seconds wait)
{
    const auto span = waitPartsOf(schedule, job);
    std::vector<WaitPart> parts(span.begin(), span.end());
    if (parts.empty())
        return wait > 0 ? userText("It waited {}.", roughly(wait)) : userText("It started at once.");
    if (parts.size() == 1)
        return userText("It waited {} {}.", roughly(wait), causePhrase(parts.front().cause));
    std::ranges::stable_sort(parts, std::greater(), &WaitPart::time);
    Names phrases;
    for (const WaitPart &part : parts)
        phrases.push_back(userText("{} {}", roughly(part.time), causePhrase(part.cause)));
    return userText("It waited {}: {}.", roughly(wait), joined(phrases, "; "));
}

void addSetbacks(const Schedule &schedule, JobIndex job, Names &sentences)
{
    const auto count = [&](AttemptEnd how) {
        return std::ranges::count_if(schedule.attempts,
                                     [&](const Attempt &each) { return each.job == job && each.how == how; });
    };
    if (const std::int64_t preempted = count(AttemptEnd::Preempted); preempted > 0)
        sentences.push_back(userPlural("It was preempted once.", "It was preempted {} times.", preempted));
    if (const std::int64_t failed = count(AttemptEnd::NodeFailed); failed > 0)
        sentences.push_back(userPlural("A node failed under it once.", "A node failed under it {} times.", failed));
}

void addCharge(const Replay &replay, JobIndex job, Names &sentences)
{
    const Schedule &schedule = *replay.schedule;
    double units = 0;
    const Allocation *allocation = nullptr;
    for (const Charge &charge : schedule.charges) {
        if (schedule.attempts[charge.attempt].job == job) {
            units += charge.units;
            allocation = &replay.scenario.allocations[schedule.holdings[charge.holding].allocation];
        }
    }
    if (allocation)
        sentences.push_back(userText("It was charged {} units of {}.", formatSignificant(units), nameOf(*allocation)));
}

} // namespace

NamedFigures ReplayDetails::firstAccounts(std::size_t count) const
{
    const auto first = std::span(figures.waits.byAccount).first(std::min(count, figures.waits.byAccount.size()));
    return {first.begin(), first.end()};
}

ReplayDetails detailsOf(std::shared_ptr<const Replay> replay)
{
    const ReplayView view = replay->view();
    ReplayDetails details{.replay = std::move(replay),
                          .waits = waitsOf(view.workload, view.schedule),
                          .lastAttempts = std::vector<Maybe<std::int32_t>>(view.workload.size()),
                          .holders = measureHolders(view),
                          .strandedByNodeType = std::vector<StrandedCores>(view.scenario.nodeTypes.size())};
    for (std::int32_t index = 0; index < std::ssize(view.schedule.attempts); ++index)
        details.lastAttempts[view.schedule.attempts[index].job] = index;
    details.figures = measureQueue(view, details.waits, jobsToScore(view.workload, view.period, {&details.waits, 1}),
                                   view.workload.strings.size());

    const std::vector<std::size_t> typeOfGroup = view.typeIndexOfGroups();
    const std::vector<StrandedCores> stranded = strandedCores(*details.replay);
    for (std::size_t group = 0; group < stranded.size(); ++group) {
        details.strandedByNodeType[typeOfGroup[group]].byMemory += stranded[group].byMemory;
        details.strandedByNodeType[typeOfGroup[group]].byGpus += stranded[group].byGpus;
    }
    return details;
}

std::vector<TextTable> waitTables(const ReplayDetails &details, std::size_t mostRows)
{
    const std::array option{details.option()};
    return withRows({nodeTypeCauseTable(option), promiseTable(option),
                     causeTable(userText("Account"), details.firstAccounts(mostRows))});
}

std::vector<TextTable> useTables(const ReplayDetails &details, std::size_t mostRows)
{
    const std::array option{details.option()};
    return withRows({nodeTypeWorkTable(details), lossTable(option), monthTable(option.front()),
                     accountWorkTable(details, mostRows)});
}

std::vector<TextTable> chargeTables(const ReplayDetails &details, std::size_t mostRows)
{
    const std::array option{details.option()};
    return withRows({allocationTable(option), ownerTable(option),
                     holderTable(details.replay->scenario, details.holders, mostRows)});
}

std::string storyOf(const ReplayDetails &details, JobIndex job)
{
    const auto &[scenario, layout, workload, schedule, period] = details.replay->view();
    Names sentences{userText("Job {}.", workload.label(job))};
    if (workload.jobs.holdTime[job] > 0)
        sentences.push_back(userText("It was held for {}.", roughly(workload.jobs.holdTime[job])));
    if (const auto index = details.lastAttempts[job]) {
        const Attempt &last = schedule.attempts[*index];
        const Seconds firstStart = workload.jobs.submit[job] + workload.jobs.holdTime[job] + *details.waits[job];
        sentences.push_back(waitSentence(schedule, job, *details.waits[job]));
        addSetbacks(schedule, job, sentences);
        if (last.start > firstStart)
            sentences.push_back(
                userText("It last started {} after its first start.", roughly(last.start - firstStart)));
        sentences.push_back(userText("It ran for {} on {:.300}.", roughly(last.end - last.start),
                                     hostListOf(schedule.rangesOf(last), layout)));
        addCharge(*details.replay, job, sentences);
    }
    if (schedule.fates[job] != Fate::Finished)
        sentences.push_back(explain(schedule.fates[job]) + '.');
    if (const auto recorded = workload.jobs.recordedWait[job])
        sentences.push_back(userText("In the history it waited {}.", roughly(*recorded)));
    return paragraphOf(sentences);
}

} // namespace corehour
