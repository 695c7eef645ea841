#include "models/formats/plan/plan_json.h"
#include "models/project/database.h"
#include "models/project/project_file.h"
#include "models/project/project_state.h"
#include "models/project/qt_text.h"
#include "models/project/results.h"

#include "tests/support/checks.h"
#include "tests/support/test_files.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace corehour;
using namespace corehour::test;

namespace {

/// 2026-01-05, when the first job is submitted.
constexpr Seconds start = 1'767'571'200;

/// The paths of the old values that are missing from the new ones, or differ. New keys do not count.
QStringList lostValues(const QJsonValue &old, const QJsonValue &now, const QString &path = {})
{
    QStringList lost;
    if (old.isObject()) {
        for (const QString &key : old.toObject().keys())
            lost += lostValues(old[key], now[key], path + '.' + key);
    } else if (old.isArray() && old.toArray().size() == now.toArray().size()) {
        for (qsizetype index = 0; index < old.toArray().size(); ++index)
            lost += lostValues(old[index], now[index], path + '.' + QString::number(index));
    } else if (old != now) {
        lost += path;
    }
    return lost;
}

} // namespace

/// tests/data/format-1.corehour is an invented project with something in every list of the plan and in every stored
/// array. format-2.corehour has what that format added. They are never made again: a version that fails here cannot
/// open its users' files.
class FormatFixtureTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_path = copyOfFormat(1);
        const auto project = loadProject(m_path);
        QVERIFY2(project, why(project));
        m_project = *project;
    }

    void everyValueOfThePlanIsKept()
    {
        for (const int format : {1, 2}) {
            const QString path = copyOfFormat(format);
            const QJsonObject stored =
                QJsonDocument::fromJson(Database(path).valueOf("SELECT json FROM plan").toByteArray()).object();
            QJsonObject read = QJsonDocument::fromJson(writePlanJson(loadProject(path).value().plan).c_str()).object();
            QCOMPARE(stored["corehourFormat"].toInt(), format);
            read["corehourFormat"] = format;
            QCOMPARE(lostValues(stored, read), QStringList());
        }
    }

    void whatFormatTwoAddedIsKept()
    {
        const Project project = loadProject(copyOfFormat(2)).value();
        const Scenario &baseline = project.plan.baseline;
        QCOMPARE(baseline.study.title, "Prüfstand “two”");
        QCOMPARE(baseline.inferred.caps.at(0).only, Names{"ada"});
        QCOMPARE(baseline.inferred.stops.at(0).start, startOf({2026, 11, 16}));
        QCOMPARE(baseline.demand.pools.at(0).waitTarget, 2 * hour);
        QCOMPARE(baseline.demand.planned.at(0).hoursPerYear, 20'000);
        QCOMPARE(baseline.search.yearlyBudgets.at(0).amount.amount(), 150'000);
        QCOMPARE(project.plan.approval.value().months.size(), 60);
        QVERIFY(resolve(project.plan, "alpha").scenario.isBid);

        // Two histories of 33 days, each with five jobs a day of one user and one of another, who held every fifth.
        const Workload &jobs = *project.workload.jobs;
        QCOMPARE(jobs.size(), 2 * 33 * 6);
        QCOMPARE(jobs.hostLists.at(jobs.jobs.hosts[5]), "n6");
        QCOMPARE(std::ranges::count(jobs.delays, 2 * hour, &Delay::hold), 2 * 6);
        QVERIFY(!project.schedules.empty() && project.trials->size() > 0);
    }

    void thePlanMeansWhatItMeant()
    {
        const Plan &plan = m_project.plan;
        QCOMPARE(plan.baseline.study.title, "Prüfstand “one”");
        QCOMPARE(plan.baseline.nodeTypes.at(0).price->amount(), 8000.5);
        QCOMPARE(plan.baseline.nodeTypes.at(0).memoryMib, 65'536);
        QCOMPARE(QImage::fromData(QByteArray::fromBase64(plan.logo.c_str())).size(), QSize(8, 4));

        const Design option = resolve(plan, "faster");
        QVERIFY(option.brokenChanges.empty() && option.scenario.serviceNodes.empty());
        QCOMPARE(option.scenario.groups.at(0).count, 2);
        QCOMPARE(option.scenario.groups.at(2).name, "Fast nodes");
        QCOMPARE(option.scenario.partitions.at(0).maxTime, 3 * day);
    }

    void everyColumnOfAJobIsKept()
    {
        const Workload &jobs = *m_project.workload.jobs;
        QCOMPARE(jobs.size(), 120);
        QCOMPARE(jobs.label(0), "7_3");
        const Job job = jobs.job(0);
        QCOMPARE((QList<Seconds>{job.submit, job.holdTime, job.runTime, *job.timeLimit, *job.recordedWait}),
                 (QList<Seconds>{start, 30, 5000, 7200, 45}));
        QCOMPARE(job.state, RecordedState::Failed);
        const Request &request = jobs.requestOf(0);
        Names names;
        for (const StringId id : {job.user, job.account, job.partitions, job.qos, jobs.job(118).reservation,
                                  request.gpuModel, request.features, request.requiredHosts})
            names.push_back(jobs.strings.at(id));
        QCOMPARE(names, (Names{"zoë", "physics", "gpu", "normal", "service", "a100", "nvlink", "g1"}));
        QVERIFY(request
                == (Request{2048, 8, 2, 4, 1, 5, 3, request.gpuModel, request.features, request.requiredHosts,
                            MemoryBasis::PerJob, GpuBasis::PerJob, Sharing::Anyone, true}));
    }

    void theRestOfTheWorkloadIsKept()
    {
        const Workload &jobs = *m_project.workload.jobs;
        const Dependency dependency = jobs.dependencies.at(0);
        QVERIFY(dependency.job == 1 && dependency.onNumber == 7 && dependency.kind == DependencyKind::AfterNotOk);
        QVERIFY(jobs.throttles.at(0).number == 7 && jobs.throttles.at(0).maxRunning == 2);
        QCOMPARE(jobs.partitionFallback, PartitionFallback::LargestThatFits);
        QCOMPARE(jobs.origin.files, (Names{"january.sacct", "february.sacct"}));
        QCOMPARE(jobs.origin.notes, Names{"These jobs are invented."});
        QCOMPARE(jobs.origin.timeZone, "Europe/Berlin");
    }

    /// A later engine may find them stale, but must read them.
    void theResultsAreKept()
    {
        QCOMPARE(m_project.schedules.size(), 2);
        const Schedule &faster = *m_project.schedules.at(0x3e0d10d52db71999);
        QVERIFY(faster.attempts.at(2) == (Attempt{start + 30, start + 5030, 0, AttemptEnd::Finished, 1, 4, 1}));
        QVERIFY(faster.ranges.at(4) == (NodeRange{4, 1, 2048, 8, 3}));
        QCOMPARE(faster.fates.at(119), Fate::UnknownPartition);
        QVERIFY(faster.waitParts.at(0) == (WaitPart{5029, 1, WaitCause::Dependency}));
        QVERIFY(faster.outages.at(0) == (Outage{start + 1'297'521, start + 1'311'623, 0, 1, OutageCause::Failure}));
        QCOMPARE(faster.holdings.size(), 1);
        QCOMPARE(faster.grants.at(0).unitsPerYear, 12 * 50'000);
        QVERIFY(faster.charges.at(1) == (Charge{32 * 3, 1, 0}));
        QVERIFY(faster.runTimeChanges.at(0) == (RunTimeChange{.byNodeSpeed = -5400, .attempt = 3}));

        QCOMPARE(m_project.trials->recordsOf(m_project.workload.hash).size(), 21);
        QVERIFY(m_project.trials->find(0x23079462ed2b509e) == (TrialResult{98, 439'612, 5'398'000, 952'746, 0}));
    }

    void itsHistoryIsLearnedFromWhenItIsNextSimulated()
    {
        QVERIFY(needsLearning(m_project));
        const auto results = runProject(m_project);
        QVERIFY2(results, why(results));
        const Project &ran = results->project;
        QVERIFY(ran.plan.baseline.inferred.isLearned && !ran.plan.baseline.inferred.findings.empty());
        QVERIFY(isFullySimulated(ran, resolveAll(ran.plan)));
    }

    void itCanBeSavedInPlace()
    {
        OpenedProject opened = openProjectFile(m_path).value();
        opened.project.plan.baselineName = "Edited";
        QVERIFY(saveProject(opened.project, m_path, opened.inputs));
        QVERIFY(ProjectState(loadProject(m_path).value()) == ProjectState(opened.project));
    }

private:
    QString copyOfFormat(int format)
    {
        const std::string name = fmt::format("format-{}.corehour", format);
        return toQString(m_folder.write(name, readFile(sourceFile("tests/data/" + name))));
    }

    ScratchFolder m_folder;
    QString m_path;
    Project m_project;
};

COREHOUR_TEST(FormatFixtureTest)
#include "format_fixture_test.moc"
