#include "models/project/batch.h"
#include "models/scenario/plan/plan_edit.h"

#include "tests/study/mixed_site.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QDir>

using namespace corehour;
using namespace corehour::test;

namespace {

std::vector<TrialRecord> recordsIn(const Project &project)
{
    return project.trials->recordsOf(project.workload.hash);
}

} // namespace

class JobArrayTest : public QObject
{
    Q_OBJECT

private slots:
    void aJobArrayGivesWhatALocalRunDoes()
    {
        Plan plan = mixedSite(1, 0.2, 0.1, 85);
        addOption(plan, "More", 20);
        plan.baseline.search.budget = Money::fromAmount(4000);
        plan.baseline.search.isExhaustive = true;
        const Project project = simulated(plan);
        const Scratch scratch;
        const QString folder = scratch.path("study");
        const BatchOrder order{{.folder = folder.toStdString(), .tasks = 7}, true};
        QCOMPARE(writeBatch(project, order).value().tasks, 7);
        QVERIFY(failsWith(writeBatch(project, order), "not empty"));
        QVERIFY(failsWith(runBatchTask(folder, 8), "tasks 1 to 7"));

        for (const int task : {7, 1, 3, 4})
            QVERIFY(runBatchTask(folder, task));
        QVERIFY(QFile::resize(folder + "/result-4.json", 200));
        QVERIFY(QFile::copy(folder + "/result-1.json", folder + "/result-2.json"));
        const MergedBatch some = mergeBatch(project, folder).value();
        QVERIFY(contains(mergeText(some), "sbatch --array=2,4-6 study.sbatch"));
        for (const int task : some.missing)
            QVERIFY(runBatchTask(folder, task));
        QVERIFY(mergeBatch(project, folder)->missing.empty());
        QVERIFY(runProject(project)->evaluation);

        const Project local = simulated(plan);
        evaluated(local);
        const SearchResult alone = searchProject(local, Effort::Replicas).value();
        QVERIFY(searchProject(project, Effort::Replicas)->simulations < alone.simulations / 2);
        QCOMPARE(recordsIn(project), recordsIn(local));

        QVERIFY(failsWith(mergeBatch(simulated(mixedSite(1, 0, 0, 50)), folder), "other jobs"));
        QVERIFY(failsWith(mergeBatch(project, scratch.path("")), "not the folder of a job array"));
    }

    void namesStayTextInTheScript()
    {
        const Scratch scratch;
        const QString folder = scratch.path("it's $(touch x) `touch x`; \"a\"\n#SBATCH -N9");
        QVERIFY(QDir().mkpath(folder));
        const QString program = scratch.write("my program's $HOME", "#!/bin/sh\nprintf '%s|' \"$@\"\n");
        QVERIFY(QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner));
        const QString script = scratch.write(
            "script", sbatchScript({.folder = folder.toStdString(), .program = program.toStdString()}).value());
        QCOMPARE(runProgram("sh", {script}, {"SLURM_ARRAY_TASK_ID=4"}).output, "task|" + folder + "|4|");
        QVERIFY(failsWith(sbatchScript({.account = "=1+1\nreboot"}), "not a name"));
    }

    void sweepsRunInTheArray()
    {
        Plan plan = mixedSite(1, 0, 0, 85);
        plan.baseline.report.sweeps = {{"pue", "facility.pue", "1.2, 1.4"}};
        const Project project = simulated(plan);
        const SweepOrder sweep = parseSweepOrder(plan, baselineId, {"groups.cpu.count=12..16/3"}, true).value();
        const Scratch scratch;
        const QString folder = scratch.path("study");
        // The baseline's one stage and its wait, and the five points.
        QCOMPARE(writeBatch(project, {{.folder = folder.toStdString(), .tasks = 100}, false, {sweep}})->tasks, 7);
        for (int task = 7; task > 0; --task)
            QVERIFY(runBatchTask(folder, task));
        QVERIFY(mergeBatch(project, folder)->missing.empty());

        const std::vector<TrialRecord> merged = recordsIn(project);
        const Sweep shared = runSweep(project, sweep).value();
        QCOMPARE(recordsIn(project), merged);
        const Sweep alone = runSweep(simulated(plan), sweep).value();
        for (std::size_t point = 0; point < alone.points.size(); ++point) {
            QCOMPARE(shared.points[point].evaluation.loads, alone.points[point].evaluation.loads);
            QCOMPARE(shared.points[point].total, alone.points[point].total);
        }
    }

    void onlyASweepThatWasAskedForCanStopTheArray()
    {
        Plan plan = mixedSite(1, 0, 0, 85);
        plan.baseline.report.sweeps = {{"gone", "groups.gone.count", "1, 2"}};
        const Project project = simulated(plan);
        const SweepOrder ofJobs = parseSweepOrder(plan, baselineId, {"generator.load=60, 70"}, false).value();
        const Scratch scratch;
        const ArrayJob job{.folder = scratch.path("study").toStdString()};
        QVERIFY(failsWith(writeBatch(project, {job, false, {ofJobs}}), "changes the generated jobs"));
        QVERIFY(writeBatch(project, {job}));
    }

    void tasksPassEachOtherTheTrialsOfASearch()
    {
        const Project project = simulated(mixedSite(1, 0.2, 0.1, 85));
        const Scratch scratch;
        const QString folder = scratch.path("study");
        QCOMPARE(writeBatch(project, {{.folder = folder.toStdString(), .tasks = 2}, true})->tasks, 2);
        QVERIFY(runBatchTask(folder, 2) && runBatchTask(folder, 1));
        QVERIFY(QFile::exists(folder + "/so-far-1.json") && QFile::exists(folder + "/so-far-2.json"));
        QVERIFY(mergeBatch(project, folder)->missing.empty());

        const SearchResult alone = searchProject(simulated(project.plan), Effort::Replicas).value();
        const SearchResult shared = searchProject(project, Effort::Replay).value();
        QCOMPARE(shared.bestPoint().mix, alone.bestPoint().mix);
        QCOMPARE(shared.bestPoint().evaluation.strains, alone.bestPoint().evaluation.strains);
    }

    void aProgramThatSharesAStudyRunsOnlyWhatTheOthersHaveNot()
    {
        const Plan plan = mixedSite(1, 0.2, 0.1, 85);
        const Project other = simulated(plan);
        const SearchResult alone = searchProject(other, Effort::Replicas).value();
        const Project own = simulated(plan);
        TrialSetup setup = trialSetupFor(own, Effort::Replicas);
        setup.threads = 1;
        setup.firstPiece = 3;
        setup.exchangeTrials = [&, exchanges = 0]() mutable {
            if (++exchanges == 3)
                own.trials->add(recordsIn(other));
        };
        TrialRunner runner(setup);
        const SearchResult shared = search(runner).value();
        QVERIFY(shared.simulations > 0 && shared.simulations <= 2 && alone.simulations > 10);
        QCOMPARE(shared.bestPoint().evaluation.strains, alone.bestPoint().evaluation.strains);
    }
};

COREHOUR_TEST(JobArrayTest)
#include "job_array_test.moc"
