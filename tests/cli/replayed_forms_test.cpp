#include "tests/cli/run_cli.h"
#include "tests/support/checks.h"
#include "tests/support/test_files.h"

#include <QDir>

using namespace corehour;
using namespace corehour::test;

namespace {

/// Those in the site's folder, or else those named after it. Its jobs come last.
QStringList filesOfSite(const QString &site)
{
    const QDir forms(QString::fromStdString(sourceFile("tests/data/forms")));
    QStringList paths;
    for (const QFileInfo &file : forms.exists(site) ? QDir(forms.filePath(site)).entryInfoList(QDir::Files)
                                                    : forms.entryInfoList({site + ".*"}))
        paths << file.filePath();
    std::ranges::stable_sort(paths, {}, [](const QString &path) {
        return path.endsWith("/jobs.txt") || path.endsWith(".sacct") || path.endsWith(".pbs");
    });
    return paths;
}

} // namespace

/// Tiny sites in which one rule decides whether the jobs run, or how long they wait.
class ReplayedFormsTest : public QObject
{
    Q_OBJECT

private slots:
    void jobsRunAndWaitAsOnTheSite_data()
    {
        QTest::addColumn<int>("jobs");
        QTest::addColumn<int>("meanWaitSeconds");
        QTest::newRow("allowaccounts_case") << 1 << 0;
        QTest::newRow("association_per_partition") << 2 << 0;
        QTest::newRow("core_reservation") << 1 << 0;
        QTest::newRow("enforce_limits_without_qos") << 1 << 0;
        QTest::newRow("exclusive_column") << 2 << 1800;
        QTest::newRow("exclusive_gets_all_gpus") << 2 << 1800;
        QTest::newRow("exclusive_in_script") << 3 << 3600;
        QTest::newRow("exclusive_user") << 2 << 1800;
        QTest::newRow("feature_hostlist") << 1 << 0;
        QTest::newRow("future_nodes") << 2 << 1800;
        QTest::newRow("no_selecttype") << 4 << 0;
        QTest::newRow("nodelist_longer_than_nodes") << 4 << 0;
        QTest::newRow("pbs_place_excl") << 2 << 1800;
        QTest::newRow("qos_flag_overpartqos") << 1 << 0;
        QTest::newRow("qos_flag_relative") << 1 << 0;
        QTest::newRow("submitline_overrides_cpus") << 3 << 3600;
        QTest::newRow("threads_round_up") << 4 << 1800;
        QTest::newRow("whole_memory_first_node") << 4 << 0;
    }

    void jobsRunAndWaitAsOnTheSite()
    {
        QFETCH(int, jobs);
        QFETCH(int, meanWaitSeconds);
        QStringList cluster = filesOfSite(QTest::currentDataTag());
        const QString history = cluster.takeLast();

        const QJsonObject replay = jsonOf(QStringList{"simulate", "--jobs", history, "--cluster"} + cluster);
        QCOMPARE(replay["jobs"].toInt(), jobs);
        QCOMPARE(replay["unfinished_jobs"].toInt(-1), 0);
        QCOMPARE(replay["mean_wait_s"].toInt(-1), meanWaitSeconds);

        const Scratch files;
        for (const bool historyFirst : {false, true}) {
            const QString project = files.path(historyFirst ? "history-first" : "cluster-first");
            const QStringList import{"import", project};
            outputOf({"new", project});
            outputOf(import + (historyFirst ? QStringList(history) : cluster) + QStringList("--pseudonyms"));
            outputOf(import + (historyFirst ? cluster : QStringList(history)));
            QCOMPARE(jsonOf({"simulate", project}), replay);
        }
    }

    void anotherSchedulerGoesFromItsFilesToAReport_data()
    {
        QTest::addColumn<QString>("names");
        QTest::newRow("Grid Engine") << "forms/qhost.txt history/sge_accounting.txt";
        QTest::newRow("LSF") << "forms/lshosts.txt history/lsf_acct.txt";
        QTest::newRow("PBS") << "forms/pbsnodes.txt forms/qmgr_server.txt history/pbs_gpu_in_nodect.pbs";
    }

    void anotherSchedulerGoesFromItsFilesToAReport()
    {
        QFETCH(QString, names);
        const Scratch files;
        const QString project = files.path("site");
        QStringList import{"import", project};
        for (const QString &name : names.split(' '))
            import << QString::fromStdString(sourceFile("tests/data/")) + name;
        outputOf({"new", project});
        outputOf(import);
        QCOMPARE(jsonOf({"simulate", project})["jobs"].toInt(), 3);
        outputOf({"report", project, "--output", files.path("site.pdf")});
        QVERIFY(contains(textOfPdf(files.path("site.pdf")).simplified().toStdString(),
                         fmt::format("The policy of {} is not modelled. EASY", QTest::currentDataTag())));
    }
};

COREHOUR_TEST(ReplayedFormsTest)
#include "replayed_forms_test.moc"
