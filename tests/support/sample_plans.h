#pragma once

#include "models/scenario/plan/plan.h"
#include "models/workload/workload_builder.h"

namespace corehour::test {

/// Four owned nodes of 10 cores and 40 GiB in one partition: 100 W idle, 300 W busy, $1,000 each.
/// PUE 1.5, $0.20 a kWh, five years, no warm-up, and a generator of small jobs.
inline Plan smallPlan()
{
    Plan plan;
    Scenario &scenario = plan.baseline;
    scenario.study.warmUp = 0;
    scenario.nodeTypes = {{.id = "cpu",
                           .name = "CPU",
                           .cores = 10,
                           .ghz = 2,
                           .flopsPerCycle = 16,
                           .memoryMib = 40 * gibibyte,
                           .idleWatts = 100,
                           .busyWatts = 300,
                           .price = Money::fromAmount(1000),
                           .priceDate = Date{2026, 3, 1}}};
    scenario.groups = {
        {.id = "cpu", .name = "CPU nodes", .type = "cpu", .count = 4, .partitions = {"batch"}, .owned = true}};
    scenario.partitions = {{.id = "batch", .name = "batch", .isDefault = true}};
    scenario.scheduling.memory.defaultPerCoreMib = gibibyte;
    scenario.facility = {.pue = 1.5, .pricePerKwh = 0.2};
    scenario.generator.weeks = 5;
    scenario.generator.classes = {{.id = "small", .maxCores = 8}};
    return plan;
}

struct SampleJob {
    Seconds submit = 0;
    Seconds runTime = hour;
    int cores = 1;
    int gpus = 0;
    std::string account;
    std::string partitions;
};

/// Each job's time limit is its run time.
inline Workload workloadOf(const std::vector<SampleJob> &jobs)
{
    WorkloadBuilder builder;
    for (const SampleJob &job : jobs) {
        builder.add({.number = std::ssize(builder) + 1,
                     .request = builder.intern(Request{.cores = job.cores, .gpus = job.gpus}),
                     .submit = job.submit,
                     .runTime = job.runTime,
                     .timeLimit = job.runTime,
                     .account = builder.intern(job.account),
                     .partitions = builder.intern(job.partitions)});
    }
    return std::move(builder).finish();
}

} // namespace corehour::test
