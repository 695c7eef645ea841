#include "models/project/database.h"

#include "tests/cli/run_cli.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/support/test_files.h"

#include <QJsonArray>

using namespace corehour;
using namespace corehour::test;

namespace {

std::string bytesOf(const QString &path)
{
    return readFile(path.toStdString());
}

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_files = {};
        m_project = m_files.path("plan.corehour");
        m_log = m_files.write("log", fourJobs);
        outputOf({"new", m_project});
        outputOf({"import", m_project, m_log});
    }

    void simulatesALogOnItsOwnMachine()
    {
        const QJsonObject easy = jsonOf({"simulate", "--jobs", m_log, "--schedule", m_files.path("schedule.csv")});
        QCOMPARE(easy["jobs"].toInt(), 3);
        QCOMPARE(easy["mean_wait_s"].toDouble(), 30.0);
        QVERIFY(contains(bytesOf(m_files.path("schedule.csv")), "job,submit_s,start_s,end_s,nodes,outcome\n"
                                                                "1,0,0,100,\"n-[1-3]\",finished\n"
                                                                "3,20,20,50,\"n-4\",finished\n"
                                                                "2,10,100,150,\"n-[1-4]\",finished\n"
                                                                "4,30,,,,\"It needs more"));
        QCOMPARE(jsonOf({"simulate", m_project, "--policy", "FCFS"})["mean_wait_s"].toDouble(), 220.0 / 3);
    }

    void editsAndComparesOptions()
    {
        QCOMPARE(outputOf({"add-option", m_project, "One more", "--more-nodes", "25"}), "one-more\n");
        QVERIFY(jsonOf({"compare", m_project})["options"].toArray().at(1)["total_cost"].isNull());

        outputOf({"edit", m_project, "--set", "nodeTypes.processor.price=2,500", "--set",
                  "nodeTypes.processor.idleWatts=100", "--set", "nodeTypes.processor.busyWatts=100", "--set",
                  "facility.pue=1", "--set", "facility.pricePerKwh=0.5"});
        QVERIFY(jsonOf({"show", m_project})["options"].toArray().at(1)["simulated"].toBool());
        const QJsonArray options = jsonOf({"compare", m_project})["options"].toArray();
        QCOMPARE(options[0]["total_cost"].toDouble(), 0.4 * 8760 * 0.5 * 5);
        QCOMPARE(options[1]["total_cost"].toDouble(), 2500 + 0.5 * 8760 * 0.5 * 5);
        QCOMPARE(options[0]["unrunnable_jobs"].toInt(), 1);
        QCOMPARE(options[1]["unrunnable_jobs"].toInt(), 0);

        outputOf({"edit", m_project, "--option", "One more", "--revert", "groups"});
        QCOMPARE(jsonOf({"show", m_project})["options"].toArray().at(1)["nodes"].toInt(), 4);
    }

    void aTableWithoutDatesHasTotalsButCannotBeReplayed()
    {
        const QString table =
            m_files.write("table", "JobID|State|Elapsed|NCPUS\n1|COMPLETED|02:00:00|4\n2|RUNNING|01:00:00|4\n");
        const QJsonObject totals = jsonOf({"inspect", table});
        QCOMPARE(totals["core_hours"].toDouble(), 8.0);
        QVERIFY(totals["months"].toArray().isEmpty());
        QVERIFY(contains(cli({"import", m_project, table}).errors.toStdString(), "No column was found for: submit"));
    }

    void anOptionGoesOutAsSlurmsConfiguration()
    {
        outputOf({"add-option", m_project, "One more", "--more-nodes", "25"});
        const QStringList baseline{"export-slurm", m_project, "--output", m_files.path("slurm")};
        const QString conf = outputOf(baseline + QStringList{"--option", "One more"}).trimmed();
        QCOMPARE(cli(baseline).exitCode, 1);
        QCOMPARE(jsonOf({"inspect", conf})["nodes"].toInt(), 5);
        outputOf(baseline + QStringList{"--force"});
        QCOMPARE(jsonOf({"inspect", conf})["nodes"].toInt(), 4);
    }

    void importingALogAgainKeepsItsPriceAndSaysWhatItReplaces()
    {
        outputOf({"edit", m_project, "--set", "nodeTypes.processor.price=700"});
        outputOf({"add-option", m_project, "More", "--more-nodes", "50"});
        const Finished run = cli({"import", m_project, m_files.write("later", fourJobs), "--log-machine"});
        QVERIFY(contains(run.errors.toStdString(), "replaces the one from log"));
        QCOMPARE(jsonOf({"show", m_project})["options"].toArray().at(1)["purchase_cost"].toInt(), 1400);
    }

    void pseudonymsReachOptionsAndLaterImports()
    {
        const QString conf =
            m_files.write("conf", "NodeName=n1 CPUs=4\nPartitionName=p Nodes=n1 Default=YES AllowAccounts=optics\n");
        const QString jobs = m_files.write(
            "jobs", "JobID|Account|Partition|Submit|Elapsed|NCPUS\n1|optics|p|2026-01-05T08:00:00|01:00:00|2\n");
        outputOf({"import", m_project, conf, jobs});
        outputOf({"add-option", m_project, "Open"});
        outputOf({"edit", m_project, "--option", "open", "--set", "partitions.p.allowedAccounts=optics,acoustics",
                  "--add", "associations=hopper", "--set", "associations.hopper.user=yes"});
        outputOf({"edit", m_project, "--add", "jobClasses=Light", "--set",
                  "jobClasses.light.accounts=optics,!acoustics,phys*", "--set", "groups.p.owner=optics"});
        QVERIFY(cli({"import", m_project, jobs, "--pseudonyms"}).errors.contains("Light › Accounts holds a pattern"));
        outputOf({"import", m_project, conf});
        outputOf({"import", m_project, jobs});
        for (const auto &option : jsonOf({"compare", m_project})["options"].toArray())
            QCOMPARE(option.toObject()["unrunnable_jobs"].toInt(-1), 0);
        for (const char *name : {"optics", "acoustics", "hopper"})
            QVERIFY2(bytesOf(m_project).find(name) == std::string::npos, name);
    }

    void aSiteImportedOverATemplateKeepsNoneOfItsClaims()
    {
        outputOf({"new", m_project, "--template", "elgato", "--force"});
        outputOf({"remove-option", m_project, "add"});
        outputOf({"remove-option", m_project, "replace"});
        outputOf({"import", m_project,
                  m_files.write("conf", "NodeName=n[1-4] CPUs=2\nPartitionName=p Nodes=ALL Default=YES\n"), m_log});
        outputOf({"report", m_project, "--output", m_files.path("report.pdf")});
        const QString text = textOfPdf(m_files.path("report.pdf"));
        for (const char *claim : {"El Gato", "131 nodes", "publishes no job history", "256 GB"})
            QVERIFY2(!text.contains(claim), claim);
    }

    void aPlanGoesOutAndInAsJson()
    {
        outputOf({"new", m_project, "--template", "tscc", "--force"});
        const QString plan = outputOf({"plan", m_project});
        outputOf({"new", m_files.path("copy"), "--plan", m_files.write("plan.json", plan.toStdString())});
        QCOMPARE(outputOf({"plan", m_files.path("copy")}), plan);
    }

    void aReportNeedsNoDesktop()
    {
        outputOf({"edit", m_project, "--set", "study.title=<b>R&D</b> %1"});
        const QString pdf = m_files.path("report.pdf");
        const QStringList report{"report", m_project, "--output", pdf, "--paper", "Letter", "--quick"};
        const QString warnings = successfulRun({"compare", m_project, "--quick"}).errors;
        QCOMPARE(successfulRun(report, {"XDG_RUNTIME_DIR=/absent", "QT_QPA_PLATFORM=xcb"}).errors, warnings);
        QVERIFY(contains(textOfPdf(pdf).toStdString(), "<b>R&D</b> %1"));
        QVERIFY(runProgram("pdfinfo", {pdf}).output.contains("(letter)"));
        QCOMPARE(cli(report + QStringList{"--language", "nonsense"}).exitCode, 1);
    }

    void onlyCommandsThatDrawNeedThePlugin()
    {
        const QString alone = m_files.path("corehour-cli");
        QVERIFY(QFile::copy(COREHOUR_CLI, alone));
        QCOMPARE(runProgram(alone, {"compare", m_project, "--quick"}).exitCode, 0);
        const Finished run = runProgram(alone, {"report", m_project, "--output", m_files.path("report.pdf")});
        QCOMPARE(run.exitCode, 1);
        QVERIFY(contains(run.errors.toStdString(), "corehour-drawing cannot be loaded"));
    }

    void aLogoGoesOnTheCoverAndComesOff()
    {
        const auto hasPicture = [this] {
            outputOf({"report", m_project, "--output", m_files.path("report.pdf"), "--quick"});
            return runProgram("pdfimages", {"-list", "-l", "1", m_files.path("report.pdf")}).output.contains("image");
        };
        const QString crest =
            m_files.write("crest.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10">)"
                                       R"(<rect width="20" height="10" fill="red"/></svg>)");
        QCOMPARE(successfulRun({"logo", m_project, crest}).errors, "");
        QVERIFY(QFile::remove(crest));
        QCOMPARE(cli({"logo", m_project, m_log}).exitCode, 1);
        QVERIFY(hasPicture());
        outputOf({"logo", m_project, "--remove"});
        QVERIFY(!hasPicture());
    }

    void badFilesAreNamedAndChangeNothing()
    {
        std::string manyJobs = "; MaxProcs: 4\n";
        for (int job = 1; job < 20'000; ++job)
            manyJobs += fmt::format("{0} {0} 0 {1} 1 -1 -1 1 -1 -1 1 1 1 -1 -1 -1 -1 -1\n", job, job * 7919 % 1000 + 1);
        QCOMPARE(runProgram("gzip", {m_files.write("many", manyJobs)}).exitCode, 0);
        const std::string packed = bytesOf(m_files.path("many.gz"));
        const std::string before = bytesOf(m_project);

        const QList<std::pair<QString, const char *>> cases{
            {m_files.write("half.gz", packed.substr(0, packed.size() / 2)), "half.gz: It is cut short"},
            {m_files.write("nearly.gz", packed.substr(0, packed.size() - 3)), "nearly.gz: It is cut short"},
            {m_files.write("empty.swf", ""), "empty.swf: The file is empty"},
            {m_files.write("letter.swf", "Dear committee\nPlease buy more nodes\n"), "letter.swf: This is neither"},
            {m_project, "plan.corehour: This is not a text file"},
            {m_files.path("absent"), "absent: It cannot be read"}};
        for (const auto &[path, message] : cases) {
            const Finished run = cli({"import", m_project, path});
            QCOMPARE(run.exitCode, 1);
            QVERIFY(contains(run.errors.toStdString(), message));
        }
        QCOMPARE(cli({"edit", m_project, "--set", "study.years=7", "--set", "facility.pue=0"}).exitCode, 1);
        QCOMPARE(cli({"new", m_project}).exitCode, 1);
        QCOMPARE(cli({"report", m_project, "--output", m_project}).exitCode, 1);
        QCOMPARE(cli({"simulate", "--jobs", m_log, "--schedule", m_project}).exitCode, 1);
        QCOMPARE(cli({"simulate", "--jobs", m_log, "--schedule", m_log}).exitCode, 1);
        QVERIFY(bytesOf(m_project) == before);
    }

    void aNewerProjectIsRefused()
    {
        Database(m_project).run("PRAGMA user_version = 99");
        const Finished run = cli({"report", m_project, "--output", m_files.path("report.pdf")});
        QCOMPARE(run.exitCode, 1);
        QVERIFY(contains(run.errors.toStdString(), "plan.corehour: It was saved by a newer version"));
        QVERIFY(!QFile::exists(m_files.path("report.pdf")));
    }

    void theFieldReferenceIsUpToDate()
    {
        QCOMPARE(outputOf({"fields"}).toStdString(), readFile(sourceFile("docs/fields.md")));
    }

private:
    Scratch m_files;
    QString m_project;
    QString m_log;
};

COREHOUR_TEST(CommandLineTest)
#include "command_line_test.moc"
