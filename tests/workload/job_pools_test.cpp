#include "models/scenario/demand/pools.h"
#include "models/workload/job_pools.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"

using namespace corehour;
using namespace corehour::test;

namespace {

void addNodes(Scenario &site, const std::string &id, int count, const Names &partitions,
              const std::function<void(NodeType &)> &change)
{
    NodeType type = site.nodeTypes.front();
    type.id = id;
    change(type);
    site.nodeTypes.push_back(type);
    site.groups.push_back({.id = id, .type = id, .count = count, .partitions = partitions});
    for (const std::string &partition : partitions) {
        if (!findById(site.partitions, partition))
            site.partitions.push_back({.id = partition, .name = partition});
    }
}

std::string poolOfJob(const Scenario &site, const Request &request, const std::string &partition = {})
{
    WorkloadBuilder builder;
    builder.add({.request = builder.intern(request), .partitions = builder.intern(partition)});
    const JobPools pools(std::move(builder).finish(), site);
    return poolName(pools.all()[pools.indexOf(0)]);
}

} // namespace

class JobPoolsTest : public QObject
{
    Q_OBJECT

private slots:
    void jobsInOnePartitionAreToldApartByWhatTheyAskFor()
    {
        Scenario site = smallPlan().baseline;
        addNodes(site, "gpu", 1, {"batch"}, [](NodeType &type) { type.gpus = {{.id = "g"}}; });
        addNodes(site, "fat", 1, {"batch"}, [](NodeType &type) { type.memoryMib = 400 * gibibyte; });
        QCOMPARE(poolOfJob(site, {}), "CPU");
        QCOMPARE(poolOfJob(site, {.gpus = 1}), "GPU");
        QCOMPARE(poolOfJob(site, {.memoryMib = 40 * gibibyte, .memoryBasis = MemoryBasis::PerNode}), "CPU");
        QCOMPARE(poolOfJob(site, {.memoryMib = 41 * gibibyte, .memoryBasis = MemoryBasis::PerNode}), "Large memory");
    }

    void partitionsThatShareNoNodesAreSeparateUnlessTiny()
    {
        Scenario site = smallPlan().baseline;
        addNodes(site, "more", 30, {"long"}, [](NodeType &) {});
        addNodes(site, "few", 1, {"debug"}, [](NodeType &) {});
        QCOMPARE(poolOfJob(site, {}), "CPU in batch");
        QCOMPARE(poolOfJob(site, {}, "long"), "CPU in long");
        QCOMPARE(poolOfJob(site, {}, "debug"), "CPU in long");
    }

    void theUsersOwnPoolsReplaceThoseFound()
    {
        Scenario site = smallPlan().baseline;
        site.demand.pools = {{.id = "a", .name = "AI", .needsGpus = true}, {.id = "b", .name = "Rest"}};
        QCOMPARE(poolOfJob(site, {.gpus = 2}), "AI");
        QCOMPARE(poolOfJob(site, {}), "Rest");
    }
};

COREHOUR_TEST(JobPoolsTest)
#include "job_pools_test.moc"
