#include "models/sections/replay/replay_sections.h"

#include "models/core/strings.h"
#include "models/sections/replay/queue_tables.h"
#include "models/sections/words/wording.h"

namespace corehour {
namespace {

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
