#include "models/inference/queue_order.h"

#include "models/core/parallel.h"
#include "models/core/random_stream.h"

#include <unordered_map>

namespace corehour::inference {

namespace {

constexpr std::int64_t fewestPairs = 30;
constexpr double leastShareOutOfOrder = 0.1;

constexpr std::size_t fewestHolesForReach = 30;
constexpr double leastShareOfHolesForReach = 0.02;
/// Holes in a queue shorter than this have other causes.
constexpr std::int64_t shortestReach = 5;

constexpr std::int64_t usualWeight = 1000;
constexpr double leastShortfallForSlurm = 0.15;
/// An order that leaves more of the miss than this is not the site's.
constexpr double mostMissLeft = 0.9;

/// The more fair share counts, the less the many small jobs wait, and the more the wide ones do.
Scheduling nextTry(Scheduling last, const Fit &fit)
{
    constexpr std::int64_t step = 3;
    // A slot for every waiting job makes all waits longer than EASY's one slot does.
    if (last.policy != Policy::Slurm && fit.meanError + fit.workError < -leastShortfallForSlurm
        && fit.meanError < -chanceMiss) {
        last.policy = Policy::Slurm;
        last.backfill.window = week;
    } else if (fit.workError > 0 && fit.meanError > 0) {
        last.priority.fairShareWeight *= step;
        last.priority.sizeWeight = last.priority.fairShareWeight;
    } else {
        last.priority.fairShareWeight = fit.meanError > fit.workError ? usualWeight * step : usualWeight / step;
    }
    return last;
}

} // namespace

bool Overtakings::refuteOrderOfSubmission() const
{
    return pairs >= fewestPairs && static_cast<double>(outOfOrder) >= leastShareOutOfOrder * static_cast<double>(pairs);
}

Overtakings overtakingsIn(const Record &record, std::span<const Delay> delays)
{
    const JobColumns &jobs = record.jobs().jobs;
    std::vector<Seconds> queued(jobs.submit.size());
    for (const JobIndex job : record.order().byStart())
        queued[job] = record.readyAt(job);
    for (const Delay &delay : delays)
        queued[delay.job] = std::max(queued[delay.job], jobs.submit[delay.job] + delay.hold);
    std::vector<JobIndex> joining;
    std::ranges::copy_if(record.order().byStart(), std::back_inserter(joining),
                         [&](JobIndex job) { return record.startOf(job) - queued[job] >= shortestHole; });
    std::ranges::stable_sort(joining, {}, [&queued](JobIndex job) { return queued[job]; });
    const auto sizeOf = [&jobs](JobIndex job) {
        return std::uint64_t{jobs.partitions[job]} << 32U | jobs.request[job];
    };

    std::unordered_map<std::uint64_t, std::vector<JobIndex>> waiting;
    RandomStream random(1, "pairs of jobs");
    Overtakings found;
    auto next = joining.begin();
    for (const JobIndex job : record.order().byStart()) {
        const Seconds now = record.startOf(job);
        for (; next != joining.end() && queued[*next] < now; ++next)
            waiting[sizeOf(*next)].push_back(*next);
        for (std::vector<JobIndex> &rivals = waiting[sizeOf(job)]; !rivals.empty(); rivals.pop_back()) {
            std::swap(rivals[random.below(std::ssize(rivals))], rivals.back());
            const JobIndex rival = rivals.back();
            if (record.startOf(rival) - now < shortestHole / 2)
                continue;
            if (record.ownerOf(rival) != record.ownerOf(job) && record.limitOf(rival) <= record.limitOf(job)) {
                ++found.pairs;
                found.outOfOrder += rival < job ? 1 : 0;
            }
            break;
        }
    }
    return found;
}

Result<Fit> fitQueueOrder(Scenario &site, const Workload &jobs, Fit fit, const Progress &progress)
{
    constexpr int tries = 2;
    // Fair share cannot be tried on jobs that lack their users.
    if (10 * std::ranges::count(jobs.jobs.user, 0U) >= std::ssize(jobs))
        return fit;

    const double missToBeat = mostMissLeft * fit.miss();

    Scenario tried = site;
    if (tried.scheduling.policy == Policy::Easy)
        tried.scheduling.policy = Policy::PriorityEasy;
    tried.scheduling.priority = {.ageWeight = usualWeight, .fairShareWeight = usualWeight};
    for (int done = 0; done < tries && !fit.isClose(); ++done) {
        auto next = fitOf(tried, jobs, partOf(progress, done / double{tries}, (done + 1) / double{tries}));
        if (!next)
            return next;
        Scheduling further = nextTry(tried.scheduling, *next);
        if (next->miss() < std::min(fit.miss(), missToBeat)) {
            site = tried;
            fit = std::move(*next);
        }
        tried.scheduling = std::move(further);
    }
    return fit;
}

std::optional<int> queueLengthAtHoles(const Record &record, std::span<const Holes> holes)
{
    const auto &byStart = record.order().byStart();
    std::vector<Seconds> readyTimes;
    readyTimes.reserve(byStart.size());
    for (const JobIndex job : byStart)
        readyTimes.push_back(record.readyAt(job));
    std::ranges::sort(readyTimes);
    std::vector<std::int64_t> lengths;
    for (const JobIndex job : byStart) {
        if (!holes[job].sinceLongHole)
            continue;
        const Seconds time =
            record.startOf(job) - *holes[job].sinceLongHole - std::max(record.limitOf(job), shortestHole);
        const auto started =
            std::ranges::upper_bound(byStart, time, {}, [&record](JobIndex other) { return record.startOf(other); });
        lengths.push_back((std::ranges::upper_bound(readyTimes, time) - readyTimes.begin())
                          - (started - byStart.begin()));
    }
    const auto witnesses = std::ranges::count_if(byStart, [&record](JobIndex job) { return record.isWitness(job); });
    // The main pass would have started these.
    const auto unhindered = std::ranges::count_if(holes, &Holes::wasUnhindered);
    if (10 * unhindered > std::ssize(lengths) || lengths.size() < fewestHolesForReach
        || static_cast<double>(lengths.size()) < leastShareOfHolesForReach * static_cast<double>(witnesses))
        return std::nullopt;
    // A few holes are those of any plan.
    const auto nearlyShortest = lengths.begin() + std::ssize(lengths) / 20;
    std::ranges::nth_element(lengths, nearlyShortest);
    return *nearlyShortest >= shortestReach ? std::optional(static_cast<int>(*nearlyShortest)) : std::nullopt;
}

} // namespace corehour::inference
