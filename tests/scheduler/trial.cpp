#include "tests/scheduler/trial.h"

#include "models/scenario/hardware/node_layout.h"

#include <cmath>
#include <ranges>

namespace corehour::test {
namespace {

template <typename Item>
Item &findOrAdd(std::vector<Item> &items, const std::string &name)
{
    const auto found = std::ranges::find(items, name, &Item::id);
    return found != items.end() ? *found : items.emplace_back(Item{.id = name, .name = name});
}

} // namespace

Trial::Trial(Policy policy, const std::vector<NodeSpec> &nodes, const std::vector<JobSpec> &jobs)
{
    scenario.scheduling.policy = policy;
    for (const NodeSpec &spec : nodes) {
        scenario.nodeTypes.push_back(
            {.id = spec.name, .cores = spec.cores, .memoryMib = spec.memoryMib, .gpus = spec.gpus});
        scenario.groups.push_back({.id = spec.name,
                                   .type = spec.name,
                                   .count = spec.count,
                                   .partitions = spec.partitions,
                                   .hosts = fmt::format("{}[1-{}]", spec.name, std::max(spec.count, 1))});
        for (const std::string &name : spec.partitions)
            partition(name);
    }
    scenario.partitions.front().isDefault = true;
    for (const JobSpec &spec : jobs)
        add(spec);
}

void Trial::add(const JobSpec &spec)
{
    Request request{.memoryMib = spec.memoryMib.value_or(0),
                    .cores = spec.cores,
                    .minNodes = spec.nodes.value_or(1),
                    .maxNodes = spec.nodes,
                    .gpus = spec.gpus,
                    .gpuModel = builder.intern(spec.gpuModel),
                    .features = builder.intern(spec.features),
                    .requiredHosts = builder.intern(spec.hosts),
                    .memoryBasis = spec.memoryMib ? MemoryBasis::PerNode : MemoryBasis::Default};
    Job job{.number = ++m_lastNumber,
            .submit = spec.submit,
            .runTime = spec.run,
            .timeLimit = spec.limit.value_or(spec.run),
            .user = builder.intern(spec.user),
            .account = builder.intern(spec.account),
            .partitions = builder.intern(spec.partition),
            .qos = builder.intern(spec.qos),
            .reservation = builder.intern(spec.reservation)};
    if (spec.adjust)
        spec.adjust(job, request);
    job.request = builder.intern(request);
    for (int task = 0; task < spec.tasks.value_or(1); ++task) {
        if (spec.tasks)
            job.task = task;
        builder.add(job);
    }
}

Partition &Trial::partition(const std::string &name)
{
    return findOrAdd(scenario.partitions, name);
}

Qos &Trial::qos(const std::string &name)
{
    return findOrAdd(scenario.qos, name);
}

Association &Trial::account(const std::string &name, const std::string &parent)
{
    Association &association = findOrAdd(scenario.associations, name);
    if (!parent.empty())
        association.parent = parent;
    return association;
}

Association &Trial::user(const std::string &name, const std::string &account)
{
    Association &association = this->account(name, account);
    association.isUser = true;
    return association;
}

Workload Trial::workload() const
{
    Workload finished = WorkloadBuilder(builder).finish();
    finished.partitionFallback = fallback;
    finished.delays = delays;
    return finished;
}

Schedule Trial::schedule() const
{
    return simulate(scenario, workload(), {}, circumstances).value();
}

Times Trial::starts() const
{
    const Schedule result = schedule();
    Times times(std::ssize(result.fates), notRun);
    for (const Attempt &attempt : std::views::reverse(result.attempts))
        times[attempt.job] = attempt.start;
    return times;
}

QStringList Trial::hosts() const
{
    const Schedule result = schedule();
    const NodeLayout layout = layOutNodes(scenario).value();
    QStringList lists(std::ssize(result.fates));
    for (const Attempt &attempt : std::views::reverse(result.attempts))
        lists[attempt.job] = QString::fromStdString(hostListOf(result.rangesOf(attempt), layout));
    return lists;
}

QList<Fate> Trial::fates() const
{
    const Schedule result = schedule();
    return {result.fates.begin(), result.fates.end()};
}

std::vector<Stop> stopsAsReplayed(const Inferred &inferred, const Circumstances &circumstances)
{
    const int cycles = circumstances.downtimeShift && inferred.stopsRepeatAfter ? 2 : 0;
    std::vector<Stop> stops;
    for (int cycle = -cycles; cycle <= cycles; ++cycle) {
        for (Stop stop : inferred.stops) {
            if (circumstances.downtimeShift && !stop.comesAgain())
                continue;
            stop.start += cycle * inferred.stopsRepeatAfter.value_or(0) - circumstances.downtimeShift.value_or(0);
            stop.duration = std::llround(static_cast<double>(stop.duration) * inferred.downtimeFactor);
            if (stop.duration > 0)
                stops.push_back(stop);
        }
    }
    return stops;
}

} // namespace corehour::test
