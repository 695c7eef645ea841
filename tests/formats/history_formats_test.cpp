#include "models/core/strings.h"
#include "models/formats/site/site_files.h"
#include "tests/formats/history_text.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

namespace {

bool isNear(std::optional<double> found, std::string_view expected)
{
    const auto wanted = parseNumber<double>(expected);
    if (!wanted || (found && std::abs(*found - *wanted) < 0.01))
        return true;
    qInfo("Found %f, expected %f", found.value_or(qQNaN()), *wanted);
    return false;
}

std::string swfRow(int number, int runTime, int allocated, int requested)
{
    return fmt::format("{} {} 5 {} {} -1 -1 {} 100 -1 1 7 1 -1 -1 -1 -1 -1\n", number, number, runTime, allocated,
                       requested);
}

} // namespace

/// Each kind of file that holds a history.
class HistoryFormatsTest : public QObject
{
    Q_OBJECT

private slots:
    void samplesGiveTheirTotals_data()
    {
        QTest::addColumn<QByteArray>("expected");
        const std::vector<std::string> lines = splitList(readFile(sourceFile("tests/data/history/expected.csv")), '\n');
        for (const std::string &line : std::span(lines).subspan(1))
            QTest::newRow(line.substr(0, line.find(',')).c_str()) << QByteArray::fromStdString(line);
    }

    void samplesGiveTheirTotals()
    {
        QFETCH(QByteArray, expected);
        const std::vector<std::string_view> cells = split(expected.constData(), ',');
        std::vector<std::string> paths = splitList(cells[0], ' ');
        for (std::string &path : paths)
            path.insert(0, sourceFile("tests/data/history/"));
        const auto files = readSiteFiles(paths);
        QVERIFY2(files, why(files));
        const Reconciliation &found = files->history->reconciliation;
        QVERIFY(isNear(found.jobs, cells[1]));
        QVERIFY(isNear(found.usage.coreHours, cells[2]));
        QVERIFY(isNear(found.usage.gpuHours, cells[3]));
        QVERIFY(isNear(found.meanWaitSeconds, cells[4]));
        QVERIFY(isNear(found.maxMemoryMib, cells[5]));
        // Only in array_ranges does a row stand for several jobs: the 17 tasks that were cancelled.
        const int sharedRows = cells[0] == "array_ranges.sacct" ? 16 : 0;
        QCOMPARE(found.rowsRead - found.rowsLeftOut(), std::ssize(files->history->workload.jobs.number) - sharedRows);
    }

    void publicLogsGiveTheirTotals_data()
    {
        QTest::addColumn<qint64>("jobs");
        QTest::addColumn<QByteArray>("coreHours");
        QTest::newRow("swf/KTH-SP2-1996-2.1-cln.swf.gz") << 28'467LL << QByteArray("560164.31");
        QTest::newRow("cirrus/jobs.csv") << 11'436LL << QByteArray("1413094.15");
        QTest::newRow("history/xdmod-headerless.psv.gz") << 4046LL << QByteArray("11767.99");
        QTest::newRow("history/torque-20130819.log") << 234LL << QByteArray("4703.47");
        QTest::newRow("history/own-columns-graham.csv.gz") << 4712LL << QByteArray();
        QTest::newRow("history/sacct-21.08.json") << 1LL << QByteArray();
        QTest::newRow("history/slurmdb-25.11.json") << 1LL << QByteArray();
        QTest::newRow("../forms/real/eagle.csv.gz") << 1000LL << QByteArray("113557.34");
        QTest::newRow("../forms/real/grid-engine-accounting.gz") << 999LL << QByteArray("70066.78");
        QTest::newRow("../forms/real/lsf-lsb.acct.gz") << 82LL << QByteArray("7.12");
    }

    void publicLogsGiveTheirTotals()
    {
        QFETCH(QByteArray, coreHours);
        const auto path = outsideData(std::string("real/") + QTest::currentDataTag());
        if (!path)
            QSKIP("The public logs are not here.");
        const auto history = readHistory(std::vector{*path});
        QVERIFY2(history, why(history));
        QTEST(qint64{history->reconciliation.jobs}, "jobs");
        QVERIFY(isNear(history->reconciliation.usage.coreHours, coreHours.constData()));
    }

    void swfJobsAskForTheirRequestOnTheHeadersMachine()
    {
        const History history =
            historyOf("; MaxNodes: 4\n; MaxProcs: 32\n" + swfRow(1, 150, 8, 6) + swfRow(2, 10, 3, -1)).value();
        QCOMPARE(history.workload.requestOf(0).cores, 6);
        QCOMPARE(history.workload.requestOf(1).cores, 3);
        QCOMPARE(history.workload.job(0).runTime, 150);
        QCOMPARE(*history.workload.job(0).timeLimit, 100);
        QCOMPARE(history.machine->groups.at(0).count, 32);
        QVERIFY(!history.machine->scheduling.countMemory);
    }

    void swfWithoutAHeaderGetsAMachineForItsWidestJob()
    {
        const History history = historyOf(swfRow(1, 10, 8, 12) + swfRow(2, 10, 3, 3)).value();
        QCOMPARE(history.machine->groups.at(0).count, 12);
        QVERIFY(contains(notesOf(history), "taken as the widest job's: 12"));
    }

    void swfPartsAddUpWhereThereIsNoWholeJob()
    {
        const History history = historyOf("1 0 5 100 4 -1 -1 4 900 -1 2 1 1 -1 1 -1 -1 -1\n" + swfRow(2, 10, 3, 3)
                                          + "1 -1 60 50 4 -1 -1 4 900 -1 4 1 1 -1 1 -1 -1 -1\n")
                                    .value();
        QCOMPARE(history.workload.jobs.runTime, (std::vector<Seconds>{150, 10}));
        QCOMPARE(history.workload.job(0).state, RecordedState::Failed);
        QCOMPARE(history.workload.holdingOf(0).cores, 4);
    }

    void readsRecentJson()
    {
        const auto history = sampleHistory("recent.json");
        QVERIFY2(history, why(history));
        QCOMPARE(history->workload.label(0), "30_0");
        QCOMPARE(history->workload.job(0).state, RecordedState::TimedOut);
        QCOMPARE(*history->workload.job(0).timeLimit, hour);
        QCOMPARE(history->reconciliation.usage.coreHours, 4.0);
        QCOMPARE(history->reconciliation.usage.gpuHours, 2.0);
        QCOMPARE(*history->reconciliation.maxMemoryMib, 2048);
    }

    void readsOlderXdmodExports_data()
    {
        QTest::addColumn<double>("gpuHours");
        QTest::newRow("cpu=8,gres/gpu=2|cpu=8,gres/gpu=2|") << 4.0;
        QTest::newRow("gpu:2|cpu=8|cpu=8|") << 4.0;
        QTest::newRow("|cpu=8|") << 0.0;
        QTest::newRow("") << 0.0;
    }

    void readsOlderXdmodExports()
    {
        const auto history =
            historyOf(fmt::format("4|4|demo|gpu|lab|lab|6|ann|6|2025-02-03T08:00:00|2025-02-03T08:00:00|"
                                  "2025-02-03T08:00:00|2025-02-03T10:00:00|02:00:00|0:0|COMPLETED|1|8|8|"
                                  "16Gn|{}03:00:00|g1|a|b\n",
                                  QTest::currentDataTag()));
        QVERIFY2(history, why(history));
        QCOMPARE(*history->workload.job(0).timeLimit, 3 * hour);
        QCOMPARE(history->workload.strings[history->workload.job(0).user], "ann");
        QTEST(history->reconciliation.usage.gpuHours, "gpuHours");
    }

    void readsTorqueAndPbs()
    {
        const auto history = historyOf(
            "02/03/2025 08:00:00;Q;7.srv;queue=all\n"
            "02/03/2025 09:01:00;E;7.srv;user=ann group=bio queue=all ctime=1738569600 start=1738569660 end=1738573260 "
            "exec_host=a/0-3+b/0,2-4 Resource_List.nodes=2:ppn=4:gpus=1 Resource_List.pmem=2gb "
            "Resource_List.walltime=01:00:00 Exit_status=-11 resources_used.walltime=01:00:00\n"
            "02/03/2025 09:00:00;R;8[2].srv;user=bo ctime=1738569700 start=1738569700 end=1738573300 exec_host=c/0*16\n"
            "02/03/2025 11:00:00;E;8[2].srv;user=bo ctime=1738569700 start=1738576900 end=1738584100 exec_host=c/0*16 "
            "Resource_List.ncpus=16 Resource_List.ngpus=4 Resource_List.mem=34359738368b Exit_status=0\n"
            "02/03/2025 11:00:00;E;8[].srv;user=bo ctime=1738569700 start=1738569700 end=1738584100 Exit_status=0\n");
        QVERIFY2(history, why(history));
        QCOMPARE(history->reconciliation.jobs, 2);
        QCOMPARE(history->reconciliation.usage.coreHours, 8.0 + 16 + 32);
        QCOMPARE(history->reconciliation.usage.gpuHours, 2.0 + 8);
        QCOMPARE(*history->reconciliation.maxMemoryMib, 32 * gibibyte);
        QCOMPARE(history->workload.job(0).state, RecordedState::TimedOut);
        QCOMPARE(history->workload.requestOf(0).minNodes, 2);
        QCOMPARE(history->workload.label(1), "8_2");
        QCOMPARE(history->workload.job(1).runTime, 2 * hour);
    }

    void badFilesAreNamedWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto add = [](const char *message, const std::string &content) {
            QTest::newRow(message) << QByteArray::fromStdString(content);
        };
        const std::string json = readFile(sourceFile("tests/data/history/recent.json"));
        const std::string gzip = readFile(sourceFile("tests/data/history/sacct-steps.txt.gz"));
        add("bad: The file is empty", "");
        add("bad: It is cut short", gzip.substr(0, gzip.size() - 200));
        add("bad: This is not a text file", std::string("%PDF\0\1", 6));
        add("bad: This is neither a job history", "Dear committee\nPlease find attached\n");
        add("bad, line 1: No column was found for: submit, elapsed",
            readFile(sourceFile("tests/data/history/sacct-default.txt.gz")));
        add("bad, line 2: An SWF row has 18 fields, but this one has 3", swfRow(1, 1, 1, 1) + "2 0 5\n");
        add("bad, line 2: Field 2 is “1e99”", "; MaxProcs: 4\n1 1e99" + swfRow(1, 1, 1, 1).substr(3));
        add("bad: Its machine has more processors", "; MaxProcs: 999999999\n" + swfRow(1, 1, 1, 1));
        add("bad: No job in it has ended", swfRow(1, 0, 1, 1));
        add("bad, line 2: The line is longer than the limit", swfRow(1, 1, 1, 1) + std::string(2'000'000, '7'));
        add("bad, line 4: The JSON is cut short", json.substr(0, json.find("nodes")));
        const auto cutAt = [](const char *name, const char *last) {
            const std::string whole = readFile(sourceFile("tests/data/history/").append(name));
            return whole.substr(0, whole.rfind(last));
        };
        add("bad, line 3: The record is cut short: it ends at Tres", cutAt("jobcomp_filetxt.txt", " Account"));
        add("bad, line 6: The record is cut short: it has 43 fields", cutAt("sge_accounting.txt", ":0:0"));
        add("bad, line 36: The record is cut short", cutAt("sge_qacct.txt", "slots"));
        add("bad, line 3: The record is cut short: its last fields", cutAt("lsf_acct.txt", "\"geo"));
        add("bad, line 1: The JSON is cut short", cutAt("json_records.json", "state"));
        const std::string record = R"({"job_number":1,"qname":"q","failed":0,"slots":1,"start_time":0})";
        add("bad, line 2: The JSON is cut short", record + "\n" + record.substr(0, 30));
        add("bad, line 1: The job's JSON is damaged", std::string(json).insert(json.find(','), ","));
    }

    void badFilesAreNamedWithTheCause()
    {
        QFETCH(QByteArray, content);
        const ScratchFolder folder;
        QVERIFY(
            failsWith(readSiteFiles(std::vector{folder.write("bad", content.toStdString())}), QTest::currentDataTag()));
    }

    void stopsWhenAsked()
    {
        std::stop_source source;
        const Progress progress{source.get_token(), [&source](double) { source.request_stop(); }};
        QVERIFY(failsWith(readHistory(std::vector{sourceFile("tests/data/history/sacct.json.gz")}, {}, progress),
                          "Cancelled"));
    }
};

COREHOUR_TEST(HistoryFormatsTest)
#include "history_formats_test.moc"
