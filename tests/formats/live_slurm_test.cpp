#include "models/core/calendar.h"
#include "models/project/project_file.h"
#include "models/scenario/plan/plan_edit.h"

#include "tests/formats/cluster_fixture.h"
#include "tests/formats/live_slurm.h"
#include "tests/formats/random_cluster.h"
#include "tests/study/mixed_site.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// The scenario that the commands' output describes.
Scenario asReported(const LiveSlurm &slurm, const QStringList &commands)
{
    Names texts;
    for (const QString &command : commands) {
        const QStringList words = command.split(' ');
        const auto output = slurm.run(words.front(), words.mid(1));
        if (!output)
            return scenarioOf(failureOf(output));
        texts.push_back(*output);
    }
    return scenarioOf(importTexts(texts));
}

/// Slurm does not report the difference between a partition that inherits a mode and one that repeats it.
Scenario comparable(Scenario scenario)
{
    const Preemption &preemption = scenario.scheduling.preemption;
    for (Partition &partition : scenario.partitions) {
        if (preemption.by != PreemptBy::Partition)
            partition.preemptMode = PreemptMode::Inherit;
        else if (partition.preemptMode == PreemptMode::Inherit)
            partition.preemptMode = preemption.requeue ? PreemptMode::Requeue : PreemptMode::Cancel;
    }
    return asSlurmSeesIt(scenario);
}

const QStringList controllerCommands{"scontrol show config", "scontrol show nodes", "scontrol show partitions"};

} // namespace

/// Real Slurm is given an export, and what it then reports must import as the same cluster. It runs a study too,
/// and answers the gathering script.
class LiveSlurmTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!LiveSlurm::isOwnNameLoopback())
            QSKIP("This machine's name does not resolve to loopback, so Slurm would listen on the network.");
    }

    void theControllerStartsWithNoDatabase()
    {
        Scenario lab = scenarioOf(importSamples({"lab/slurm.conf"}));
        lab.scheduling.enforceLimits = false;
        lab.scheduling.topology = {
            {"a", "a", "bc[01-08]"}, {"b", "b", "hc[01-02],sc[01-08]"}, {"top", "top", "", {"a", "b"}}};
        const auto exported = exportSlurm(lab);
        QVERIFY2(exported, why(exported));
        LiveSlurm slurm;
        const Status started = slurm.startController(*exported);
        QVERIFY2(started, why(started));

        // LiveSlurm declares them so, as no node is there to answer.
        for (NodeGroup &group : lab.groups)
            group.listedAs = ListedState::Cloud;
        lab.scheduling.topology.back().switches.emplace_back("added");
        lab.scheduling.topology.push_back({"added", "added", "gc[01-02]"});
        QCOMPARE(differences(asReported(slurm, controllerCommands + QStringList{"scontrol show topology"}), lab), "");
        QVERIFY(asReported(slurm, {"scontrol --oneliner show nodes"}).groups == lab.groups);
        // sinfo does not say which nodes are in the cloud.
        for (NodeGroup &group : lab.groups)
            group.listedAs = ListedState::Up;
        QVERIFY(asReported(slurm, {"sinfo -o %all"}).groups == lab.groups);
    }

    void aJobArrayGivesWhatALocalRunDoes()
    {
        Plan plan = mixedSite(1, 0.2, 0.1, 85);
        addOption(plan, "=1+1; $(reboot)", 20);
        plan.baseline.search.budget = Money::fromAmount(4000);
        plan.baseline.search.isExhaustive = true;
        const Scratch scratch;
        const QString folder = scratch.path("the study's folder");
        const auto cli = [](const QStringList &arguments) { return runProgram(COREHOUR_CLI, arguments).output; };
        for (const char *name : {"array", "local"})
            QVERIFY(saveProjectAs(simulated(plan), scratch.path(name)));
        const QString script = cli({"batch", scratch.path("array"), "--output", folder, "--search", "--tasks", "5",
                                    "--program", COREHOUR_CLI})
                                   .trimmed();

        LiveSlurm slurm;
        const Status started = slurm.startOneNodeCluster();
        QVERIFY2(started, why(started));
        const auto submit = [&](const QString &tasks) {
            return slurm.run("sbatch", {"--wait", "--chdir", folder, "--array", tasks, script});
        };
        const auto some = submit("1-2,4");
        QVERIFY2(some, why(some));
        QVERIFY(cli({"merge", scratch.path("array"), folder}).contains("--array=3,5 "));
        QVERIFY(submit("3,5"));
        QVERIFY(cli({"merge", scratch.path("array"), folder}).contains("5 of 5"));

        // With --quick, the replicas can come only from the merge.
        const QString merged = cli({"compare", scratch.path("array"), "--quick", "--json"});
        QVERIFY(merged.contains("sustainable_load"));
        QCOMPARE(merged, cli({"compare", scratch.path("local"), "--json"}));
        QCOMPARE(cli({"search", scratch.path("array")}), cli({"search", scratch.path("local")}));
        const auto trialsIn = [&](const char *name) {
            const Project project = loadProject(scratch.path(name)).value();
            return project.trials->recordsOf(project.workload.hash);
        };
        QCOMPARE(trialsIn("array"), trialsIn("local"));
    }

    void theGatheredArchiveIsAllThatAnImportNeeds()
    {
        LiveSlurm slurm;
        const Status started = slurm.startAccounting({}).and_then(
            [&slurm] { return slurm.startOneNodeCluster("JobCompPass=hunter2\nReturnToService=2\n"); });
        QVERIFY2(started, why(started));
        for (const QString command :
             {"sacctmgr -i add qos long MaxWall=2-0 MaxJobsAccruePerUser=7 LimitFactor=2",
              "sacctmgr -i add account optics GrpJobsAccrue=9", "sacctmgr -i add user hopper account=optics",
              "scontrol create reservation=repair start=2035-07-01T00:00 duration=60 nodes=one users=nobody",
              "sbatch --wait --output=/dev/null --ntasks=2 --time=5 --export=API_TOKEN=hunter2 --wrap=true",
              "sbatch --wait --output=/dev/null --exclusive --wrap=true",
              "scontrol update node=one state=drain reason=fan", "scontrol update node=one state=resume"}) {
            const QStringList words = command.split(' ');
            const auto done = slurm.run(words.front(), words.mid(1));
            QVERIFY2(done, why(done));
        }
        // The controller tells the database in its own time.
        QTRY_VERIFY_WITH_TIMEOUT(
            slurm.run("sacctmgr", {"-nP", "show", "event"}).value_or("").find("fan") != std::string::npos, 30'000);

        const Scratch scratch;
        QFile::setPermissions(scratch.path(""),
                              QFile::permissions(scratch.path("")) | QFile::WriteOther | QFile::ExeOther);
        const QString script =
            scratch.write("gather", runProgram(COREHOUR_CLI, {"gather-script"}).output.toStdString());
        const QString archive = scratch.path("site.tar.gz");
        const auto gathered = slurm.runAsUser({"sh", script, "-m", "2", "-z", "Asia/Tokyo", "-o", archive});
        QVERIFY2(gathered, why(gathered));
        QVERIFY2(gathered->find("Missing") == std::string::npos, gathered->c_str());
        const std::string content = runProgram("tar", {"-xOf", archive}).output.toStdString();
        QVERIFY(content.find("hunter2") == std::string::npos);
        for (const char *part : {"|MaxJobsAccruePU|", "|LimitFactor", "|fan", "--exclusive", "Slurm version: 2"})
            QVERIFY(contains(content, part));

        const QString path = scratch.path("site.corehour");
        runProgram(COREHOUR_CLI, {"new", path});
        QCOMPARE(runProgram(COREHOUR_CLI, {"import", path, archive}).errors, "");
        const Project project = loadProject(path).value();
        const Scenario &site = project.plan.baseline;
        QCOMPARE(findById(site.nodeTypes, site.groups.at(0).type)->cores, 2);
        QVERIFY(findById(site.qos, "long") && findById(site.associations, "optics"));
        QCOMPARE(std::ranges::count(site.associations, "hopper", &Association::name), 1);
        QCOMPARE(formatInstant(site.reservations.at(0).start), "2035-07-01 00:00:00");
        const Workload &jobs = *project.workload.jobs;
        QCOMPARE(jobs.origin.timeZone, "Asia/Tokyo");
        QCOMPARE(jobs.size(), 2);
        QCOMPARE(jobs.requestOf(0).cores, 2);
        QVERIFY(std::abs(jobs.job(0).submit - QDateTime::currentSecsSinceEpoch()) < hour);
        QVERIFY(jobs.requestOf(1).sharing == Sharing::Nobody);
    }

    void slurmHoldsWhatWasExported_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 4; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void slurmHoldsWhatWasExported()
    {
        QFETCH(int, seed);
        const Scenario scenario = randomCluster(seed);
        const auto exported = exportSlurm(scenario);
        QVERIFY2(exported, why(exported));
        LiveSlurm slurm;
        const Status started =
            slurm.startAccounting(*exported).and_then([&] { return slurm.startController(*exported); });
        QVERIFY2(started, why(started));

        // Limits on GPUs can be set only now that the controller has run. The second time, everything exists already.
        for (int run = 0; run < 2; ++run) {
            const std::string output = slurm.runAccountingScript();
            QVERIFY2(output.find("rror:") == std::string::npos && output.find("Unknown option") == std::string::npos,
                     output.c_str());
        }
        const ScratchFolder folder;
        const QString dump = QString::fromStdString(folder.path("dump.cfg"));
        QVERIFY(slurm.run("sacctmgr", {"dump", "live", "file=" + dump}));
        // By default, the tables leave out the limits on accrual.
        const QString show = "sacctmgr --parsable2 show ";
        const QStringList qos{show + "qos", show + "qos format=Name,GrpJobsAccrue,MaxJobsAccruePU,MaxJobsAccruePA"};
        const QStringList tables{show + "assoc tree",
                                 show + "assoc tree format=Cluster,Account,User,Partition,GrpJobsAccrue,MaxJobsAccrue"};
        for (const QStringList &associations : {tables, QStringList("cat " + dump)}) {
            Scenario reported = asReported(slurm, controllerCommands + qos + associations);
            std::erase_if(reported.associations, [](const Association &item) { return item.name == "root"; });
            QCOMPARE(differences(comparable(reported), comparable(scenario)), "");
        }
    }
};

COREHOUR_TEST(LiveSlurmTest)
#include "live_slurm_test.moc"
