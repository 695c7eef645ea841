#include "models/core/strings.h"
#include "models/formats/history/table/table_preview.h"
#include "tests/formats/history_text.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// Two jobs of four CPUs that wait ten minutes, and run for 2.5 hours and for one.
std::string tableWith(std::string_view headings, std::string_view first, std::string_view second)
{
    return fmt::format("job;submit;start;end;cpus;{}\n1;1772442000;1772442600;1772451600;4;{}\n"
                       "2;1772442060;1772442660;1772446260;4;{}\n",
                       headings, first, second);
}

std::string labelsIn(std::string_view table)
{
    const Workload workload = historyOf(table).value().workload;
    std::vector<std::string> labels;
    labels.reserve(workload.size());
    for (JobIndex job = 0; job < workload.size(); ++job)
        labels.push_back(fmt::format("{}:{}", workload.label(job), workload.jobs.runTime[job]));
    return joined(labels, " ");
}

} // namespace

/// What a table's headings, and its columns held against each other, settle.
class HistoryColumnsTest : public QObject
{
    Q_OBJECT

private slots:
    void runTimesFollowStartAndEnd_data()
    {
        QTest::addColumn<QByteArray>("table");
        const auto add = [](const char *heading, const char *first, const char *second) {
            QTest::addRow("%s %s", heading, first) << QByteArray::fromStdString(tableWith(heading, first, second));
        };
        add("runtime", "150", "60");
        add("runtime", "2,5", "1");
        add("runtime", "9000000", "3600000");
        add("runtime", "0.1041666667", "0.0416666667");
        add("runtime_min", "9000", "3600");
        add("Elapsed", "2:30", "1:00");
        add("Elapsed", "150:00", "60:00");
        add("Elapsed (s)", "9.000", "3.600");
        add("Elapsed (h)", "2.500", "1.000");
        add("walltime", "48:00:00", "24:00:00");
    }

    void runTimesFollowStartAndEnd()
    {
        QFETCH(QByteArray, table);
        QCOMPARE(labelsIn(table.toStdString()), "1:9000 2:3600");
    }

    void aChosenUnitStandsButIsQuestioned()
    {
        const HistoryOptions options{.columns = {{Column::Elapsed, {"runtime", "seconds"}}}};
        const History history = historyOf(tableWith("runtime", "150", "60"), options).value();
        QCOMPARE(history.workload.job(0).runTime, 150);
        QVERIFY(contains(notesOf(history), "the rows suggest minutes"));
    }

    void thePreviewShowsTheUnitFound()
    {
        const ScratchFolder folder;
        const auto preview = previewTable(folder.write("jobs.csv", tableWith("runtime", "150", "60")), {});
        QCOMPARE(preview.value().mapping.at(Column::Elapsed).unit, "minutes");
    }

    void limitsFollowRunTimes_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("minutes") << QByteArray::fromStdString(tableWith("limit", "240", "60"));
        QTest::newRow("seconds") << QByteArray::fromStdString(tableWith("limit", "14400", "3600"));
        QTest::newRow("hours") << QByteArray::fromStdString(tableWith("limit", "4", "1"));
        QTest::newRow("hours and minutes") << QByteArray::fromStdString(tableWith("limit", "4:00", "1:00"));
        QTest::newRow("met by a job") << QByteArray::fromStdString(tableWith("Timelimit;State", "14400;CD", "3600;TO"));
    }

    void limitsFollowRunTimes()
    {
        QFETCH(QByteArray, table);
        QCOMPARE(*historyOf(table.toStdString()).value().workload.job(0).timeLimit, 4 * hour);
    }

    void waitsFollowTheOtherTimes()
    {
        const History history =
            historyOf("job,submit,end,runtime,wait,cpus\n1,1772442000,1772451600,9000,10,4\n").value();
        QCOMPARE(*history.workload.job(0).recordedWait, 600);
    }

    void memoryHasItsUnitAndBasis_data()
    {
        QTest::addColumn<QByteArray>("cells");
        QTest::newRow("mem_req") << QByteArray("8192");
        QTest::newRow("memory") << QByteArray("8589934592");
        QTest::newRow("mem") << QByteArray("8");
        QTest::newRow("Memory per CPU (GB)") << QByteArray("2");
        QTest::newRow("nodes;mem_per_node") << QByteArray("2;4096");
        QTest::newRow("ReqMem;ReqTRES") << QByteArray("8388608;cpu=4,mem=8G");
    }

    void memoryHasItsUnitAndBasis()
    {
        QFETCH(QByteArray, cells);
        const std::string table = tableWith(QTest::currentDataTag(), cells.constData(), cells.constData());
        QCOMPARE(historyOf(table).value().reconciliation.maxMemoryMib.value_or(0), 8192);
    }

    void gpusAreFoundUnderManyHeadings()
    {
        for (const char *heading : {"GPU", "nGPUs", "Number of GPUs", "gpu_count", "gpus_alloc", "Requested GPUs"})
            QCOMPARE(historyOf(tableWith(heading, "2", "0")).value().reconciliation.usage.gpuHours, 5.0);
    }

    void slurmdbsCodesMayBeSavedAsAnyNumbers()
    {
        const auto history = historyOf("id_job;id_array_task;state;time_submit;time_start;time_end;cpus_req\n"
                                       "1;4,294,967,294;6.0;1772442000;1772442000;1772445600;2\n");
        QVERIFY2(history, why(history));
        QCOMPARE(history->workload.label(0), "1");
        QCOMPARE(history->workload.job(0).state, RecordedState::TimedOut);
    }

    void columnsThatAreNotReadAreListed()
    {
        const History history =
            historyOf(tableWith("TotalCPU;gpu_util;GPU;nodes", "1:00;80;a100;n1", "2:00;9;a100;n2")).value();
        QVERIFY(contains(notesOf(history), "not read: TotalCPU, gpu_util, GPU."));
        QCOMPARE(history.workload.hostLists[history.workload.job(1).hosts], "n2");
    }

    void aDotMayBeginAStepAServerOrATask()
    {
        const std::string header = "JobID,Submit,ElapsedRaw,NCPUS\n";
        QCOMPARE(labelsIn(header + "7,100,60,1\n7.batch,100,60,1\n7.0,100,9,1\n7.1,100,9,1\n"), "7:60");
        QCOMPARE(labelsIn(header + "7[].srv,100,90,1\n7[1].srv,100,60,1\n8.srv.org,101,9,1\n"), "7_1:60 8:9");
        QCOMPARE(labelsIn(header + "7.1,100,60,1\n7.2,100,9,1\n"), "7_1:60 7_2:9");
    }

    void tasksThatShareAnIdCountOnceInOverlappingExports()
    {
        const std::string table =
            "JobID,Submit,Start,ElapsedRaw,NCPUS\n7,100,110,60,1\n7,100,110,60,1\n7,100,110,90,1\n";
        QCOMPARE(labelsIn(table + table), "7_0:60 7_1:60 7_2:90");
    }

    void aRunCutByWindowsIsJoined()
    {
        const std::string header = "JobID|Submit|Start|End|ElapsedRaw|NCPUS|State\n";
        QCOMPARE(labelsIn(header + "7|2026-01-31T22:00|2026-01-31T23:00|2026-01-31T23:59:59|3599|1|RUNNING\n" + header
                          + "7|2026-01-31T22:00|2026-02-01T00:00|2026-02-01T02:00|7200|1|COMPLETED\n" + header
                          + "7|2026-01-31T22:00|2026-02-01T01:00|2026-02-01T03:00|7200|1|COMPLETED\n"),
                 "7:14400");
    }
};

COREHOUR_TEST(HistoryColumnsTest)
#include "history_columns_test.moc"
