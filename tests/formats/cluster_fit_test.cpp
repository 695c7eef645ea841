#include "models/core/strings.h"
#include "models/formats/site/cluster_fit.h"
#include "models/project/site_import.h"
#include "models/scenario/hardware/node_layout.h"
#include "models/workload/workload_builder.h"
#include "tests/formats/cluster_fixture.h"
#include "tests/support/test_files.h"

using namespace corehour;
using namespace corehour::test;

namespace {

struct RanJob {
    std::string hosts;
    Seconds start = 0;
    Seconds runTime = hour;
    int cores = 4;
    Seconds wait = 0;
    std::string partition = "p";
    std::string user = "ann";
    std::string reservation;
    int gpus = 0;
    /// Where it differs from what the job was given.
    std::optional<int> coresAsked;
};

/// As if read from epoch times, with no zone given.
Workload recordOfJobs(const std::vector<RanJob> &jobs)
{
    WorkloadBuilder builder;
    for (const RanJob &job : jobs) {
        const RequestIndex asked = builder.intern(Request{.cores = job.coresAsked.value_or(job.cores)});
        builder.add({.number = std::ssize(builder) + 1,
                     .request = asked,
                     .submit = job.start - job.wait,
                     .runTime = job.runTime,
                     .user = builder.intern(job.user),
                     .partitions = builder.intern(job.partition),
                     .reservation = builder.intern(job.reservation),
                     .recordedWait = job.wait,
                     .holding = builder.intern(RecordedHolding{.cores = job.cores, .gpus = job.gpus, .asked = asked}),
                     .hosts = builder.internHosts(job.hosts)});
    }
    Workload workload = std::move(builder).finish();
    workload.origin.timeZone.clear();
    return workload;
}

Project afterCluster(const Project &project, const Names &texts)
{
    return withImport(project, {.cluster = importTexts(texts).value()}).value();
}

Project afterHistory(const Project &project, const std::vector<RanJob> &jobs)
{
    return withImport(project, {.workload = SharedWorkload(recordOfJobs(jobs))}).value();
}

/// Fails the test unless the other order, and importing both again, give the same design.
Project afterBoth(const Names &texts, const std::vector<RanJob> &jobs)
{
    Project project = afterHistory(afterCluster({}, texts), jobs);
    for (const Project &other :
         {afterCluster(afterHistory({}, jobs), texts), afterHistory(afterCluster(project, texts), jobs)}) {
        if (const std::string different = differences(other.plan.baseline, project.plan.baseline); !different.empty())
            QTest::qFail(different.c_str(), __FILE__, __LINE__);
    }
    return project;
}

std::string countedNodes(const Project &project)
{
    return joined(layOutNodes(project.plan.baseline).value().names, " ");
}

std::string decisionsOf(const Project &project)
{
    return joined(project.plan.importNotes, "\n");
}

const std::string mixedStates =
    "SelectType=select/cons_tres\nNodeName=DEFAULT CPUs=4 RealMemory=8000\nNodeName=n[1-2]\n"
    "NodeName=d[1-2] State=DRAIN\nNodeName=c[1-3] State=CLOUD\nNodeName=f1 State=FUTURE\n"
    "DownNodes=n2 Reason=\"bad disk\"\nPartitionName=p Nodes=ALL\n";

const std::string twoNodes = "SelectType=select/cons_tres\nNodeName=n[1-2] CPUs=4\nPartitionName=p Nodes=ALL\n";

std::string reservationOn(std::string_view day, std::string_view nodes = "n1")
{
    return fmt::format("ReservationName=r{0} StartTime={0}T08:00:00 EndTime={0}T16:00:00 Nodes={1}\n", day, nodes);
}

/// A node that is busy for a day on either side of eight hours that begin then.
void addJobsAround(Seconds start, std::vector<RanJob> &jobs)
{
    for (Seconds step = 0; step < day; step += 20 * minute) {
        jobs.push_back({"n1", start - 20 * minute - step, 19 * minute});
        jobs.push_back({"n1", start + 8 * hour + step, 19 * minute});
    }
}

} // namespace

class ClusterFitTest : public QObject
{
    Q_OBJECT

private slots:
    void withNoHistoryOnlyFutureNodesAreLeftOut()
    {
        QCOMPARE(countedNodes(afterCluster({}, {mixedStates})), "c1 c2 c3 d1 d2 n1 n2");
        QCOMPARE(countedNodes(afterCluster({}, {readFile(sourceFile("tests/data/forms/future_nodes/slurm.conf"))})),
                 "n1");
    }

    void nodesThatRanJobsAreCapacity()
    {
        const Project project = afterBoth({mixedStates}, {{"d2"}, {"c[1-2]"}});
        QCOMPARE(countedNodes(project), "c1 c2 d2 n1");
        QVERIFY(contains(decisionsOf(project), "Nodes listed as DOWN are left out, as no job ran on them: d1,n2."));
        QCOMPARE(blockingProblems(project.plan.baseline), "");

        const Project later = afterHistory(project, {{"d1"}, {"n2"}});
        QCOMPARE(countedNodes(later), "d1 n1 n2");
        QVERIFY(decisionsOf(later).find("no job ran on them: d1") == std::string::npos);
        QVERIFY(decisionsOf(later).find("until a history") == std::string::npos);
    }

    void withNoHostsThePeakDecides()
    {
        QCOMPARE(countedNodes(afterBoth({mixedStates}, {{"", 0}, {"", hour}})), "n1");
        QCOMPARE(countedNodes(afterBoth({mixedStates}, {{"", 0, hour, 9}, {"", 60, hour, 8}})), "c1 d1 d2 n1 n2");
    }

    void aNodeThatIsDownTodayRejoinsItsGroup()
    {
        const auto listing = [](std::string_view state) {
            return fmt::format("NodeName=n1 CPUTot=4 Weight=1 State=IDLE+DRAIN Partitions=p\n"
                               "NodeName=n2 CPUTot=4 Weight=1 State={} Partitions=p\n",
                               state);
        };
        QCOMPARE(countedNodes(afterBoth({listing("DOWN+NOT_RESPONDING")}, {{"n2"}})), "n1 n2");
        const Project project = afterBoth({listing("DOWN*")}, {{"n1"}});
        QCOMPARE(countedNodes(project), "n1");
        QCOMPARE(membership(afterCluster(project, {listing("IDLE+POWERED_DOWN")}).plan.baseline), "n[1-2]:p");
    }

    void theRecordShowsWhichDefaultsApply()
    {
        const std::string conf =
            readFile(sourceFile("tests/data/forms/no_selecttype/slurm.conf")) + "PriorityWeightAge=9\n";
        const Scheduling newer = afterBoth({conf}, {{"n1", 0, hour, 1}}).plan.baseline.scheduling;
        QVERIFY(!newer.wholeNodes && newer.priority.ageWeight == 9);
        const Scheduling older = afterBoth({conf}, {{.hosts = "n1", .coresAsked = 1}}).plan.baseline.scheduling;
        QVERIFY(older.wholeNodes && older.priority.ageWeight == 0);
        QVERIFY(
            afterBoth({conf + "SelectType=select/linear\n"}, {{"n1", 0, hour, 1}}).plan.baseline.scheduling.wholeNodes);
    }

    void aQueueThatIsNeverJumpedHasNoFairShare()
    {
        std::vector<RanJob> jobs;
        jobs.reserve(100);
        for (Seconds turn = 0; turn < 100; ++turn)
            jobs.push_back(
                {.hosts = "n1", .start = day + turn * hour, .wait = 5 * hour, .user = turn % 2 == 0 ? "ann" : "bob"});
        const Names conf{twoNodes + "PriorityWeightFairshare=9\n"};
        QCOMPARE(afterBoth(conf, jobs).plan.baseline.scheduling.priority.fairShareWeight, 0);
        jobs[50].wait = 3 * hour + minute;
        jobs[51].wait = 6 * hour;
        QCOMPARE(afterBoth(conf, jobs).plan.baseline.scheduling.priority.fairShareWeight, 9);
    }

    void theZoneIsSettledAcrossAChangeOfClocks()
    {
        // 08:00 in New York.
        const Seconds winter = *parseInstant("2026-01-10 13:00");
        const Seconds summer = *parseInstant("2026-07-10 12:00");
        std::vector<RanJob> jobs;
        addJobsAround(winter, jobs);
        addJobsAround(summer, jobs);
        const Project project = afterBoth({twoNodes, reservationOn("2026-01-10") + reservationOn("2026-07-10")}, jobs);

        QCOMPARE(project.plan.baseline.reservations.at(0).start, winter);
        QCOMPARE(project.plan.baseline.reservations.at(1).start, summer);
        QVERIFY(contains(decisionsOf(project), "UTC-05:00"));
    }

    void aJobThatWaitedForItsReservationShowsTheZone()
    {
        const Seconds start = *parseInstant("2026-01-10 02:30");
        const Project project =
            afterBoth({twoNodes, reservationOn("2026-01-10")},
                      {{.hosts = "n1", .start = start + 2, .wait = day, .reservation = "r2026-01-10"}});
        QCOMPARE(project.plan.baseline.reservations.at(0).start, start);
    }

    void aZoneThatMattersAndIsNotShownIsAskedFor()
    {
        const std::vector<RanJob> jobs{{"n2", *parseInstant("2026-01-09")}, {"n2", *parseInstant("2026-01-12")}};
        const SiteImport history{.workload = SharedWorkload(recordOfJobs(jobs))};
        const Project project = afterCluster({}, {twoNodes, reservationOn("2026-01-10")});
        QVERIFY(failsWith(withImport(project, history), "--timezone"));
        QVERIFY(withImport(afterCluster({}, {twoNodes, reservationOn("2026-03-10")}), history));

        for (const auto &[zone, start] : {std::pair{"UTC", "2026-01-10 08:00"}, {"Asia/Tokyo", "2026-01-09 23:00"}}) {
            Workload zoned = recordOfJobs(jobs);
            zoned.origin.timeZone = zone;
            Scenario scenario = project.plan.baseline;
            fitClusterToRecord(scenario, zoned);
            QVERIFY(checkTimeZoneIsSettled(scenario, zoned));
            QCOMPARE(scenario.reservations.at(0).start, *parseInstant(start));
        }
    }

    void queuesAndGpusOfAnotherSchedulerComeFromTheHistory()
    {
        const Project project = afterBoth({readFile(sourceFile("tests/data/forms/qhost.txt"))},
                                          {{.hosts = "k01.example.org", .partition = "batch"},
                                           {.hosts = "k02", .cores = 100, .partition = "wide"},
                                           {.hosts = "g01", .partition = "gpu", .gpus = 1},
                                           {.hosts = "g01", .partition = "gpu", .gpus = 2}});
        const Scenario &scenario = project.plan.baseline;
        QCOMPARE(membership(scenario), "g01:all,gpu,wide k[01-02]:all,batch,wide");
        QCOMPARE(findById(scenario.nodeTypes, scenario.groups.at(0).type)->gpuCount(), 3);
        QCOMPARE(blockingProblems(scenario), "");
    }

    void aSlurmSitesFormerPartitionsAreNotMadeUp()
    {
        QCOMPARE(afterBoth({twoNodes}, {{.hosts = "n1", .partition = "gone"}}).plan.baseline.partitions.size(), 1U);
    }
};

COREHOUR_TEST(ClusterFitTest)
#include "cluster_fit_test.moc"
