#include "models/formats/plan/plan_json.h"
#include "models/project/database.h"
#include "models/project/project_file.h"
#include "models/project/qt_text.h"
#include "models/project/run.h"
#include "models/project/site_templates.h"

#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"
#include "tests/support/test_files.h"

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace corehour;
using namespace corehour::test;

namespace {

Project simulated(int seed)
{
    Project project{smallPlan()};
    project.plan.baseline.generator.seed = seed;
    Run run = runProject(project).value();
    return {project.plan, run.workload, run.schedules};
}

bool areEqual(const Project &a, const Project &b)
{
    const auto sameSchedule = [](const auto &x, const auto &y) { return x.first == y.first && *x.second == *y.second; };
    return a.plan == b.plan && contentHash(*a.workload.jobs) == contentHash(*b.workload.jobs)
           && a.workload.jobs->origin.notes == b.workload.jobs->origin.notes
           && a.workload.jobs->origin.recipeHash == b.workload.jobs->origin.recipeHash
           && std::ranges::equal(a.schedules, b.schedules, sameSchedule);
}

enum class SaveEnd { Saved, Refused, Killed };

/// Saves in a child process that may write no file beyond this size. The kernel either kills it there or refuses the
/// write.
SaveEnd saveUpTo(rlim_t bytes, bool kills, const Project &project, const QString &path)
{
    const pid_t child = fork();
    if (child == 0) {
        const rlimit limit{bytes, bytes};
        setrlimit(RLIMIT_FSIZE, &limit);
        std::signal(SIGXFSZ, kills ? +[](int) { std::raise(SIGKILL); } : SIG_IGN);
        _exit(saveProject(project, path) ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (WIFSIGNALED(status))
        return SaveEnd::Killed;
    return WEXITSTATUS(status) == 0 ? SaveEnd::Saved : SaveEnd::Refused;
}

} // namespace

class ProjectFileTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { m_first = simulated(1); }

    void init()
    {
        m_folder.emplace();
        m_path = toQString(m_folder->path("plan.corehour"));
        QVERIFY(saveProject(m_first, m_path));
    }

    void reopensWholeWithItsResults()
    {
        const Project opened = loadProject(m_path).value();
        QVERIFY(areEqual(opened, m_first));
        QVERIFY(!runProject(opened).value().madeResults);
    }

    void keepsArraysLongerThanAChunk()
    {
        // 524,288 eight-byte numbers fill a chunk exactly.
        const Project large{smallPlan(), SharedWorkload(workloadOf(std::vector<SampleJob>(524'288)))};
        QVERIFY(saveProject(large, m_path));
        QCOMPARE(loadProject(m_path).value().workload.jobs->jobs.number.back(), 524'288);
    }

    void aSaveThatIsCutOffLeavesTheLastOneWhole_data()
    {
        QTest::addColumn<bool>("kills");
        QTest::newRow("killed") << true;
        QTest::newRow("disk full") << false;
    }

    void aSaveThatIsCutOffLeavesTheLastOneWhole()
    {
        QFETCH(bool, kills);
        const Project second = simulated(2);
        const auto step = static_cast<rlim_t>(QFile(m_path).size() / 17);
        int cutOff = 0;
        for (rlim_t bytes = 0;; bytes += step) {
            const SaveEnd end = saveUpTo(bytes, kills, second, m_path);
            const auto opened = loadProject(m_path);
            QVERIFY2(opened, why(opened));
            QVERIFY(areEqual(*opened, end == SaveEnd::Saved ? second : m_first));
            if (end == SaveEnd::Saved)
                break;
            QCOMPARE(end, kills ? SaveEnd::Killed : SaveEnd::Refused);
            ++cutOff;
        }
        QVERIFY(cutOff >= 15);
    }

    void aReplacedHistoryLeavesNoTrace()
    {
        QVERIFY(saveProject({smallPlan(), SharedWorkload(workloadOf({{.account = "secret-lab"}}))}, m_path));
        QVERIFY(readFile(m_path.toStdString()).find("secret-lab") != std::string::npos);
        QVERIFY(saveProject({smallPlan(), SharedWorkload(workloadOf({{.account = "other"}}))}, m_path));
        QVERIFY(readFile(m_path.toStdString()).find("secret-lab") == std::string::npos);
    }

    void aNewerProjectIsNeitherOpenedNorOverwritten()
    {
        Database(m_path).run("PRAGMA user_version = 2");
        const std::string before = readFile(m_path.toStdString());
        QVERIFY(failsWith(loadProject(m_path), "plan.corehour: It was saved by a newer version"));
        QVERIFY(failsWith(saveProject(m_first, m_path), "newer version"));
        QVERIFY(failsWith(saveProjectAs(m_first, m_path), "newer version"));
        QVERIFY(readFile(m_path.toStdString()) == before);
    }

    void otherFilesAreNamedAndLeftAlone()
    {
        const std::string whole = readFile(m_path.toStdString());
        const std::string foreign = m_folder->path("foreign");
        Database(toQString(foreign)).run("CREATE TABLE other (x)");
        const std::vector<std::pair<std::string, std::string>> cases{
            {m_folder->write("empty", ""), "empty: The file is empty"},
            {m_folder->write("text", std::string(500, 'x')), "text: This is not a Corehour project"},
            {m_folder->write("half", whole.substr(0, whole.size() / 2)), "half: The file is damaged"},
            {foreign, "foreign: This is not a Corehour project"}};
        for (const auto &[path, message] : cases) {
            const std::string before = readFile(path);
            QVERIFY(failsWith(loadProject(toQString(path)), message));
            QVERIFY(readFile(path) == before);
        }
        QVERIFY(failsWith(loadProject(m_path + "-absent"), "no such file"));
        QVERIFY(!QFile::exists(m_path + "-absent"));
    }

    void alteredOrLostResultsAreNoticed_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::newRow("altered") << "UPDATE chunk SET bytes = zeroblob(length(bytes)) WHERE name = 'attempts'";
        QTest::newRow("lost") << "DELETE FROM chunk WHERE name = 'runTime'";
    }

    void alteredOrLostResultsAreNoticed()
    {
        QFETCH(QString, statement);
        Database(m_path).run(statement);
        QVERIFY(failsWith(loadProject(m_path), "damaged"));
        QVERIFY(saveProjectAs(m_first, m_path));
        QVERIFY(areEqual(loadProject(m_path).value(), m_first));
    }

    void plansSurviveJson()
    {
        for (const std::string &name : siteTemplateNames()) {
            const Plan plan = templatePlan(name).value();
            QVERIFY2(readPlanJson(writePlanJson(plan)).value() == plan, name.c_str());
        }
        Plan odd = smallPlan();
        odd.baseline.study.title = " \"quoted\"\n<b>ü ";
        odd.baseline.facility.pricePerKwh = 0.1 + 0.2;
        odd.baseline.associations = {{.id = "a", .shares = std::nullopt, .total = {.memoryMib = 1025}}};
        odd.baseline.reservations = {{.id = "r", .start = 1'800'000'001, .duration = 61}};
        odd.importNotes = {"A note, with a comma."};
        QVERIFY(readPlanJson(writePlanJson(odd)).value() == odd);
    }

    void badJsonNamesThePlace_data()
    {
        QTest::addColumn<QString>("baseline");
        QTest::addColumn<QString>("cause");
        QTest::newRow("misspelt") << R"({"groups": [{"id": "a", "cuont": 4}]})" << "groups.a.cuont";
        QTest::newRow("range") << R"({"facility": {"pue": 0.5}})" << "facility.pue”: It must be at least 1";
        QTest::newRow("type") << R"({"groups": [{"id": "a", "count": [1]}]})" << "wrong kind";
        QTest::newRow("same id") << R"({"groups": [{"id": "a"}, {"id": "a"}]})" << "id of its own";
        QTest::newRow("syntax") << "{\n\n," << "line 3";
        QTest::newRow("deep") << QString(100'000, '[') << "nested";
    }

    void badJsonNamesThePlace()
    {
        QFETCH(QString, baseline);
        QFETCH(QString, cause);
        QVERIFY(failsWith(readPlanJson(R"({"corehourFormat": 1, "baseline": )" + baseline.toStdString() + '}'),
                          cause.toStdString()));
    }

private:
    Project m_first;
    std::optional<ScratchFolder> m_folder;
    QString m_path;
};

QTEST_GUILESS_MAIN(ProjectFileTest)
#include "project_file_test.moc"
