#include "models/core/strings.h"
#include "tests/formats/history_text.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// As "7_3 ann/geo@batch: waits 60, runs 3600 of 7200, completed; 8 cores, 0 GPUs, 4096 MiB on n[1-2]".
std::string describeLoggedJob(const History &history)
{
    const Workload &workload = history.workload;
    const Job job = workload.job(0);
    constexpr std::array states{"completed", "failed", "timed out", "gave up"};
    return fmt::format("{} {}/{}@{}: at {}, waits {}, runs {} of {}, {}; {} cores, {} GPU-hours, {} MiB on {}{}",
                       workload.label(0), workload.strings[job.user], workload.strings[job.account],
                       workload.strings[job.partitions], job.submit, *job.recordedWait, job.runTime,
                       job.timeLimit.valueOr(0), states.at(static_cast<std::size_t>(job.state)),
                       workload.holdingOf(0).cores, history.reconciliation.usage.gpuHours,
                       history.reconciliation.maxMemoryMib.value_or(0), workload.hostLists[job.hosts],
                       workload.requestOf(0).sharing == Sharing::Nobody ? ", exclusive" : "");
}

constexpr std::string_view gridEngineCategory =
    "-U lab -l h_rt=1:00:00,h_vmem=2G,gpu=2,exclusive=true -soft -l gpu=8 -pe smp 8";

std::string accountingLine(std::string_view times, std::string_view failed, std::string_view parallelTask)
{
    return fmt::format(
        "batch:n1:staff:ann:run:7:sge:0:{}:{}:137:3600.2:0:0:0:0:0:0:0:0:0:0:0:0:0:0:0:0:0:geo:dept:smp:8:3:"
        "1.5:0.1:0.1:{}:0:{}:1024:0:0\n",
        times, failed, gridEngineCategory, parallelTask);
}

std::string lsfLine(std::string_view hosts, std::string_view rusage)
{
    return fmt::format(
        R"("JOB_FINISH" "10.108" 1772445660 7 1500 66 8 1772442000 0 0 1772442060 "ann" "batch" "" "" "" )"
        R"("login" "/w" "" "" "" "1.7" 1 "n9" {} 32 60.0 "run[3]" """a b"" -R ""select[x]""" )"
        R"(1.5 0.2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 "" "geo" 35840 8 "" "" 3 2048 0 "" "" "" "" 0 "" 5 "" -1 )"
        R"("" "" "" "" -1 "" "" 5136 "" 1772442060 "" "" 1 1110 "default" 0 3600 4194304 1024 )"
        R"("select[type == any] rusage[{}] " "" -1 "" -1 0)"
        "\n",
        hosts, rusage);
}

constexpr std::string_view jobcompRecord =
    R"({"jobid":12,"username":"ann","user_id":1500,"@start":"2026-03-02T09:01:00","@end":"2026-03-02T10:01:00",)"
    R"("elapsed":3600,"partition":"batch","alloc_node":"login","nodes":"n1","total_cpus":8,"total_nodes":1,)"
    R"("state":"TIMEOUT","array_job_id":7,"array_task_id":3,"@submit":"2026-03-02T09:00:00","time_limit":3600,)"
    R"("tres_req":"cpu=8,mem=16G,node=1,gres/gpu=2","account":"geo","exclusive":true})";

} // namespace

/// One job, as each scheduler and each log writes it.
class HistoryLogsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyLogGivesTheSameJob_data()
    {
        QTest::addColumn<QByteArray>("log");
        const auto add = [](const char *name, const std::string &log) {
            QTest::newRow(name) << QByteArray::fromStdString(log);
        };
        add("accounting", accountingLine("1772442000:1772442060:1772445660", "37", "NONE"));
        add("accounting in milliseconds, with a parallel task",
            accountingLine("0:1772442061000:1772445660000", "0", "1.n1")
                + accountingLine("1772442000123:1772442060123:1772445660323", "100", "NONE"));
        add("accounting as JSON",
            fmt::format(
                R"({{"job_number":7,"task_number":3,"start_time":1772442060000000,"end_time":1772445660000000,)"
                R"("owner":"ann","group":"staff","account":"sge","project":"geo","qname":"batch","hostname":"n1",)"
                R"("granted_pe":"smp","slots":8,"submission_time":1772442000000000,"category":"{}","failed":37,)"
                R"("exit_status":137,"usage":{{"rusage":{{"ru_wallclock":3600}}}}}})",
                gridEngineCategory));
        add("qacct",
            fmt::format("==============\nqname   batch\nhostname   n1\nowner   ann\nproject   geo\njobnumber   7\n"
                        "taskid   3\npe_taskid   NONE\nqsub_time   03/02/2026 10:00:00.123\n"
                        "start_time   03/02/2026 10:01:00.123\nend_time   03/02/2026 11:01:00.123\n"
                        "granted_pe   smp\nslots   8\nfailed   100 : assumedly after job\n"
                        "exit_status   137 (Killed)\nru_wallclock 3600.000\ncategory   {}\n"
                        "Total System Usage\n    WALLCLOCK  UTIME\n==============\n 3600 1\n",
                        gridEngineCategory));
        add("lsb.acct", R"("EVENT_ADRSV_FINISH" "10.1" 1772442000 1)"
                        "\n" + lsfLine(R"(1 "8*n1")", "mem=16384.00:ngpus_physical=2.00"));
        add("lsb.acct, for each task", lsfLine(R"(2 "4*n1" "4*n1")", "mem=2GB/task,ngpus_physical=2/host"));
        add("PBS",
            "03/02/2026 11:01:00;E;7[3].srv;user=ann project=geo queue=batch ctime=1772442000 start=1772442060 "
            "exec_host=n1/0 exec_vnode=(n1:ncpus=8:ngpus=2) Resource_List.mem=16gb Resource_List.place=pack:exclhost "
            "Resource_List.walltime=3600 end=1772445660 Exit_status=-29 resources_used.walltime=00:00:00\n");
        const std::string record(jobcompRecord);
        add("jobcomp as JSON lines", "{\"index\":{}}\n" + record + "\n");
        add("jobcomp from Elasticsearch",
            R"({"took":1,"hits":{"total":{"value":1},"hits":[{"_id":"x","_source":)" + record + "}]}}");
        add("jobcomp, one object over several lines", "{\n" + record.substr(1));
        add("slurmdb",
            "id_job,id_array_job,id_array_task,user,account,partition,state,timelimit,time_submit,time_start,"
            "time_end,mem_req,tres_alloc,gres_req,nodelist,exclusive\n12,7,3,ann,geo,batch,6,60,1772442000,"
            "1772442060,1772445660,9223372036854777856,\"1=8,4=1\",PER_JOB:gpu:2,n1,NODE\n");
    }

    void everyLogGivesTheSameJob()
    {
        QFETCH(QByteArray, log);
        const auto history = historyOf(log.toStdString(), {.timeZone = "Europe/Zurich"});
        QVERIFY2(history, why(history));
        QCOMPARE(history->workload.size(), 1U);
        QCOMPARE(describeLoggedJob(*history),
                 "7_3 ann/geo@batch: at 1772442000, waits 60, runs 3600 of 3600, timed out; "
                 "8 cores, 2 GPU-hours, 16384 MiB on n1, exclusive");
    }

    void jobcompNamesMayHoldAnything()
    {
        const auto history = historyOf(
            "JobId=12 UserId=ann(1500) GroupId=geo(3) Name=a Account=x JobState=TIMEOUT Partition=batch TimeLimit=60 "
            "StartTime=2026-03-02T09:01:00 EndTime=2026-03-02T10:01:00 NodeList=n[1-2] NodeCnt=2 ProcCnt=8 WorkDir=/my "
            "work "
            "ReservationName= Tres=cpu=4,mem=1G,node=2 Account=geo QOS=normal WcKey= Cluster=c "
            "SubmitTime=2026-03-02T09:00:00 EligibleTime=2026-03-02T09:00:00 ArrayJobId=7 ArrayTaskId=3 "
            "DerivedExitCode=0:0 ExitCode=0:0\n");
        QVERIFY2(history, why(history));
        QCOMPARE(describeLoggedJob(*history),
                 "7_3 ann/geo@batch: at 1772442000, waits 60, runs 3600 of 3600, timed out; "
                 "8 cores, 0 GPU-hours, 1024 MiB on n[1-2]");
    }

    void aRescheduledGridEngineJobIsOneJob()
    {
        const History history = historyOf(accountingLine("1772442000:1772442060:1772445660", "25", "NONE")
                                          + accountingLine("1772442000:1772446000:1772449600", "0", "NONE"))
                                    .value();
        QCOMPARE(history.reconciliation.jobs, 1);
        QCOMPARE(history.reconciliation.usage.coreHours, 16.0);
    }

    void qacctThatEndsWithinAValueSaysSo()
    {
        const std::string record =
            "==============\nqname   batch\nhostname   n1\njobnumber   7\nqsub_time   2026-03-02 10:00:00\n"
            "start_time   2026-03-02 10:01:00\nend_time   2026-03-02 11:01:00\nslots   8\nru_wallclock 36";
        QCOMPARE(historyOf(record + "00\n").value().reconciliation.usage.coreHours, 8.0);
        QVERIFY(failsWith(historyOf(record), "cut short"));
        QVERIFY(contains(notesOf(historyOf(record + "00\ncategory   -l h_rt=72").value()), "may be cut short"));
    }

    void resourcesThatAreNotReadAreListed()
    {
        const History history = historyOf(lsfLine(R"(1 "n1")", "matlab=1")).value();
        QCOMPARE(joined(history.reconciliation.unreadColumns), "matlab");
    }

    void jsonRecordsAreReadAcrossBlocksAndNewKeys()
    {
        std::string records = "[";
        for (int id = 1; id <= 5000; ++id) {
            records += fmt::format(R"({}{{"id":{},"name":"{}","submit":1772442000,"elapsed":3600,"cpus":1{}}})",
                                   id > 1 ? ",\n" : "", id, "a\\\"]}", id == 4000 ? R"(,"gpus":3)" : "");
        }
        const History history = historyOf(records + "]").value();
        QCOMPARE(history.reconciliation.usage.coreHours, 5000.0);
        QCOMPARE(history.reconciliation.usage.gpuHours, 3.0);
        QCOMPARE(joined(history.reconciliation.unreadColumns), "name");
    }
};

COREHOUR_TEST(HistoryLogsTest)
#include "history_logs_test.moc"
