#include "models/project/project_file.h"

#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/support/test_files.h"
#include "tests/window/small_log.h"
#include "tests/window/window_driver.h"
#include "widgets/pages/section_view.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>

#include <QTest>

using namespace corehour;
using namespace corehour::test;

class WindowTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_user.emplace(); }

    void aTemplateIsReadyToSimulate()
    {
        m_user->click("template roar");
        QCOMPARE(m_user->total("Nodes"), "453");
        QVERIFY(!m_user->find("problems"));
        m_user->goTo("Jobs");
        QTRY_COMPARE_WITH_TIMEOUT(m_user->total("To"), "2027-02-28", 60'000);
        // All eight weeks would take minutes under the sanitizers.
        m_user->goTo("Jobs", "Filter");
        m_user->type("selection.until", "2027-01-10");
        m_user->switchReplicasOff();
        m_user->click("simulate");
        QVERIFY(m_user->finishes());
        QCOMPARE(m_user->summaryRow("Jobs that cannot run"), (QStringList{"0", "0", "0"}));
        // 22 nodes at $28,556 with links at $760 and $360, and 2% for installation.
        QCOMPARE(m_user->summaryRow("Purchase").last(), "$665,929");
    }

    void totalsFollowEachEditAndEachEditCanBeUndone()
    {
        m_user->click("template ocelote");
        QCOMPARE(m_user->total("Measured HPL"), "382 TFLOPS");
        const QStringList labels{"Cores", "Memory", "GPUs", "CPU peak", "Peak power", "All hardware"};
        const auto totals = [&] {
            QStringList texts;
            for (const QString &label : labels)
                texts.append(m_user->total(label));
            return texts;
        };
        const QStringList before = totals();

        m_user->goTo("Hardware");
        m_user->selectRow("groups", "GPU nodes");
        m_user->type("groups.gpu.count", "146");
        QCOMPARE(m_user->total("Cores"), "14,328");
        for (int index = 0; index < labels.size(); ++index)
            QVERIFY2(totals()[index] != before[index], qPrintable(labels[index]));

        m_user->goTo("Hardware", "Node types");
        m_user->selectRow("nodeTypes", "P100");
        m_user->type("nodeTypes.p100.gpus.p100.count", "2");
        QCOMPARE(m_user->total("GPUs"), "292");
        m_user->goTo("Hardware", "Interconnects");
        m_user->type("fabrics.infiniband.switchPrice", "20,000");
        m_user->goTo("Hardware", "Storage");
        m_user->click("add storage");
        m_user->type("storage.new.pricePerTb", "14");
        QVERIFY(m_user->row("storage", "New").last().endsWith("14"));

        for (int edit = 0; edit < 5; ++edit)
            m_user->press(QKeySequence::Undo);
        QCOMPARE(totals(), before);
        QVERIFY(!m_user->window().isWindowModified());
        m_user->press(QKeySequence::Redo);
        QCOMPARE(m_user->total("Cores"), "14,328");
    }

    void textThatMakesNoSenseIsExplainedAndChangesNothing()
    {
        m_user->click("template tscc");
        m_user->goTo("Hardware");
        m_user->selectRow("groups", "Hotel nodes");
        m_user->type("groups.hotel.count", "forty");
        QVERIFY(m_user->shows("“forty” is not a whole number"));
        QVERIFY(!m_user->window().isWindowModified());
    }

    void aBlankClusterIsBuiltFromItsProblems()
    {
        m_user->click("template blank");
        m_user->click("simulate");
        QVERIFY(m_user->takeMessage().contains("The cluster has no nodes"));
        m_user->type("groups.cpu.count", "2");

        m_user->goTo("Policy", "Partitions");
        m_user->click("add partitions");
        m_user->type("partitions.new.name", "debug");
        m_user->goTo("Hardware");
        m_user->choose("groups.cpu.partitions", "debug");
        QCOMPARE(m_user->row("groups", "CPU nodes").at(2), "batch, debug");

        for (const auto &[field, text] :
             {std::pair("idleWatts", "100"), {"busyWatts", "500 W"}, {"price", "9,000"}, {"priceDate", "2026-11-05"}}) {
            m_user->clickProblem(0);
            QCOMPARE(m_user->window().focusWidget()->objectName(), QString("nodeTypes.cpu.") + field);
            m_user->type(QString("nodeTypes.cpu.") + field, text);
        }
        QVERIFY(!m_user->find("problems"));
        m_user->click("simulate");
        QVERIFY(m_user->finishes());
        QCOMPARE(m_user->summaryRow("Purchase"), QStringList{"$18,000"});
    }

    void aLogGoesFromImportToReportAndSurvivesARestart()
    {
        m_user->drop({m_files.write("small.swf", smallLog())});
        QVERIFY(m_user->finishes());
        QCOMPARE(m_user->row("reconciliation", "Kept: jobs that ran").last(), "210");
        m_user->addOption(25);
        m_user->click("simulate");
        QVERIFY(m_user->finishes());
        QVERIFY(m_user->shows("That is the option “25% more nodes”"));
        QCOMPARE(m_user->summaryRow("Mean"), (QStringList{"12 min", "0 s"}));
        QCOMPARE(m_user->summaryRow("5-year cost, rounded"), (QStringList{"unknown", "unknown"}));

        for (const char *text : {"10", "10", "500"}) {
            m_user->clickProblem(0);
            m_user->type(m_user->window().focusWidget()->objectName(), text);
        }
        QVERIFY(m_user->shows("Edits reach every option."));
        m_user->goTo("Decision");
        QVERIFY(!m_user->find("banner"));
        QCOMPARE(m_user->summaryRow("Purchase"), (QStringList{"$0", "$1,000"}));
        QStringList titles;
        for (const Chart &chart : m_user->resultCharts()) {
            if (chart.series.size() == 2)
                titles.append(QString::fromStdString(chart.title));
        }
        for (const char *title :
             {"Cash by year", "Core-hours delivered", "Cost against throughput", "Cost against wait", "Jobs finished",
              "Queue length", "Utilisation by node type", "Wait distribution"})
            QVERIFY2(titles.contains(title), title);

        m_user->goTo("Details");
        QTRY_VERIFY(m_user->find(objectNameOf(SectionId::WaitsInDetail)));
        QCOMPARE(m_user->row(objectNameOf(SectionId::WaitsInDetail), "Processor").at(1), "12 min");
        m_user->goTo("Details", "Nodes over time");
        m_user->goTo("Details", "Jobs");
        m_user->type("job filter", "10");
        m_user->selectRow("jobs", "10");
        QVERIFY(m_user->shows("Job 10. It waited 1.0 h"));

        m_user->withFile(m_files.path("report"), [this] { m_user->click("export"); });
        QVERIFY(m_user->finishes());
        QVERIFY(textOfPdf(m_files.path("report.pdf")).contains("The mean wait goes from 12 min to 0 s"));

        // Text still being typed is part of what is saved.
        m_user->goTo("Needs", "Study");
        m_user->type("study.title", "Typed last", false);
        m_user->withFile(m_files.path("small"), [this] { m_user->press(QKeySequence::Save); });
        QVERIFY(m_user->window().close());

        m_user.emplace();
        m_user->click("recent small.corehour");
        QTRY_VERIFY(m_user->shows("That is the option “25% more nodes”"));
        QVERIFY(!m_user->window().isWindowModified());
        QCOMPARE(m_user->summaryRow("Mean"), (QStringList{"12 min", "0 s"}));
        m_user->goTo("Needs", "Study");
        QCOMPARE(m_user->find<QLineEdit>("study.title")->text(), "Typed last");
    }

    void theKthLogRunsWithProgressAndCanBeCancelled()
    {
        const auto log = outsideData("real/swf/KTH-SP2-1996-2.1-cln.swf.gz");
        if (!log)
            QSKIP("The KTH log is not beside the checkout.");
        m_user->withFile(QString::fromStdString(*log), [this] { m_user->click("import site"); });
        QVERIFY(m_user->finishes());
        m_user->addOption(25);
        m_user->switchReplicasOff();

        m_user->press(Qt::Key_F5);
        QVERIFY(m_user->find<QProgressBar>());
        // Before any event is handled, so that the result cannot arrive first.
        m_user->find<QAbstractButton>("cancel")->click();
        QVERIFY(m_user->shows("Nothing has been simulated yet"));

        m_user->click("simulate");
        QVERIFY(m_user->finishes());
        const QStringList cores = m_user->summaryRow("Cores in use");
        QVERIFY2(cores[0].endsWith("of 100") && cores[1].endsWith("of 125"), qPrintable(cores.join(' ')));
        QVERIFY(m_user->shows("The mean wait falls"));
    }

    void staleResultsAreMarkedAndNeverExported()
    {
        m_user->drop({m_files.write("small.swf", smallLog())});
        QVERIFY(m_user->finishes());
        m_user->click("simulate");
        QVERIFY(m_user->finishes());
        m_user->goTo("Hardware");
        m_user->type("groups.n.count", "10");
        m_user->goTo("Decision");
        QVERIFY(m_user->shows("out of date"));

        m_user->withFile(m_files.path("fresh.pdf"), [this] { m_user->click("export"); });
        QVERIFY(m_user->finishes());
        QVERIFY(textOfPdf(m_files.path("fresh.pdf")).contains("Jobs wait 0 s on average"));
    }

    void badFilesAreNamedAndChangeNothing()
    {
        m_user->click("template tscc");
        m_user->drop({m_files.write("empty.swf", "")});
        QVERIFY(m_user->finishes());
        QVERIFY(m_user->shows("empty.swf: The file is empty."));
        m_user->drop({m_files.write("letter.corehour", std::string(200, 'x'))});
        QVERIFY(m_user->takeMessage().contains("letter.corehour: This is not a Corehour project."));
        m_user->goTo("Hardware");
        QCOMPARE(m_user->total("Nodes"), "172");
        QVERIFY(!m_user->window().isWindowModified());
    }

    void savingAsksBeforeItUndoesAnotherProgramsChanges()
    {
        const QString path = m_files.path("shared.corehour");
        m_user->click("template blank");
        m_user->withFile(path, [this] { m_user->press(QKeySequence::Save); });
        Project other = loadProject(path).value();
        other.plan.baseline.study.title = "Changed elsewhere";
        QVERIFY(saveProject(other, path));

        m_user->type("groups.cpu.count", "3");
        WindowDriver::withAnswer(QMessageBox::Cancel, [this] { m_user->press(QKeySequence::Save); });
        QVERIFY(loadProject(path).value().plan == other.plan);
        WindowDriver::withAnswer(QMessageBox::Yes, [this] { m_user->press(QKeySequence::Save); });
        QCOMPARE(loadProject(path).value().plan.baseline.groups[0].count, 3);
    }

    void closingAsksAboutUnsavedWork()
    {
        m_user->click("template blank");
        m_user->type("groups.cpu.count", "3", false);
        WindowDriver::withAnswer(QMessageBox::Cancel, [this] { m_user->window().close(); });
        QVERIFY(m_user->window().isVisible());
        WindowDriver::withAnswer(QMessageBox::Discard, [this] { m_user->window().close(); });
        QVERIFY(!m_user->window().isVisible());
    }

private:
    Scratch m_files;
    std::optional<WindowDriver> m_user;
};

COREHOUR_WIDGET_TEST(WindowTest)
#include "window_test.moc"
