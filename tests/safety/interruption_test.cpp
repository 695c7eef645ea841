#include "models/project/project_file.h"
#include "models/project/project_home.h"
#include "models/project/project_state.h"
#include "models/project/results.h"

#include "tests/safety/faults.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"

using namespace corehour;
using namespace corehour::test;

namespace {

Finished cli(const QStringList &arguments)
{
    return runProgram(COREHOUR_CLI, arguments);
}

ProjectState stateOf(const QString &path)
{
    const auto project = loadProject(path);
    if (!project)
        qFatal("%s", why(project).constData());
    return ProjectState(*project);
}

} // namespace

/// The real corehour-cli, against kills, full disks, other programs and damage.
class InterruptionTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_project = {smallPlan(), SharedWorkload(workloadOf(std::vector<SampleJob>(300, {.runTime = 60})))};
        m_project.plan.baseline.demand.replicas = 0;
        m_project = runProject(m_project).value().project;
        m_log = m_inputs.write("new.swf", logOf(500));
    }

    void init()
    {
        m_files.emplace();
        m_path = m_files->path("plan.corehour");
        QVERIFY(saveProjectAs(m_project, m_path));
    }

    void theProjectIsWhollyOldOrWhollyNew_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QStringList>("command");
        for (const char *kind : {"kill", "full"}) {
            QTest::addRow("import, %s", kind) << kind << QStringList{"import", m_log};
            QTest::addRow("edit, %s", kind) << kind << QStringList{"edit", "--set", "groups.cpu.count=9"};
            QTest::addRow("replace, %s", kind) << kind << QStringList{"new", "--template", "blank", "--force"};
        }
    }

    void theProjectIsWhollyOldOrWhollyNew()
    {
        QFETCH(QString, kind);
        QFETCH(QStringList, command);
        command.insert(1, m_path);
        const ProjectState before = stateOf(m_path);
        QCOMPARE(cli(command).exitCode, 0);
        const ProjectState after = stateOf(m_path);
        QVERIFY(after != before);

        int leftOld = 0;
        for (int step = 1;; ++step) {
            QVERIFY(saveToNewHome(m_project, m_path));
            QCOMPARE(entriesOf(m_files->path("")), QStringList{"plan.corehour"});
            const auto finished = runWithFault(COREHOUR_CLI, command, {kind, m_files->path(""), step});
            const ProjectState found = stateOf(m_path);
            QVERIFY2(found == before || found == after, qPrintable(QString::number(step)));
            if (finished && finished->exitCode == 0) {
                QVERIFY(found == after);
                break;
            }
            if (finished)
                QVERIFY(found == before
                        && contains(finished->errors.toStdString(), "plan.corehour: The disk is full."));
            leftOld += found == before ? 1 : 0;
        }
        QVERIFY2(leftOld >= 4, qPrintable(QString::number(leftOld)));
    }

    void aProjectThatIsOpenTakesResultsButNoEdits()
    {
        Project edited{m_project.plan, m_project.workload};
        ProjectHome home = saveToNewHome(edited, m_path).value();
        for (const QStringList &command :
             {QStringList{"edit", m_path, "--set", "groups.cpu.count=9"}, QStringList{"import", m_path, m_log},
              QStringList{"new", m_path, "--template", "blank", "--force"}})
            QVERIFY(contains(cli(command).errors.toStdString(), "It is open in a Corehour window"));
        QVERIFY(stateOf(m_path) == ProjectState(edited));

        QCOMPARE(cli({"compare", m_path}).exitCode, 0);
        edited.plan.baseline.study.title = "Edited in the window";
        QVERIFY(saveAtHome(edited, home));
        QVERIFY(stateOf(m_path).plan == edited.plan);
        QCOMPARE(stateOf(m_path).schedules.size(), 1);

        home = {};
        QCOMPARE(cli({"edit", m_path, "--set", "groups.cpu.count=9"}).exitCode, 0);
    }

    void commandsThatEditAtOnceAllCount()
    {
        std::array<QProcess, 3> commands;
        const std::array settings{"groups.cpu.count=9", "facility.pue=2", "study.years=7"};
        for (std::size_t index = 0; index < commands.size(); ++index)
            commands.at(index).start(COREHOUR_CLI, {"edit", m_path, "--set", settings.at(index)});
        for (QProcess &command : commands)
            QVERIFY(command.waitForFinished(-1) && command.exitCode() == 0);
        const Scenario edited = stateOf(m_path).plan.baseline;
        QCOMPARE(edited.groups[0].count, 9);
        QCOMPARE(edited.facility.pue, 2);
        QCOMPARE(edited.study.years, 7);
    }

    void aDamagedProjectGivesUpItsPlanButIsNeverWritten()
    {
        const QString plan = cli({"plan", m_path}).output;
        QVERIFY(QFile::resize(m_path, QFile(m_path).size() / 2));
        const std::string damaged = readFile(m_path.toStdString());
        QCOMPARE(cli({"plan", m_path}).output, plan);
        for (const QStringList &command : {QStringList{"compare", m_path}, QStringList{"import", m_path, m_log}}) {
            const Finished refused = cli(command);
            QVERIFY(refused.exitCode != 0 && contains(refused.errors.toStdString(), "the jobs are lost"));
        }
        QVERIFY(readFile(m_path.toStdString()) == damaged);
    }

private:
    Project m_project;
    Scratch m_inputs;
    QString m_log;
    std::optional<Scratch> m_files;
    QString m_path;
};

COREHOUR_TEST(InterruptionTest)
#include "interruption_test.moc"
