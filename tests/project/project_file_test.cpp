#include "models/formats/plan/plan_json.h"
#include "models/project/database.h"
#include "models/project/project_file.h"
#include "models/project/qt_text.h"
#include "models/project/results.h"
#include "models/project/site_templates.h"

#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"
#include "tests/support/test_files.h"

#include <QFileInfo>

using namespace corehour;
using namespace corehour::test;

namespace {

Project simulated()
{
    Project project{smallPlan()};
    project.plan.baseline.generator.weeks = 2;
    project = runProject(project).value().project;
    project.trials->add(std::vector<TrialRecord>{{1, project.workload.hash, {.coreSeconds = 7}}});
    return project;
}

bool areEqual(const Project &a, const Project &b)
{
    const auto sameSchedule = [](const auto &x, const auto &y) { return x.first == y.first && *x.second == *y.second; };
    return a.plan == b.plan && contentHash(*a.workload.jobs) == contentHash(*b.workload.jobs)
           && a.workload.jobs->origin.notes == b.workload.jobs->origin.notes
           && a.workload.jobs->origin.recipeHash == b.workload.jobs->origin.recipeHash
           && a.trials->recordsOf(a.workload.hash) == b.trials->recordsOf(b.workload.hash)
           && std::ranges::equal(a.schedules, b.schedules, sameSchedule);
}

/// The loss that is reported must be what is missing, and all else must be as it was saved.
bool isWhatIsLeftOf(const OpenedProject &opened, const Project &saved)
{
    Project mended = opened.project;
    const bool lacksJobs = !mended.workload.jobs;
    const bool lacksResults = mended.schedules.empty() || mended.trials->size() == 0;
    if (lacksJobs)
        mended.workload = saved.workload;
    if (mended.schedules.empty())
        mended.schedules = saved.schedules;
    if (mended.trials->size() == 0)
        mended.trials = saved.trials;
    return areEqual(mended, saved) && lacksJobs == (opened.loss == Loss::Jobs)
           && (lacksJobs || lacksResults) == (opened.loss >= Loss::Results);
}

} // namespace

class ProjectFileTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { m_first = simulated(); }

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
        QVERIFY(!holdsNewResults(runProject(opened).value().project, opened));
    }

    void keepsArraysLongerThanAChunk()
    {
        // 524,288 eight-byte numbers fill a chunk exactly.
        const Project large{smallPlan(), SharedWorkload(workloadOf(std::vector<SampleJob>(524'288)))};
        QVERIFY(saveProject(large, m_path));
        QCOMPARE(loadProject(m_path).value().workload.jobs->jobs.number.back(), 524'288);
    }

    void damageAnywhereCostsOnlyWhatItHits_data()
    {
        QTest::addColumn<QString>("harm");
        for (const char *harm : {"flip a bit", "zero a sector", "cut short"})
            QTest::newRow(harm) << harm;
    }

    void damageAnywhereCostsOnlyWhatItHits()
    {
        QFETCH(QString, harm);
        const std::string whole = readFile(m_path.toStdString());
        constexpr std::size_t pageBytes = 4096;
        std::map<Loss, int> losses;
        // Each page is hit among the numbers at its head, and once further in.
        for (std::size_t hit = 0; hit < 2 * whole.size() / pageBytes; ++hit) {
            const std::size_t at = hit / 2 * pageBytes + mixBits(hit + 1) % (hit % 2 == 0 ? 12 : pageBytes);
            std::string harmed = harm == "cut short" ? whole.substr(0, at) : whole;
            if (harm == "flip a bit")
                harmed[at] = static_cast<char>(harmed[at] ^ 1 << hit % 7);
            if (harm == "zero a sector")
                harmed.replace(at / 512 * 512, 512, 512, '\0');
            const std::string path = m_folder->write("harmed", harmed);
            const auto opened = openProjectFile(toQString(path));
            const QByteArray place = QByteArray::number(qulonglong{at});
            QVERIFY2(readFile(path) == harmed, place);
            // Only the first page, which lists the tables, has no stand-in.
            QVERIFY2(opened || at < (harm == "cut short" ? whole.size() / 3 : pageBytes), place + why(opened));
            if (opened) {
                QVERIFY2(isWhatIsLeftOf(*opened, m_first), place);
                ++losses[opened->loss];
            }
        }
        QVERIFY(losses[Loss::Jobs] > 0 && losses[Loss::Results] > 0);
    }

    void eitherCopyOfThePlanWillDo()
    {
        Database(m_path).run("UPDATE plan SET json = replace(json, 'CPU nodes', 'GPU nodes')");
        QCOMPARE(openProjectFile(m_path).value().loss, Loss::SpareCopy);
        QVERIFY(areEqual(openProjectFile(m_path).value().project, m_first));
        Database(m_path).run("DELETE FROM chunk WHERE owner = 'spare'");
        QVERIFY(failsWith(openProjectFile(m_path), "its plan cannot be read"));
        Database(m_path).run("UPDATE plan SET checksum = NULL");
        QCOMPARE(loadProject(m_path).value().plan.baseline.groups[0].name, "GPU nodes");
    }

    void aSaveKeepsAnotherProgramsResultsAndRefusesToUndoItsEdits()
    {
        const OpenedProject mine = openProjectFile(m_path).value();
        Project theirs = loadProject(m_path).value();
        mine.project.trials->add(std::vector<TrialRecord>{{2, m_first.workload.hash}});
        theirs.trials->add(std::vector<TrialRecord>{{3, m_first.workload.hash}});
        QVERIFY(saveProject(theirs, m_path));
        QVERIFY(saveProject(mine.project, m_path, mine.inputs));
        QCOMPARE(loadProject(m_path).value().trials->size(), 3);

        theirs.plan.baselineName = "Theirs";
        QVERIFY(saveProject(theirs, m_path));
        QVERIFY(failsWith(saveProject(mine.project, m_path, mine.inputs), "Another program has changed"));
        QCOMPARE(loadProject(m_path).value().plan.baselineName, "Theirs");
    }

    void linksAndPermissionsSurviveBothKindsOfSave()
    {
        const QString link = m_path + ".link";
        QVERIFY(QFile::link(m_path, link)
                && QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const QFile::Permissions permissions = QFile::permissions(m_path);
        Project changed = m_first;
        changed.plan.baselineName = "In place";
        QVERIFY(saveProject(changed, link));
        QCOMPARE(loadProject(m_path).value().plan.baselineName, "In place");
        QVERIFY(saveProjectAs(m_first, link));
        QVERIFY(areEqual(loadProject(m_path).value(), m_first));
        QCOMPARE(QFile::permissions(m_path), permissions);

        QVERIFY(QFile::remove(m_path) && saveProject(m_first, link));
        QVERIFY(QFileInfo(link).isSymLink() && loadProject(m_path));
    }

    void aReplacedHistoryLeavesNoTrace()
    {
        QVERIFY(saveProject({smallPlan(), SharedWorkload(workloadOf({{.account = "secret-lab"}}))}, m_path));
        QVERIFY(readFile(m_path.toStdString()).find("secret-lab") != std::string::npos);
        QVERIFY(saveProject({smallPlan(), SharedWorkload(workloadOf({{.account = "other"}}))}, m_path));
        QVERIFY(readFile(m_path.toStdString()).find("secret-lab") == std::string::npos);
    }

    void aPlanThatCouldNotBeReadAgainIsNotSaved()
    {
        Project impossible = m_first;
        impossible.plan.baseline.facility.pue = 0.5;
        QVERIFY(failsWith(saveProject(impossible, m_path), "facility.pue"));
        QVERIFY(areEqual(loadProject(m_path).value(), m_first));
    }

    void aNewerProjectIsNeitherOpenedNorOverwritten()
    {
        Database(m_path).run(fmt::format("PRAGMA user_version = {}", formatVersion + 1).c_str());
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
        QTest::newRow("all gone") << "DELETE FROM chunk WHERE owner LIKE 'workload%'";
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

COREHOUR_TEST(ProjectFileTest)
#include "project_file_test.moc"
