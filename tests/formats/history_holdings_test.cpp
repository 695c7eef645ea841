#include "tests/formats/history_text.h"

using namespace corehour;
using namespace corehour::test;

/// What jobs were given, beside what they asked for.
class HistoryHoldingsTest : public QObject
{
    Q_OBJECT

private slots:
    void aJobKeepsBothItsRequestAndWhatItWasGiven()
    {
        const Workload workload = sampleHistory("../forms/exclusive_gets_all_gpus/jobs.txt").value().workload;
        QCOMPARE(workload.requestOf(1).cores, 1);
        QCOMPARE(workload.requestOf(1).gpus, 1);
        QVERIFY(workload.holdingOf(1) == (RecordedHolding{100, 4, 1, 4, workload.jobs.request[1]}));
        QCOMPARE(workload.hostLists[workload.job(1).hosts], "n1");
    }

    void onlyARecordOfARunGivesAHolding()
    {
        const Workload asked = historyOf("JobID|Submit|ElapsedRaw|ReqCPUS|ReqMem\n1|100|60|4|1G\n").value().workload;
        QVERIFY(!asked.hasHoldings());
        const Workload started = historyOf("JobID|Submit|Start|End|ReqCPUS|State\n1|100|110|170|4|COMPLETED\n"
                                           "2|101|None|170|4|CANCELLED\n")
                                     .value()
                                     .workload;
        QVERIFY(started.job(0).holding != 0);
        QCOMPARE(started.holdingOf(0).cores, 0);
        QCOMPARE(started.job(1).holding, 0U);
    }

    void hostsBecomeASlurmList_data()
    {
        QTest::addColumn<QByteArray>("hosts");
        QTest::newRow("n[01-04],g1") << QByteArray("n[01-04],g1");
        QTest::newRow("n2/0-3,8+n1/0*4+n2/9") << QByteArray("n[1-2]");
        QTest::newRow("4*n1:4*n2") << QByteArray("n[1-2]");
        QTest::newRow("['n1', 'n3']") << QByteArray("n[1,3]");
        QTest::newRow("n[01-04,+") << QByteArray();
        QTest::newRow("n[01-04,0") << QByteArray();
    }

    void hostsBecomeASlurmList()
    {
        const Workload workload =
            historyOf(fmt::format("JobID|Submit|ElapsedRaw|NCPUS|NodeList\n1|100|60|8|{}\n", QTest::currentDataTag()))
                .value()
                .workload;
        QTEST(QByteArray::fromStdString(workload.hostLists[workload.job(0).hosts]), "hosts");
    }

    void reasonsThatTheRecordStatesAreKept()
    {
        const auto sharingIn = [](const Result<History> &history) {
            return history.value().workload.requestOf(0).sharing;
        };
        QCOMPARE(sharingIn(sampleHistory("../forms/exclusive_column/jobs.txt")), Sharing::Nobody);
        QCOMPARE(sharingIn(sampleHistory("../forms/exclusive_user.sacct")), Sharing::OwnUser);
        QCOMPARE(sharingIn(sampleHistory("../forms/pbs_place_excl.pbs")), Sharing::Nobody);
        QCOMPARE(sharingIn(historyOf("JobID|Submit|ElapsedRaw|NCPUS|OverSubscribe\n1|100|60|8|NO\n")), Sharing::Anyone);
    }

    void theSubmitLineLowersNoRequest()
    {
        const Workload workload = sampleHistory("../forms/submitline_overrides_cpus/jobs.txt").value().workload;
        for (JobIndex job = 0; job < 3; ++job)
            QCOMPARE(workload.requestOf(job).cores, 16);
    }

    void aLongListOfNodesLeavesTheCount()
    {
        const Workload workload = sampleHistory("../forms/nodelist_longer_than_nodes/jobs.txt").value().workload;
        QCOMPARE(workload.strings[workload.requestOf(0).requiredHosts], "n[1-4]");
        QCOMPARE(*workload.requestOf(0).maxNodes, 1);
    }

    void timesThatNeedNoZoneAreMarked()
    {
        const auto isMarked = [](std::string_view time) {
            return historyOf(fmt::format("JobID|Submit|ElapsedRaw|NCPUS\n1|{}|60|8\n", time))
                .value()
                .reconciliation.hasEpochTimes;
        };
        QVERIFY(isMarked("1772442000"));
        QVERIFY(isMarked("2026-03-02T09:00:00+01:00"));
        QVERIFY(!isMarked("2026-03-02T09:00:00"));

        for (const char *name : {"sacct.json.gz", "lsf_acct.txt", "sge_accounting.txt", "pbs_walltime_lost.pbs"})
            QVERIFY2(sampleHistory(name).value().workload.origin.timeZone.empty(), name);
        for (const char *name : {"jobcomp_filetxt.txt", "sge_qacct.txt"})
            QVERIFY2(sampleHistory(name).value().workload.origin.timeZone == "UTC", name);
    }
};

COREHOUR_TEST(HistoryHoldingsTest)
#include "history_holdings_test.moc"
