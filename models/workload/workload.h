#pragma once

#include "models/core/error.h"
#include "models/core/hasher.h"
#include "models/workload/job.h"

#include <algorithm>
#include <string>
#include <vector>

namespace corehour {

/// The members of Job, one vector each.
struct JobColumns {
    std::vector<std::int64_t> number;
    std::vector<Maybe<std::int32_t>> task;
    std::vector<RequestIndex> request;
    std::vector<Seconds> submit;
    std::vector<Seconds> holdTime;
    std::vector<Seconds> runTime;
    std::vector<Maybe<Seconds>> timeLimit;
    std::vector<StringId> user;
    std::vector<StringId> account;
    std::vector<StringId> partitions;
    std::vector<StringId> qos;
    std::vector<StringId> reservation;
    std::vector<RecordedState> state;
    std::vector<Maybe<Seconds>> recordedWait;
    std::vector<HoldingIndex> holding;
    std::vector<StringId> hosts;

    /// Calls `visit(name, column, member of Job)` for each column. The names are part of the file format.
    template <typename Columns, typename Visitor>
    static void forEach(Columns &columns, Visitor visit)
    {
        forEachOfDemand(columns, visit);
        visit("holding", columns.holding, &Job::holding);
        visit("hosts", columns.hosts, &Job::hosts);
    }

    /// All but what the jobs were given.
    template <typename Columns, typename Visitor>
    static void forEachOfDemand(Columns &columns, Visitor visit)
    {
        visit("number", columns.number, &Job::number);
        visit("task", columns.task, &Job::task);
        visit("request", columns.request, &Job::request);
        visit("submit", columns.submit, &Job::submit);
        visit("holdTime", columns.holdTime, &Job::holdTime);
        visit("runTime", columns.runTime, &Job::runTime);
        visit("timeLimit", columns.timeLimit, &Job::timeLimit);
        visit("user", columns.user, &Job::user);
        visit("account", columns.account, &Job::account);
        visit("partitions", columns.partitions, &Job::partitions);
        visit("qos", columns.qos, &Job::qos);
        visit("reservation", columns.reservation, &Job::reservation);
        visit("state", columns.state, &Job::state);
        visit("recordedWait", columns.recordedWait, &Job::recordedWait);
    }
};

/// Where a job that names no partition goes.
enum class PartitionFallback : std::uint8_t { Default, LargestThatFits };

/// Where a workload came from, for the window and the report.
struct WorkloadOrigin {
    /// The names of the files read, without their folders; none for a generated workload.
    std::vector<std::string> files;
    /// Sentences on what was read, left out and assumed.
    std::vector<std::string> notes;
    /// Of the recipe that made a generated workload.
    std::optional<Hash> recipeHash;
    /// The site's, as chosen at import.
    std::string timeZone = "UTC";
    /// Those that could not be read and were left out.
    std::int64_t unreadableRows = 0;
};

/// Jobs in order of submission, then of id. Made by a WorkloadBuilder, and never changed afterwards.
struct Workload {
    JobColumns jobs;
    std::vector<Request> requests;
    /// In the order of their jobs.
    std::vector<Dependency> dependencies;
    std::vector<ArrayThrottle> throttles;
    /// Inferred from the record. In the order of their jobs, and at most one for each.
    std::vector<Delay> delays;
    std::vector<std::string> strings{std::string()};
    /// The first of each of these stands for none.
    std::vector<RecordedHolding> holdings{RecordedHolding()};
    /// Slurm host lists, apart from the strings as there may be one for each job.
    std::vector<std::string> hostLists{std::string()};
    PartitionFallback partitionFallback = PartitionFallback::Default;
    WorkloadOrigin origin;

    std::size_t size() const { return jobs.number.size(); }
    Job job(JobIndex index) const;
    const Request &requestOf(JobIndex index) const { return requests[jobs.request[index]]; }
    /// Such a job stands in the queue like any other, but has no known work to do.
    bool gaveUp(JobIndex index) const { return jobs.state[index] == RecordedState::GaveUp; }
    /// Whether the site let it run, or the job that it copies.
    bool ranOnSite(JobIndex index) const { return jobs.holding[index] != 0 || hasRecordedStart(index); }
    /// Whether the record shows when it started.
    bool hasRecordedStart(JobIndex index) const { return jobs.recordedWait[index] && !gaveUp(index); }
    /// Null for a job that has none.
    const Delay *delayOf(JobIndex index) const;
    const RecordedHolding &holdingOf(JobIndex index) const { return holdings[jobs.holding[index]]; }
    bool hasHoldings() const { return holdings.size() > 1; }
    /// Its work: with the cores that it was given, where the record shows more than it asked for.
    double coreSecondsOf(JobIndex index) const
    {
        return std::max(requestOf(index).cores, holdingOf(index).cores) * static_cast<double>(jobs.runTime[index]);
    }
    /// Whether it is a site's history in which no job has a GPU, as when accounting does not track them.
    bool recordsNoGpus() const;
    /// The id as the input spelled it.
    std::string label(JobIndex index) const;

    /// Calls `visit(name, vector)` for every vector of plain data that all workloads have.
    template <typename Self, typename Visitor>
    static void forEachArray(Self &workload, Visitor visit)
    {
        JobColumns::forEachOfDemand(workload.jobs,
                                    [&](std::string_view name, auto &column, auto) { visit(name, column); });
        visit("requests", workload.requests);
        visit("dependencies", workload.dependencies);
        visit("throttles", workload.throttles);
    }

    /// The same for those that say nothing unless hasHoldings(), and are then neither stored nor hashed.
    template <typename Self, typename Visitor>
    static void forEachArrayOfHoldings(Self &workload, Visitor visit)
    {
        visit("holding", workload.jobs.holding);
        visit("hosts", workload.jobs.hosts);
        visit("holdings", workload.holdings);
    }
};

/// What one of the copies by which demand grows calls a user, and the way back.
std::string nameOfCopy(std::string_view user, std::uint64_t copy);
std::string_view originalOf(std::string_view user);

/// A hash of all but the origin.
Hash contentHash(const Workload &workload);

} // namespace corehour
