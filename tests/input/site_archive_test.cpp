#include "models/core/calendar.h"
#include "models/core/strings.h"
#include "models/formats/site/site_files.h"
#include "tests/cli/run_cli.h"
#include "tests/input/archives.h"
#include "tests/support/checks.h"

#include <QDir>

using namespace corehour;
using namespace corehour::test;

namespace {

const std::string twoNodes = "NodeName=n[1-2] CPUs=4\nPartitionName=p Nodes=ALL Default=YES\n";
const std::string oneJob = "JobID|Submit|Elapsed|NCPUS\n1|2026-01-05T08:00:00|01:00:00|2\n";

} // namespace

/// Archives of a site's files, and the script that makes them. live_slurm_test runs that on real Slurm.
class SiteArchiveTest : public QObject
{
    Q_OBJECT

private slots:
    void anArchiveStandsForItsFiles()
    {
        const ArchiveMembers members{{"etc/slurm.conf", "ClusterName=a\nInclude /etc/slurm/nodes.conf\n"},
                                     {"etc/nodes.conf", twoNodes},
                                     {"etc/prolog.sh", "#!/bin/sh\nexit 0\n"},
                                     {"._jobs", std::string(9, '\0')},
                                     {"about", "Gathered for Corehour\nTime zone: Asia/Tokyo\n"},
                                     {"jobs", oneJob}};
        for (const std::string &bytes : {zipOf(members), tarGzOf(members)}) {
            const ScratchFolder folder;
            const std::vector paths{folder.write("site", bytes)};
            const auto files = readSiteFiles(paths);
            QVERIFY2(files, why(files));
            QCOMPARE(files->cluster->scenario.groups.at(0).count, 2);
            QCOMPARE(formatInstant(files->history->workload.job(0).submit), "2026-01-04 23:00:00");
            QVERIFY(contains(joined(files->warnings), ": prolog.sh."));
            QCOMPARE(readSiteFiles(paths, {.timeZone = "Europe/Zurich"})->history->workload.origin.timeZone,
                     "Europe/Zurich");
        }
    }

    void aBadArchiveIsRefusedAndChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *message, const std::string &bytes) {
            QTest::newRow(message) << QByteArray::fromStdString(bytes);
        };
        row("bad: It holds the path “a/../../jobs”", tarGzOf({{"conf", twoNodes}, {"a/../../jobs", oneJob}}));
        row("bad: It holds the path “../jobs”", zipOf({{"../jobs", oneJob}}));
        row("bad: It unpacks to more than 256 MiB", tarGzOf({{"jobs", std::string(257 << 20, 'x')}}));
        row("bad: It holds more than the limit of 10,000 files", tarGzOf(ArchiveMembers(10'001, {"empty", ""})));
        std::string many = oneJob;
        for (int id = 2; id < 50'000; ++id)
            many += fmt::format("{}|2026-01-05T08:00:00|01:00:00|2\n", id);
        row("bad: It is cut short", tarGzOf({{"conf", twoNodes}, {"jobs", many}}).substr(0, 50'000));
        row("bad/a/jobs, line 3: ", tarGzOf({{"conf", twoNodes}, {"a/jobs", oneJob + "2|soon|01:00:00|2\n"}}));
    }

    void aBadArchiveIsRefusedAndChangesNothing()
    {
        QFETCH(QByteArray, bytes);
        const Scratch files;
        const Scratch temporary;
        const QString project = files.path("project");
        outputOf({"new", project});
        const std::string before = readFile(project.toStdString());
        const Finished run =
            cli({"import", project, files.write("bad", bytes.toStdString())}, {"TMPDIR=" + temporary.path("")});
        QCOMPARE(run.exitCode, 1);
        QVERIFY(contains(run.errors.toStdString(), QTest::currentDataTag()));
        QVERIFY(readFile(project.toStdString()) == before);
        QVERIFY(QDir(temporary.path("")).isEmpty());
    }

    void theScriptLeavesOutPasswordsAndSaysWhatItLacks()
    {
        const Scratch files;
        for (const char *name : {"scontrol", "sacct", "sacctmgr", "id"})
            QFile::setPermissions(files.write(name, readFile(inputSample("mock_slurm.sh"))),
                                  QFile::ReadOwner | QFile::ExeOwner);
        files.write("slurm.conf", "ClusterName=lab\n# was hunter2\nAccountingStoragePass=hunter2\ninclude %c.conf\n");
        files.write("lab.conf", twoNodes);
        outputOf({"gather-script", "--output", files.path("script")});
        const QString archive = files.path("site.tar.gz");
        const Finished run = runProgram(files.path("script"), {"-m", "1", "-z", "Asia/Tokyo", "-o", archive},
                                        {"PATH=" + files.path("") + ':' + qEnvironmentVariable("PATH")});
        QVERIFY2(run.exitCode == 0, qPrintable(run.errors));
        QVERIFY(!(QFile::permissions(archive) & (QFile::ReadGroup | QFile::ReadOther)));
        const std::string content = runProgram("tar", {"-xOf", archive}).output.toStdString();
        QVERIFY2(content.find("hunter2") == std::string::npos, content.c_str());
        QVERIFY(contains(content, "license/token=4|sbatch --export=DB_PASSWORD=removed,A=1 run.sh"));

        const auto site = readSiteFiles(std::vector{archive.toStdString()});
        QVERIFY2(site, why(site));
        QCOMPARE(site->history->workload.origin.timeZone, "Asia/Tokyo");
        QCOMPARE(site->warnings.size(), 2);
        QVERIFY(contains(site->warnings[0], "PrivateData=jobs hides"));
        QVERIFY(contains(site->warnings[1], "(sacct: error: Connection refused)"));
        QCOMPARE(jsonOf({"simulate", archive})["jobs"].toInt(), 1);
    }
};

COREHOUR_TEST(SiteArchiveTest)
#include "site_archive_test.moc"
