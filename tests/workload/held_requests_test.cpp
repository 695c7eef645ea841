#include "models/workload/held_requests.h"
#include "models/workload/workload_builder.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// The partition “p”, with a node type for each of these.
Scenario siteOf(std::vector<NodeType> types)
{
    Scenario site{.nodeTypes = std::move(types), .partitions = {{.id = "p"}}};
    for (NodeType &type : site.nodeTypes) {
        type.id = std::to_string(site.groups.size());
        site.groups.push_back({.id = type.id, .type = type.id, .partitions = {"p"}});
    }
    return site;
}

Workload recordOf(const std::vector<std::pair<Request, RecordedHolding>> &jobs)
{
    WorkloadBuilder builder;
    for (auto [asked, given] : jobs) {
        given.asked = builder.intern(asked);
        builder.add({.number = static_cast<std::int64_t>(builder.size()),
                     .request = given.asked,
                     .partitions = builder.intern("p"),
                     .holding = builder.intern(given)});
    }
    return std::move(builder).finish();
}

Request held(const Request &asked, const RecordedHolding &given, const Scenario &site)
{
    return withHeldRequests(recordOf({{asked, given}}), site).requestOf(0);
}

Request forMemory(Mebibytes total)
{
    return {.memoryMib = total, .memoryBasis = MemoryBasis::PerJob};
}

} // namespace

class HeldRequestsTest : public QObject
{
    Q_OBJECT

private slots:
    void aJobThatFilledItsNodesAsksForWholeNodes()
    {
        const Scenario site = siteOf({{.cores = 32}, {.cores = 48}});
        QVERIFY(held({.cores = 4}, {.cores = 32, .nodes = 1}, site)
                == (Request{.cores = 4, .sharing = Sharing::Nobody}));
        QCOMPARE(held({.cores = 3, .minNodes = 3}, {.cores = 32 + 2 * 48, .nodes = 3}, site).sharing, Sharing::Nobody);
    }

    void noTaskGrowsPastANode()
    {
        QCOMPARE(held({.cores = 4}, {.cores = 16}, siteOf({{.cores = 1}})).coresPerTask, 1);
        QCOMPARE(held({.cores = 4}, {.cores = 16}, siteOf({{.cores = 32}})).coresPerTask, 4);
    }

    void whatTheSitesRulesExplainIsLeftToThem()
    {
        Scenario site = siteOf({{.cores = 32, .threadsPerCore = 2}});
        QVERIFY(held({.cores = 31}, {.cores = 32, .nodes = 1}, site) == Request{.cores = 31});
        site.partitions[0].wholeNodes = true;
        QVERIFY(held({.cores = 4}, {.cores = 32, .nodes = 1}, site) == Request{.cores = 4});
    }

    void anyOtherExcessIsHeldAsItIs()
    {
        const Request asked{.memoryMib = 1000, .cores = 4, .gpus = 1, .memoryBasis = MemoryBasis::PerCore};
        const Request request =
            held(asked, {.memoryMib = 8000, .cores = 8, .nodes = 1, .gpus = 2}, siteOf({{.cores = 32}}));
        QCOMPARE((QList<std::int64_t>{request.cores, request.coresPerTask, request.memoryMib, request.gpus}),
                 (QList<std::int64_t>{8, 2, 8000, 2}));
        QCOMPARE(request.memoryBasis, MemoryBasis::PerJob);
    }

    void theFirstNodesMemoryStandsForAllOfAnyNodes()
    {
        const Scenario site = siteOf({{.memoryMib = 64'000}, {.memoryMib = 8000}});
        const Request all{.memoryBasis = MemoryBasis::PerNode};
        const RecordedHolding onLarge{.memoryMib = 64'000, .cores = 1, .nodes = 1};
        const Workload jobs = withHeldRequests(
            recordOf({{forMemory(64'000), onLarge}, {forMemory(64'000), {.memoryMib = 8000, .cores = 1, .nodes = 1}}}),
            site);
        QVERIFY(jobs.requestOf(0) == all && jobs.requestOf(1) == all);
        QCOMPARE(countHeldRequests(jobs).allMemory, 2);
        // With no such job beside it, it needed that much.
        QVERIFY(held(forMemory(64'000), onLarge, site) == forMemory(64'000));
    }

    void theRecordStandsInUntilTheSiteIsKnown()
    {
        const Workload record =
            recordOf({{{.cores = 4}, {.cores = 32, .nodes = 1}}, {{.cores = 1}, {.cores = 2, .nodes = 1}}});
        const Workload alone = withHeldRequests(record, {});
        QCOMPARE(alone.requestOf(0).sharing, Sharing::Nobody);
        QCOMPARE(alone.requestOf(1).cores, 2);

        const Workload later = withHeldRequests(alone, siteOf({{.cores = 32, .threadsPerCore = 2}}));
        QCOMPARE(later.requestOf(0).sharing, Sharing::Nobody);
        QCOMPARE(later.requestOf(1).cores, 1);
    }
};

COREHOUR_TEST(HeldRequestsTest)
#include "held_requests_test.moc"
