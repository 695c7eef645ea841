#include "models/inference/delays.h"



namespace corehour::inference {

namespace {

/// A job that comes free this soon after another has ended is taken to have waited for it.
constexpr Seconds handOver = 2 * minute;

std::int32_t timeAfterSubmission(const Record &record, JobIndex job, Seconds time)
{
    return static_cast<std::int32_t>(std::min<Seconds>(time - record.jobs().jobs.submit[job], std::numeric_limits<std::int32_t>::max()));
}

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
    const auto later = std::ranges::upper_bound(ownersEnds, eligible, {}, [&](JobIndex other) { return record.endOf(other); });
    if (jobs.holdTime[job] == 0 || later == ownersEnds.begin())
        return std::nullopt;
    const JobIndex leader = *(later - 1);
    if (record.endOf(leader) <= std::max(eligible - handOver, jobs.submit[job]))
        return std::nullopt;
    return Delay{job, static_cast<std::int32_t>(leader), timeAfterSubmission(record, job, jobs.submit[job] + jobs.holdTime[job]), 1};
}

std::optional<Delay> inferredDelayOf(const Record &record, JobIndex job, const Holes &holes)
{
    const Seconds start = record.startOf(job);
    const auto previous = record.previousOf(job);
    const auto follow = [&] { return Delay{job, static_cast<std::int32_t>(*previous), timeAfterSubmission(record, job, record.endOf(*previous))}; };
    const auto hasEndedSince = [&](Seconds time) { return previous && record.endOf(*previous) > std::max(time, record.readyAt(job)); };
    if (holes.surelyFittedFor >= shortestHole)
        return hasEndedSince(start - shortestHole) ? follow() : Delay{job, {}, timeAfterSubmission(record, job, start)};
    if (holes.fittedFor >= shortestHole && hasEndedSince(start - handOver))
        return follow();
    if (!holes.sinceLongHole)
        return std::nullopt;
    const Seconds holeEnd = start - *holes.sinceLongHole;
    return hasEndedSince(holeEnd - std::max(record.limitOf(job), shortestHole)) ? follow() : Delay{job, {}, timeAfterSubmission(record, job, holeEnd)};
}

} // namespace

std::vector<Delay> findDelays(const Record &record, std::span<const Holes> holes)
{
    std::vector<std::array<std::int64_t,4>> proof(record.ownerCount());
    std::array<double,5> all{}, w{};
    for (const JobIndex job : record.order().byStart()) {
        const Holes &h = holes[job];
        const std::array<bool,5> is{record.isWitness(job), h.fittedFor>=shortestHole, h.surelyFittedFor>=shortestHole, bool(h.sinceLongHole), h.wasUnhindered};
        for (int i=0;i<5;++i) { all[i]+=is[i]; w[i]+=is[i]*double(record.startOf(job)-record.readyAt(job)); }
        proof[record.ownerOf(job)][0] += is[0];
        proof[record.ownerOf(job)][1] += is[3] || is[4];
    }
    if (getenv("V")) fmt::print("  witnesses {} fitted {} sure {} long {} unhindered {}; by wait {:.3f} {:.3f} {:.3f} {:.3f}\n", all[0],all[1],all[2],all[3],all[4], w[1]/w[0],w[2]/w[0],w[3]/w[0],w[4]/w[0]);
    const double G = getenv("G") ? atof(getenv("G")) : 0.05;
    const auto ends = endsByOwner(record);
    std::vector<Delay> delays;
    for (JobIndex job = 0; job < record.jobs().size(); ++job) {
        if (!record.jobs().hasRecordedStart(job))
            continue;
        auto delay = statedDelayOf(record, job, ends[record.ownerOf(job)]);
        const auto &p = proof[record.ownerOf(job)];
        if (!delay && double(p[1]) >= G * double(p[0]))
            delay = inferredDelayOf(record, job, holes[job]);
        if (delay)
            delays.push_back(*delay);
    }
    return delays;
}

} // namespace corehour::inference
