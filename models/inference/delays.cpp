#include "models/inference/delays.h"
#include <functional>
#include <numeric>

namespace corehour::inference {

namespace {

/// A job that comes free this soon after another has ended is taken to have waited for it.
constexpr Seconds handOver = 2 * minute;

// Of the jobs that waited. Under Slurm with nothing hidden, none is unhindered, and up to 3% let a long hole go by.
constexpr double leastShareUnhindered = 0.005;
constexpr double leastShareWithLongHole = 0.06;
constexpr double leastShareOfAUser = 0.05;
constexpr std::int64_t fewestJobs = 5;

// A habit of chaining: of a user's jobs that came so soon after the one before, so many waited for its end.
constexpr std::array habitGaps{minute, 10 * minute, hour, 6 * hour};
constexpr double leastShareOfHabit = 0.98;
constexpr std::int64_t fewestJobsOfHabit = 10;

struct Proof {
    std::int64_t waited = 0;
    std::int64_t found = 0;

    void add(bool isFound)
    {
        ++waited;
        found += isFound ? 1 : 0;
    }

    bool reaches(double share) const { return static_cast<double>(found) >= share * static_cast<double>(waited); }
};

/// By owner, the ends of the jobs in order.
std::vector<std::vector<JobIndex>> endsByOwner(const Record &record)
{
    std::vector<std::vector<JobIndex>> ends(record.ownerCount());
    for (const JobIndex job : record.order().byEnd())
        ends[record.ownerOf(job)].push_back(job);
    return ends;
}

/// Eligible says when a job was let go. If one of its user's ended just then, it was a dependency.
std::optional<Delay> statedDelayOf(const Record &record, JobIndex job, std::span<const JobIndex> ownersEnds)
{
    const JobColumns &jobs = record.jobs().jobs;
    const Seconds eligible = std::min(jobs.submit[job] + jobs.holdTime[job], record.startOf(job));
    const auto later =
        std::ranges::upper_bound(ownersEnds, eligible, {}, [&](JobIndex other) { return record.endOf(other); });
    if (later == ownersEnds.begin())
        return std::nullopt;
    const JobIndex leader = *(later - 1);
    if (record.endOf(leader) <= std::max(eligible - handOver, jobs.submit[job]))
        return std::nullopt;
    return Delay{job, static_cast<std::int32_t>(leader),
                 record.sinceSubmission(job, jobs.submit[job] + jobs.holdTime[job]), 1};
}

std::optional<Delay> inferredDelayOf(const Record &record, JobIndex job, const Holes &holes)
{
    const Seconds start = record.startOf(job);
    const auto previous = record.previousOf(job);
    const auto follow = [&] {
        return Delay{job, static_cast<std::int32_t>(*previous), record.sinceSubmission(job, record.endOf(*previous))};
    };
    const auto hasEndedSince = [&](Seconds time) {
        return previous && record.endOf(*previous) > std::max(time, record.readyAt(job));
    };
    if (holes.surelyFittedFor >= shortestHole)
        return hasEndedSince(start - shortestHole) ? follow() : Delay{job, {}, record.sinceSubmission(job, start)};
    if (holes.fittedFor >= shortestHole && hasEndedSince(start - handOver))
        return follow();
    if (!holes.sinceLongHole)
        return std::nullopt;
    const Seconds holeEnd = start - *holes.sinceLongHole;
    return hasEndedSince(holeEnd - std::max(record.limitOf(job), shortestHole))
               ? follow()
               : Delay{job, {}, record.sinceSubmission(job, holeEnd)};
}

/// By job, the one before it where its user has a habit of chaining. That finds the links that a full machine hides.
std::vector<Maybe<std::int32_t>> leadersByHabit(const Record &record)
{
    const std::vector<Seconds> &submit = record.jobs().jobs.submit;
    std::vector<Maybe<std::int32_t>> leaders(submit.size());
    std::vector<Maybe<std::int32_t>> last(record.ownerCount());
    std::vector<std::array<Proof, habitGaps.size()>> habits(record.ownerCount());
    const auto bandOf = [&](JobIndex job) {
        return std::ranges::lower_bound(habitGaps, submit[job] - submit[*leaders[job]]) - habitGaps.begin();
    };
    for (JobIndex job = 0; job < submit.size(); ++job) {
        if (!record.jobs().hasRecordedStart(job) || record.jobs().jobs.user[job] == 0)
            continue;
        const auto before = std::exchange(last[record.ownerOf(job)], static_cast<std::int32_t>(job));
        if (!before || record.endOf(*before) <= submit[job] || submit[job] - submit[*before] > habitGaps.back())
            continue;
        leaders[job] = before;
        habits[record.ownerOf(job)][bandOf(job)].add(record.endOf(*before) <= record.startOf(job));
    }
    for (JobIndex job = 0; job < submit.size(); ++job) {
        if (!leaders[job])
            continue;
        const auto &habit = habits[record.ownerOf(job)];
        const auto *broken =
            std::ranges::find_if(habit, [](const Proof &band) { return !band.reaches(leastShareOfHabit); });
        const auto seen =
            std::transform_reduce(habit.begin(), broken, std::int64_t{0}, std::plus(), std::mem_fn(&Proof::found));
        if (bandOf(job) >= broken - habit.begin() || seen < fewestJobsOfHabit
            || record.endOf(*leaders[job]) > record.startOf(job))
            leaders[job] = {};
    }
    return leaders;
}

/// Without those that a job let go by before this time.
Holes holesAfter(Seconds time, Holes holes, Seconds start, Seconds limit)
{
    const auto left =
        static_cast<std::int32_t>(std::min<Seconds>(start - time, std::numeric_limits<std::int32_t>::max()));
    holes.fittedFor = std::min(holes.fittedFor, left);
    holes.surelyFittedFor = std::min(holes.surelyFittedFor, left);
    if (holes.sinceLongHole && left - *holes.sinceLongHole < std::max(limit, shortestHole))
        holes.sinceLongHole = {};
    return holes;
}

std::optional<Delay> delayBehind(JobIndex leader, const Record &record, JobIndex job, const Holes &holes)
{
    const auto later =
        inferredDelayOf(record, job, holesAfter(record.endOf(leader), holes, record.startOf(job), record.limitOf(job)));
    return later ? later
                 : Delay{job, static_cast<std::int32_t>(leader), record.sinceSubmission(job, record.endOf(leader))};
}

} // namespace

bool hasUnexplainedHoles(const Record &record, std::span<const Holes> holes)
{
    Proof unhindered;
    Proof withLongHole;
    for (const JobIndex job : record.order().byStart()) {
        if (record.isWitness(job)) {
            unhindered.add(holes[job].wasUnhindered);
            withLongHole.add(static_cast<bool>(holes[job].sinceLongHole));
        }
    }
    return (unhindered.found >= fewestJobs && unhindered.reaches(leastShareUnhindered))
           || (withLongHole.found >= fewestJobs && withLongHole.reaches(leastShareWithLongHole));
}

std::vector<Delay> findStatedChains(const Record &record)
{
    const auto ends = endsByOwner(record);
    std::vector<Delay> delays;
    for (JobIndex job = 0; job < record.jobs().size(); ++job) {
        if (!record.jobs().hasRecordedStart(job) || record.jobs().jobs.holdTime[job] == 0)
            continue;
        if (const auto delay = statedDelayOf(record, job, ends[record.ownerOf(job)]))
            delays.push_back(*delay);
    }
    return delays;
}

void addInferredDelays(std::vector<Delay> &delays, const Record &record, std::span<const Holes> holes)
{
    std::vector<Proof> byOwner(record.ownerCount());
    for (const JobIndex job : record.order().byStart()) {
        if (record.isWitness(job))
            byOwner[record.ownerOf(job)].add(holes[job].wasUnhindered || holes[job].sinceLongHole);
    }
    const std::vector<Maybe<std::int32_t>> leaders = leadersByHabit(record);
    const auto stated = std::ssize(delays);
    for (JobIndex job = 0; job < record.jobs().size(); ++job) {
        if (!record.jobs().hasRecordedStart(job) || !byOwner[record.ownerOf(job)].reaches(leastShareOfAUser))
            continue;
        const auto delay = leaders[job] ? delayBehind(*leaders[job], record, job, holes[job])
                                        : inferredDelayOf(record, job, holes[job]);
        if (delay && !std::ranges::binary_search(std::span(delays).first(stated), job, {}, &Delay::job))
            delays.push_back(*delay);
    }
    std::ranges::inplace_merge(delays, delays.begin() + stated, {}, &Delay::job);
}

} // namespace corehour::inference
