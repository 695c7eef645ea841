#include "models/project/autosave.h"
#include "models/project/project_state.h"
#include "widgets/document/autosaver.h"
#include "widgets/window/project_view.h"

#include "tests/safety/faults.h"
#include "tests/support/checks.h"
#include "tests/support/full_disk.h"
#include "tests/support/sample_plans.h"
#include "tests/window/window_driver.h"

#include <QApplication>
#include <QMessageBox>
#include <QStandardPaths>

#include <filesystem>

using namespace corehour;
using namespace corehour::test;

namespace {

constexpr int patienceMs = 60'000;
/// Those before it write the lock.
constexpr int firstStepOfSave = 3;
constexpr QFile::Permissions ofOthers = QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;

Document &documentOf(WindowDriver &user)
{
    return user.window().findChild<ProjectView *>()->document();
}

std::int64_t nodesOf(const Project &project)
{
    return project.plan.baseline.groups.at(0).count;
}

void waitForAutosave(WindowDriver &user)
{
    const auto *autosaver = documentOf(user).findChild<Autosaver *>();
    if (!QTest::qWaitFor([autosaver] { return !autosaver->isPending(); }, patienceMs))
        qFatal("The autosave never ended");
}

void setCount(WindowDriver &user, int count)
{
    user.window().findChild<ProjectView *>()->reveal("groups.cpu.count");
    user.type("groups.cpu.count", QString::number(count));
}

/// This program again, as a window that takes these steps and is then killed.
int workAndDie(const QStringList &steps)
{
    WindowDriver user;
    for (const QString &step : steps) {
        if (step == "edit")
            setCount(user, 9);
        else if (step == "simulate")
            user.click("simulate");
        else if (step == "save")
            user.press(QKeySequence::Save);
        else if (step == "autosave")
            waitForAutosave(user);
        else if (step == "recover")
            WindowDriver::withAnswer(QMessageBox::Open, [&user] { user.window().start({}); });
        else
            user.window().openFiles({step});
        std::ignore = user.finishes();
    }
    return std::raise(SIGKILL);
}

QString autosaveFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave";
}

QString autosaveFile()
{
    return QDir(autosaveFolder()).entryInfoList({"*.autosave"}).value(0).filePath();
}

} // namespace

class RecoveryTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_user.emplace();
        m_files.emplace();
        m_data.emplace();
        qputenv("XDG_DATA_HOME", m_data->path("").toUtf8());
        m_path = m_files->path("plan.corehour");
        Project project{smallPlan(), SharedWorkload(workloadOf(std::vector<SampleJob>(50, {.account = "secret-lab"})))};
        project.plan.baseline.demand.replicas = 0;
        QVERIFY(saveProjectAs(project, m_path));
        m_saved = readFile(m_path.toStdString());
    }

    void anEditAndItsResultsAreOfferedOnOpeningTheProject()
    {
        crashAfter({m_path, "edit", "simulate", "autosave"});
        QVERIFY(!(QFile::permissions(autosaveFile()) & ofOthers) && !(QFile::permissions(autosaveFolder()) & ofOthers));
        // The jobs are in the project's file, and are not copied.
        QVERIFY(readFile(autosaveFile().toStdString()).find("secret-lab") == std::string::npos);

        WindowDriver::withAnswer(QMessageBox::Open, [this] { m_user->window().start({m_path}); });
        QCOMPARE(nodesOf(project()), 9);
        QCOMPARE(project().workload.jobs->size(), 50);
        QTRY_VERIFY(documentOf(*m_user).areResultsCurrent());
        QVERIFY(m_user->window().isWindowModified() && isFileUntouched());

        m_user->press(QKeySequence::Save);
        QVERIFY(ProjectState(loadProject(m_path).value()) == ProjectState(project()));
        QTRY_COMPARE(entriesOf(autosaveFolder()), QStringList());
    }

    void anUntitledImportIsOfferedAtEachStartUntilItIsGivenUp()
    {
        crashAfter({m_files->write("log.swf", logOf(200)), "autosave"});
        WindowDriver::withAnswer(QMessageBox::Cancel, [this] { m_user->window().start({}); });
        QVERIFY(!m_user->window().findChild<ProjectView *>());
        WindowDriver::withAnswer(QMessageBox::Open, [this] { m_user->window().start({}); });
        QCOMPARE(project().workload.jobs->size(), 200);
        QCOMPARE(project().workload.jobs->origin.files, Names{"log.swf"});

        WindowDriver::withAnswer(QMessageBox::Discard, [this] { m_user->window().close(); });
        m_user.reset();
        QTRY_COMPARE(entriesOf(autosaveFolder()), QStringList());
    }

    void discardingOpensTheProjectAsItWasSaved()
    {
        crashAfter({m_path, "edit", "autosave"});
        WindowDriver::withAnswer(QMessageBox::Discard, [this] { m_user->window().openFiles({m_path}); });
        QCOMPARE(nodesOf(project()), 4);
        QVERIFY(!m_user->window().isWindowModified() && isFileUntouched());
        QCOMPARE(entriesOf(autosaveFolder()), QStringList());
    }

    void thePlanIsRecoveredThoughItsFileIsGone()
    {
        crashAfter({m_path, "edit", "autosave"});
        QVERIFY(QFile::remove(m_path));
        WindowDriver::withAnswer(QMessageBox::Open, [this] { m_user->window().start({}); });
        QVERIFY(m_user->takeMessage().contains("the jobs are lost"));
        QCOMPARE(nodesOf(project()), 9);
        QVERIFY(!QFile::exists(m_path));
    }

    void recoveringSaysSoIfTheFileWasSavedSinceAndDoesNotOverwriteIt()
    {
        crashAfter({m_path, "edit", "autosave"});
        QVERIFY(!Autosave::abandoned().at(0)->label().isOvertaken);
        Project later = loadProject(m_path).value();
        later.plan.baselineName = "Later";
        QVERIFY(saveProject(later, m_path));
        QVERIFY(Autosave::abandoned().at(0)->label().isOvertaken);

        WindowDriver::withAnswer(QMessageBox::Open, [this] { m_user->window().start({m_path}); });
        WindowDriver::withAnswer(QMessageBox::Cancel, [this] { m_user->press(QKeySequence::Save); });
        QVERIFY(loadProject(m_path).value().plan == later.plan);
    }

    void aWindowKilledAtAnyStepOfSavingLosesNothing()
    {
        int recovered = 0;
        for (int step = firstStepOfSave; nodesOf(loadProject(m_path).value()) != 9; ++step) {
            // Clearing the last one's lock would count as steps.
            QVERIFY(lockProject(m_path));
            crashAfter({m_path, "edit", "autosave", "save"}, step);
            const auto autosaves = Autosave::abandoned();
            QCOMPARE(autosaves.size(), nodesOf(loadProject(m_path).value()) == 9 ? 0 : 1);
            for (const auto &autosave : autosaves) {
                const OpenedProject kept = autosave->read().value();
                QVERIFY(nodesOf(kept.project) == 9 && kept.loss == Loss::None);
                autosave->remove();
                ++recovered;
            }
        }
        QVERIFY(recovered >= 4);
    }

    void anAutosaveThatIsCutOffIsNotOffered()
    {
        const QStringList steps{"recovery_test", "--die", m_files->write("log.swf", logOf(200)), "autosave"};
        QVERIFY(!runWithFault(QCoreApplication::applicationFilePath(), steps, {"kill", m_data->path(""), 8}));
        QVERIFY(QFile::exists(autosaveFile()));
        QVERIFY(Autosave::abandoned().empty());
        QCOMPARE(entriesOf(autosaveFolder()), QStringList());
    }

    void aSecondCrashLosesNothingThatWasRecovered()
    {
        crashAfter({m_files->write("log.swf", logOf(200)), "autosave"});
        crashAfter({"recover", "autosave"});
        WindowDriver::withAnswer(QMessageBox::Open, [this] { m_user->window().start({}); });
        QCOMPARE(project().workload.jobs->size(), 200);
    }

    void workIsOfferedThoughTheDiskIsFull()
    {
        crashAfter({m_path, "edit", "autosave"});
        {
            const FullDisk full(0);
            WindowDriver::withAnswer(QMessageBox::Open, [this] { m_user->window().start({m_path}); });
            waitForAutosave(*m_user);
        }
        QCOMPARE(nodesOf(project()), 9);
        QCOMPARE(nodesOf(openProjectFile(autosaveFile()).value().project), 9);
    }

    void aSaveOnAFullDiskKeepsTheFileAndTheWork()
    {
        m_user->window().openFiles({m_path});
        m_user->window().openFiles({m_files->write("log.swf", logOf(5000))});
        QVERIFY(m_user->finishes());
        waitForAutosave(*m_user);
        {
            const FullDisk full(2 * m_saved.size());
            m_user->press(QKeySequence::Save);
        }
        QVERIFY(contains(m_user->takeMessage().toStdString(), "It may be full"));
        QVERIFY(m_user->window().isWindowModified() && QFile::exists(autosaveFile()));
        QCOMPARE(loadProject(m_path).value().workload.jobs->size(), 50);
        m_user->press(QKeySequence::Save);
        QCOMPARE(loadProject(m_path).value().workload.jobs->size(), 5000);
    }

    void aRunningWindowKeepsItsProjectAndItsAutosave()
    {
        WindowDriver other;
        other.window().openFiles({m_path});
        setCount(other, 9);
        waitForAutosave(other);
        QVERIFY(QFile::exists(autosaveFile()) && Autosave::abandoned().empty());

        const QString link = m_files->path("link.corehour");
        QVERIFY(QFile::link(m_path, link));
        WindowDriver::withAnswer(QMessageBox::Open, [&] { m_user->window().start({link}); });
        QCOMPARE(nodesOf(project()), 4);
        QVERIFY(documentOf(*m_user).path().isEmpty());
        QVERIFY(failsWith(saveToNewHome(project(), m_path), "It is open in a Corehour window"));

        other.press(QKeySequence::Undo);
        QTRY_COMPARE(entriesOf(autosaveFolder()), QStringList());
    }

    void aSaveThatIsRefusedKeepsTheWork_data()
    {
        QTest::addColumn<bool>("isFileWritable");
        QTest::newRow("read-only file") << false;
        QTest::newRow("read-only folder") << true;
    }

    void aSaveThatIsRefusedKeepsTheWork()
    {
        QFETCH(bool, isFileWritable);
        namespace fs = std::filesystem;
        const fs::path file = m_path.toStdString();
        fs::permissions(file, fs::perms(isFileWritable ? 0666 : 0444));
        fs::permissions(file.parent_path(), fs::perms(isFileWritable ? 0555 : 0777));
        m_user->window().openFiles({m_path});
        setCount(*m_user, 9);
        waitForAutosave(*m_user);
        {
            const OrdinaryUser user;
            m_user->press(QKeySequence::Save);
            QVERIFY(failsWith(saveProjectAs(project(), m_path), "read-only"));
        }
        fs::permissions(file.parent_path(), fs::perms::owner_all);
        QVERIFY(contains(m_user->takeMessage().toStdString(), "read-only"));
        QVERIFY(m_user->window().isWindowModified() && isFileUntouched() && QFile::exists(autosaveFile()));
        m_user->withFile(m_files->path("other"), [this] { m_user->press(Qt::CTRL | Qt::SHIFT | Qt::Key_S); });
        QCOMPARE(nodesOf(loadProject(m_files->path("other.corehour")).value()), 9);
    }

    void withNoRoomForTheJobsTheAutosaveSaysSoAndKeepsThePlan()
    {
        m_user->window().openFiles({m_files->write("log.swf", logOf(5000))});
        {
            const FullDisk full(200'000);
            std::ignore = m_user->finishes();
            waitForAutosave(*m_user);
        }
        QVERIFY(contains(m_user->takeMessage().toStdString(), "Autosave has failed"));
        const OpenedProject kept = openProjectFile(autosaveFile()).value();
        QVERIFY(kept.project.plan == project().plan && kept.loss == Loss::Jobs);
    }

    void aDamagedFileIsOpenedAndOverwrittenOnlyWhenAsked()
    {
        m_saved[m_saved.find("secret-lab")] = 'S';
        m_files->write("plan.corehour", m_saved);
        m_user->window().openFiles({m_path});
        QVERIFY(contains(m_user->takeMessage().toStdString(), "The plan is whole, but the jobs are lost"));
        setCount(*m_user, 9);
        WindowDriver::withAnswer(QMessageBox::Cancel, [this] { m_user->press(QKeySequence::Save); });
        QVERIFY(isFileUntouched());
        WindowDriver::withAnswer(QMessageBox::Yes, [this] { m_user->press(QKeySequence::Save); });
        QCOMPARE(nodesOf(loadProject(m_path).value()), 9);
    }

    void aNameWithoutItsEndingReplacesNothingUnasked()
    {
        const QString other = m_files->write("other.v2.corehour", "precious");
        m_user->window().openFiles({m_path});
        const auto saveAs = [this] {
            m_user->withFile(m_files->path("other.v2"), [this] { m_user->press(Qt::CTRL | Qt::SHIFT | Qt::Key_S); });
        };
        WindowDriver::withAnswer(QMessageBox::Cancel, saveAs);
        QVERIFY(readFile(other.toStdString()) == "precious");
        WindowDriver::withAnswer(QMessageBox::Yes, saveAs);
        QVERIFY(loadProject(other));
    }

    void cleanup() { m_user.reset(); }

private:
    const Project &project() { return documentOf(*m_user).project(); }
    bool isFileUntouched() const { return readFile(m_path.toStdString()) == m_saved; }

    /// Or at this step of its writing beside the project, if that comes first.
    void crashAfter(const QStringList &steps, int step = 1000)
    {
        QVERIFY(!runWithFault(QCoreApplication::applicationFilePath(), QStringList{"recovery_test", "--die"} + steps,
                              {"kill", m_files->path(""), step}));
    }

    std::optional<Scratch> m_files;
    std::optional<Scratch> m_data;
    QString m_path;
    std::string m_saved;
    std::optional<WindowDriver> m_user;
};

int testOrDie(int argc, char **argv)
{
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == "--die")
        return workAndDie(QApplication::arguments().mid(2));
    RecoveryTest test;
    return QTest::qExec(&test, argc, argv);
}

const bool hasRecoveryTest = registerTest(__FILE__, testOrDie);
#include "recovery_test.moc"
