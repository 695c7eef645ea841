#pragma once

#include "models/scheduler/simulate.h"
#include "models/workload/workload_builder.h"

#include <QList>
#include <QStringList>

namespace corehour::test {

using Times = QList<Seconds>;
/// Stands in Trial::starts() for a job that never ran.
constexpr Seconds notRun = -1;

struct NodeSpec {
    /// Names the group, its type and its nodes: n1, n2 and so on.
    std::string name = "n";
    int count = 1;
    int cores = 1;
    Mebibytes memoryMib = 1000;
    std::vector<Gpu> gpus;
    /// Created as needed. The first of all is the default.
    Names partitions{"main"};
};

struct JobSpec {
    Seconds submit = 0;
    Seconds run = 60;
    /// The run time, if not given.
    std::optional<Seconds> limit;
    int cores = 1;
    /// Exactly this many; any number if not given.
    std::optional<int> nodes;
    /// On each node.
    std::optional<Mebibytes> memoryMib;
    int gpus = 0;
    std::string gpuModel;
    std::string features;
    std::string hosts;
    std::string partition;
    std::string user;
    std::string account;
    std::string qos;
    std::string reservation;
    /// Makes it an array.
    std::optional<int> tasks;
    /// Sets what the members above cannot.
    std::function<void(Job &, Request &)> adjust;
};

/// A small cluster and its jobs, which are numbered from 1. Add them in the order of submission.
class Trial
{
public:
    Trial(Policy policy, const std::vector<NodeSpec> &nodes, const std::vector<JobSpec> &jobs = {});

    Scenario scenario;
    WorkloadBuilder builder;
    /// In the order of their jobs.
    std::vector<Delay> delays;
    Circumstances circumstances;
    PartitionFallback fallback = PartitionFallback::Default;

    void add(const JobSpec &spec);
    Partition &partition(const std::string &name);
    Qos &qos(const std::string &name);
    /// An account or a user. Its id is its name.
    Association &account(const std::string &name, const std::string &parent = {});
    Association &user(const std::string &name, const std::string &account = {});

    Workload workload() const;
    /// Each of these simulates the trial as it stands.
    Schedule schedule() const;
    /// Of each job's first attempt.
    Times starts() const;
    QStringList hosts() const;
    QList<Fate> fates() const;

private:
    std::int64_t m_lastNumber = 0;
};

/// With their factor and shift applied, and with their repeats for some cycles either way.
std::vector<Stop> stopsAsReplayed(const Inferred &inferred, const Circumstances &circumstances);

} // namespace corehour::test
