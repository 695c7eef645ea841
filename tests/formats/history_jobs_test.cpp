#include "models/core/strings.h"
#include "models/scheduler/simulate.h"
#include "tests/formats/history_text.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// As "8 cores on 2-2 nodes, 4000 MiB a node".
std::string describeRequest(const Workload &workload)
{
    const Request &request = workload.requestOf(0);
    std::string text =
        fmt::format("{} cores on {}-{}{} nodes", request.cores, request.minNodes,
                    request.maxNodes ? std::to_string(*request.maxNodes) : "any", request.mayTakeMoreNodes ? "+" : "");
    const auto addIf = [&text](bool holds, const std::string &part) { text += holds ? ", " + part : ""; };
    constexpr std::array memoryBases{"", "a core", "a node", "in all"};
    addIf(request.coresPerTask > 1, fmt::format("{} a task", request.coresPerTask));
    addIf(bool(request.tasksPerNode), fmt::format("{} tasks a node", request.tasksPerNode.valueOr(0)));
    addIf(request.memoryBasis != MemoryBasis::Default,
          fmt::format("{} MiB {}", request.memoryMib, memoryBases.at(static_cast<std::size_t>(request.memoryBasis))));
    addIf(request.gpus > 0, fmt::format("{}:{} GPUs {}", workload.strings[request.gpuModel], request.gpus,
                                        request.gpuBasis == GpuBasis::PerNode ? "a node" : "in all"));
    addIf(request.sharing == Sharing::Nobody, "exclusive");
    addIf(request.sharing == Sharing::OwnUser, "own user");
    addIf(request.features != 0, workload.strings[request.features]);
    addIf(request.requiredHosts != 0, workload.strings[request.requiredHosts]);
    return text;
}

} // namespace

/// What the rows of a history mean for a replay.
class HistoryJobsTest : public QObject
{
    Q_OBJECT

private slots:
    void requestsKeepTheirShape_data()
    {
        QTest::addColumn<QByteArray>("request");
        const auto add = [](const char *cells, const char *request) { QTest::newRow(cells) << QByteArray(request); };
        add("cpu=16,mem=32G,node=2,gres/gpu:a100=4|||", "16 cores on 2-2+ nodes, 32768 MiB in all, a100:2 GPUs a node");
        add("cpu=12,node=1,gres/gpu=8|cpu=12,node=2,gres/gpu=8||", "12 cores on 1-any nodes, :8 GPUs in all");
        add("cpu=1,node=1|cpu=40,node=1|2Gc|", "1 cores on 1-1+ nodes, 2048 MiB a core");
        add("cpu=8,node=1||2147486648Mn|", "8 cores on 1-1+ nodes, 3000 MiB a core");
        add("cpu=8,node=1||9223372036854778808Mn|", "8 cores on 1-1+ nodes, 3000 MiB a core");
        add("cpu=8,node=1||2097156Gn|", "8 cores on 1-1+ nodes, 4096 MiB a core");
        add("cpu=8,node=1||0n|", "8 cores on 1-1+ nodes, 0 MiB a node");
        add("cpu=8,mem=4G,node=1||16?|", "8 cores on 1-1+ nodes, 4096 MiB in all");
        add("cpu=12,mem=12G,node=1|||sbatch -n12 --wrap sleep 9", "12 cores on 1-12 nodes");
        add("cpu=9,node=1|||sbatch -n 3 -c3 --mem-per-cpu 2G --wrap=x",
            "9 cores on 1-3 nodes, 3 a task, 2048 MiB a core");
        add("cpu=16,node=2|||/usr/bin/sbatch -N2 --ntasks-per-node=8 --mem=0 -w n[1-2] --wrap x",
            "16 cores on 2-2 nodes, 8 tasks a node, 0 MiB a node, n[1-2]");
        add("cpu=8,node=2|||salloc --nodes=2-4 --ntasks=8 --exclusive -C amd|himem",
            "8 cores on 2-4 nodes, exclusive, amd|himem");
        add("cpu=1,node=1|||sbatch --gpus=a100:3 --wrap x", "1 cores on 1-any nodes, a100:3 GPUs in all");
        add("cpu=2,node=1|||srun -J x --pty -n2 --gres=gpu:2 --exclusive=user prog -n 7",
            "2 cores on 1-2 nodes, :2 GPUs a node, own user");
        add("cpu=16,mem=64G,node=1,gres/gpu=1|||srun -n1 --gpus=1 --cpus-per-gpu=16 prog",
            "16 cores on 1-1 nodes, 16 a task, 65536 MiB in all, :1 GPUs in all");
        add("cpu=2,mem=8G,node=1,gres/gpu=4|||sbatch --gres=gpu:1 --mem=1G job.sh",
            "2 cores on 1-1+ nodes, 8192 MiB in all, :4 GPUs in all");
        add("cpu=8,node=2|cpu=8,node=2||sbatch -w n[1-9] job.sh", "8 cores on 2-2 nodes, n[1-9]");
        add("cpu=4,node=1|||srun -n4 --gpus-per-task=1 prog", "4 cores on 1-4 nodes, :4 GPUs in all");
        add("cpu=64,mem=100G,node=2,gres/gpu=4|||sbatch job.sh -N9",
            "64 cores on 2-2+ nodes, 102400 MiB in all, :2 GPUs a node");
        add("cpu=64,mem=16G,node=2|||sbatch -n8 --mem=8G job.sh", "64 cores on 2-2+ nodes, 8192 MiB a node");
        add("cpu=1,mem=9G,node=1|||sbatch --wrap sleep 9 --mem=9G", "1 cores on 1-1+ nodes, 9216 MiB in all");
    }

    void requestsKeepTheirShape()
    {
        const auto history =
            historyOf(fmt::format("JobID|Submit|Elapsed|ReqTRES|AllocTRES|ReqMem|SubmitLine\n1|1738569600|01:00|{}\n",
                                  QTest::currentDataTag()));
        QVERIFY2(history, why(history));
        QTEST(QByteArray::fromStdString(describeRequest(history->workload)), "request");
    }

    void jobsCanBeReplayedAsAllocated()
    {
        const std::string table = "JobID|Submit|Elapsed|ReqCPUS|NCPUS|ReqMem\n1|1738569600|01:00|2|40|1Gc\n";
        QCOMPARE(describeRequest(historyOf(table)->workload), "2 cores on 1-any nodes, 1024 MiB a core");
        QCOMPARE(describeRequest(historyOf(table, {.cpusAsAllocated = true})->workload),
                 "40 cores on 1-any nodes, 2048 MiB in all");
    }

    void onlyUnexplainedDelaysBecomeHolds()
    {
        const Workload workload = historyOf("JobID|Submit|Eligible|Start|Elapsed|NCPUS|SubmitLine\n"
                                            "1_0|100|100|100|01:00|1|sbatch --array=0-1%1 a.sh\n"
                                            "1_1|100|160|160|01:00|1|sbatch --array=0-1%1 a.sh\n"
                                            "3|101|220|220|01:00|1|sbatch --depend=afterok:1,afterany:2:9 b.sh\n"
                                            "4|102|302|400|01:00|1|sbatch -d singleton c.sh\n"
                                            "5|103|153|400|01:00|1|\n")
                                      ->workload;
        QCOMPARE(workload.jobs.holdTime, (std::vector<Seconds>{0, 0, 0, 200, 50}));
        QCOMPARE(workload.throttles.size(), 1U);
        QCOMPARE(workload.throttles[0].maxRunning, 1);
        QCOMPARE(workload.dependencies.size(), 3U);
        QCOMPARE(workload.dependencies[0].job, 2U);
        QCOMPARE(workload.dependencies[0].kind, DependencyKind::AfterOk);
        QCOMPARE(workload.dependencies[2].onNumber, 9);
        QCOMPARE(workload.dependencies[2].kind, DependencyKind::AfterAny);
    }

    void aRequeuedJobComesOnceWithItsFullRun()
    {
        const History history = sampleHistory("requeued.sacct").value();
        QCOMPARE(formatInstant(history.workload.job(0).submit), "2025-02-03 08:00:00");
        QCOMPARE(history.workload.job(0).runTime, 3 * hour);
        QCOMPARE(history.workload.job(0).state, RecordedState::Completed);
        QVERIFY(contains(notesOf(history), "whose hours still count: 2 (requeued.sacct, lines 2, 4)"));
    }

    void idsAreMergedOnlyWhenTheyAreOneJob_data()
    {
        QTest::addColumn<QList<qint64>>("runTimes");
        const auto add = [](const char *name, const QList<qint64> &runTimes) { QTest::newRow(name) << runTimes; };
        add("a|1000|1000|60|COMPLETED; 7|a|900000|900000|30|COMPLETED", {60, 30});
        add("a|1000|1000|60|PREEMPTED; 7|a|900000|900000|30|COMPLETED", {60, 30});
        add("a|1000|1000|60|COMPLETED; 7|b|1000|1000|60|COMPLETED", {60, 60});
        add("a|1000|1000|60|RESIZING; 7|a|1060|1060|30|COMPLETED", {90});
        add("a|1000|1000|60|FAILED; 7|a|1060|1200|30|COMPLETED", {30});
        add("a|1000|1010|60|COMPLETED; 7|a|1000|1010|20|RUNNING; 7|a|1000|Unknown|0|PENDING", {60});
    }

    void idsAreMergedOnlyWhenTheyAreOneJob()
    {
        const std::string rows = QByteArray(QTest::currentDataTag()).replace("; ", "|1\n").toStdString();
        const auto history = historyOf("JobID|Cluster|Submit|Start|ElapsedRaw|State|NCPUS\n7|" + rows + "|1\n");
        QVERIFY2(history, why(history));
        const std::vector<Seconds> &runTimes = history->workload.jobs.runTime;
        QTEST(QList<qint64>(runTimes.begin(), runTimes.end()), "runTimes");
    }

    void exportsInDifferentZonesStillOverlap()
    {
        const std::string folder = sourceFile("tests/data/history/");
        const std::vector paths{folder + "sacct-steps.txt.gz", folder + "sacct.json.gz"};
        const History history = readHistory(paths, {.timeZone = "Asia/Kolkata"}).value();
        QCOMPARE(history.reconciliation.jobs, 827);
        QVERIFY(contains(notesOf(history), "at another time of day: 827"));
    }

    void jobsCancelledInTheQueueAreDemandThatGaveUp()
    {
        const History history = historyOf("JobID|Submit|Start|End|ElapsedRaw|NCPUS|NodeList|State\n"
                                          "1|100|None|400|0|4|None assigned|CANCELLED by 0\n"
                                          "2|101|601|601|0|4|None assigned|CANCELLED\n"
                                          "3|102|102|102|0|4|None assigned|FAILED\n"
                                          "4|103|104|104|0|4|n1|CANCELLED\n"
                                          "5_[1-5:2,9%2]|104|None|114|0|1|None assigned|CANCELLED\n")
                                    .value();
        QCOMPARE(history.reconciliation.jobs, 1);
        QCOMPARE(history.reconciliation.jobsThatGaveUp, 6);
        QCOMPARE(history.workload.job(0).state, RecordedState::GaveUp);
        QCOMPARE(*history.workload.job(0).recordedWait, 300);
        QCOMPARE(*history.workload.job(1).recordedWait, 500);
        QCOMPARE(history.workload.label(5), "5_5");
        QVERIFY(contains(notesOf(history), "jobs that never ran: 1 (jobs.txt, line 4)"));
    }

    void missingColumnsGetStatedAssumptions()
    {
        const History history = historyOf("JobID,Submit,ElapsedRaw,NCPUS,State\n1,100,3700,1,COMPLETED\n"
                                          "2,101,345620,1,TIMEOUT\n")
                                    .value();
        QCOMPARE(*history.workload.job(0).timeLimit, 2 * hour);
        QCOMPARE(*history.workload.job(1).timeLimit, 4 * day);
        QCOMPARE(history.workload.job(1).runTime, 345'620);
        QCOMPARE(history.workload.partitionFallback, PartitionFallback::LargestThatFits);
        for (const char *missing :
             {"no partition: 2", "no QOS or no account: 2", "no time limit: 2", "no memory request: 2"})
            QVERIFY(contains(notesOf(history), missing));
    }

    void accessIsCheckedOnlyByWhatTheHistoryHas()
    {
        const Workload workload = historyOf("JobID|Submit|ElapsedRaw|NCPUS|Account|QOS\n1|100|60|1||\n"
                                            "2|101|60|1|guests|\n3|102|60|1||low\n")
                                      ->workload;
        Scenario cluster;
        cluster.nodeTypes = {{.id = "node"}};
        cluster.groups = {{.id = "n", .type = "node", .partitions = {"owned"}}};
        cluster.qos = {{.id = "high"}, {.id = "low"}};
        cluster.partitions = {{.id = "owned"}};
        Scenario closed = cluster;
        closed.partitions = {{.id = "owned", .allowedQos = {"high"}, .allowedAccounts = {"owners"}}};
        QVERIFY(simulate(closed, workload, {}, {.baseline = &cluster})->fates
                == (std::vector{Fate::Finished, Fate::AccessDenied, Fate::AccessDenied}));
        // As the baseline, it refuses nothing that the record shows running.
        QVERIFY(simulate(closed, workload)->fates == std::vector(3, Fate::Finished));
    }

    void anEndlessLimitIsLeftToThePartition()
    {
        const Workload workload = sampleHistory("timelimit_words.sacct")->workload;
        QVERIFY(!workload.job(0).timeLimit && !workload.job(1).timeLimit);
        QCOMPARE(*workload.job(2).timeLimit, hour);
    }

    void hoursAreDividedAtLocalMidnight()
    {
        const HistoryOptions options{.timeZone = "America/New_York"};
        const History history = sampleHistory("monthly_exports_joined.sacct", options).value();
        QCOMPARE(formatInstant(history.workload.job(0).submit), "2025-01-31 13:00:00");
        QCOMPARE(history.reconciliation.usageByMonth.at({2025, 1, 1}).coreHours, 2 + 8 * (4 - 2.0 / 60));
        QCOMPARE(history.reconciliation.usageByMonth.at({2025, 2, 1}).coreHours, 4 + 8 * (4 + 2.0 / 60));
    }

    void withoutElapsedTheZoneGivesTheTrueRunTime()
    {
        const std::string table =
            "JobID|Submit|Start|End|NCPUS\n1|2025-10-26T02:30:00|2025-10-26T02:40:00|2025-10-26T02:10:00|1\n";
        QCOMPARE(historyOf(table, {.timeZone = "Europe/Zurich"})->workload.job(0).runTime, 30 * minute);
        QVERIFY(failsWith(historyOf(table), "Is the time zone right?"));
    }

    void theExportOfferedNeedsNoAssumptions()
    {
        const std::string command = sacctCommand({2026, 1, 1});
        QVERIFY(contains(command, "-S 2026-01-01"));
        const auto history = historyOf(joined(splitList(command.substr(command.rfind(' '))), "|")
                                       + "\n1|1|ann|lab|cpu|normal|COMPLETED|100|100|110|170|60|01:00:00|1|2|"
                                         "cpu=2,mem=4096M,node=1|cpu=2,mem=4096M,node=1|n1|\n");
        QVERIFY2(history, why(history));
        QCOMPARE(joined(history->reconciliation.assumptions), "");
    }
};

COREHOUR_TEST(HistoryJobsTest)
#include "history_jobs_test.moc"
