#include "models/project/project_file.h"
#include "tests/cli/run_cli.h"
#include "tests/support/checks.h"

#include <csignal>
#include <filesystem>

using namespace corehour;
using namespace corehour::test;

class LongStudyTest : public QObject
{
    Q_OBJECT

private slots:
    void finishedTrialsOutliveTheProgram_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("hang-up") << SIGHUP;
        QTest::newRow("kill") << SIGKILL;
    }

    void finishedTrialsOutliveTheProgram()
    {
        QFETCH(int, signal);
        const Scratch files;
        const QString path = files.path("plan.corehour");
        outputOf({"new", path, "--template", "elgato"});
        // Far more work than comes before the first save.
        for (int percent = 10; percent <= 90; percent += 10)
            outputOf({"add-option", path, QString("%1% more").arg(percent), "--more-nodes", QString::number(percent)});
        outputOf({"edit", path, "--set", "generator.weeks=100", "--set", "demand.sampleWeeks=12"});
        const auto trialsKept = [&path] { return loadProject(path).value().trials->size(); };
        QProcess compare;
        compare.start(COREHOUR_CLI, {"compare", path});
        while (trialsKept() == 0)
            QVERIFY(!compare.waitForFinished(200) && compare.state() == QProcess::Running);
        kill(static_cast<pid_t>(compare.processId()), signal);
        QVERIFY(compare.waitForFinished(-1));
        QVERIFY(compare.readAllStandardOutput().isEmpty() && trialsKept() > 0);
        QCOMPARE(compare.readAllStandardError().contains("The results so far are saved"), signal == SIGHUP);
    }

    void aJobArraysFolderIsForItsOwnerOnly()
    {
        const Scratch files;
        outputOf({"new", files.path("plan"), "--template", "elgato"});
        outputOf({"batch", files.path("plan"), "--output", files.path("study")});
        QCOMPARE(std::filesystem::status(files.path("study").toStdString()).permissions(),
                 std::filesystem::perms::owner_all);
    }
};

COREHOUR_TEST(LongStudyTest)
#include "long_study_test.moc"
