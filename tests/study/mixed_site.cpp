#include "tests/study/mixed_site.h"

#include "tests/support/sample_plans.h"

#include <fmt/format.h>

namespace corehour::test {

Plan mixedSite(double cpuShare, double memoryShare, double gpuShare, double loadPercent)
{
    Plan plan = smallPlan();
    Scenario &site = plan.baseline;
    const auto add = [&site, model = site.nodeTypes.front()](const std::string &id, int count, double price,
                                                             Mebibytes memory, int weight) {
        NodeType &type = site.nodeTypes.emplace_back(model);
        type.id = type.name = id;
        type.cores = 16;
        type.memoryMib = memory;
        type.price = Money::fromAmount(price);
        site.groups.push_back({.id = id,
                               .name = id,
                               .type = id,
                               .count = count,
                               .partitions = {"batch"},
                               .owned = true,
                               .weight = weight});
    };
    site.nodeTypes.clear();
    site.groups.clear();
    add("cpu", 12, 1000, 32 * gibibyte, 1);
    add("memory", 1, 2000, 256 * gibibyte, 2);
    add("gpu", 2, 4000, 32 * gibibyte, 3);
    site.nodeTypes.back().gpus = {{.id = "g", .name = "g", .count = 2, .watts = 300}};

    const GeneratedClass common{
        .minCores = 4, .maxCores = 16, .medianRunTime = 6 * hour, .runTimeSpread = 2, .users = 12};
    site.generator = {.loadPercent = loadPercent, .weeks = 6, .classes = {common, common, common}};
    std::vector<GeneratedClass> &classes = site.generator.classes;
    classes[0].id = "cpu";
    classes[0].share = cpuShare;
    classes[1].id = "memory";
    classes[1].share = memoryShare;
    classes[1].memoryPerCoreMib = 16 * gibibyte;
    classes[2].id = "gpu";
    classes[2].share = gpuShare;
    classes[2].maxCores = 4;
    classes[2].gpusPerNode = 1;

    site.study.warmUp = week;
    site.demand.replicas = 6;
    site.demand.sampleWeeks = 3;
    site.search.budget = Money::fromAmount(12'000);
    site.search.candidates = {"cpu", "memory", "gpu"};
    return plan;
}

Project simulated(Plan plan)
{
    return runProject({std::move(plan)}).value().project;
}

Project simulated(Plan plan, Workload workload)
{
    return runProject({std::move(plan), SharedWorkload(std::move(workload))}).value().project;
}

Results evaluated(const Project &project)
{
    return runProject(project, {}, Effort::Replicas).value();
}

Option adding(const std::string &group, std::int64_t nodes)
{
    const std::string name = fmt::format("{}-{}", group, nodes);
    return {name, name, {{ChangeKind::Adjust, "groups." + group + ".count", nodes}}};
}

Plan clockworkSite(int cores)
{
    Plan plan = smallPlan();
    plan.baseline.nodeTypes[0].cores = 1;
    plan.baseline.groups[0].count = cores;
    plan.baseline.study.warmUp = week;
    plan.baseline.demand.replicas = 3;
    return plan;
}

Workload clockwork()
{
    WorkloadBuilder builder;
    for (Seconds time = 0; time < 6 * week; time += hour / 2) {
        builder.add({.number = std::ssize(builder) + 1,
                     .request = builder.intern(Request{}),
                     .submit = time,
                     .runTime = hour,
                     .timeLimit = hour,
                     .user = builder.intern(fmt::format("u{}", builder.size() % 4))});
    }
    return std::move(builder).finish();
}

} // namespace corehour::test
