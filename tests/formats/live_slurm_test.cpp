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

/// Real Slurm is given an export, and what it then reports must import as the same cluster. It runs a study too.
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

        lab.scheduling.topology.back().switches.emplace_back("added");
        lab.scheduling.topology.push_back({"added", "added", "gc[01-02]"});
        QCOMPARE(differences(asReported(slurm, controllerCommands + QStringList{"scontrol show topology"}), lab), "");
        QVERIFY(asReported(slurm, {"scontrol --oneliner show nodes"}).groups == lab.groups);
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
        for (const QString &associations : {QString("sacctmgr --parsable2 show assoc tree"), "cat " + dump}) {
            Scenario reported =
                asReported(slurm, controllerCommands + QStringList{"sacctmgr --parsable2 show qos", associations});
            std::erase_if(reported.associations, [](const Association &item) { return item.name == "root"; });
            QCOMPARE(differences(comparable(reported), comparable(scenario)), "");
        }
    }
};

COREHOUR_TEST(LiveSlurmTest)
#include "live_slurm_test.moc"
