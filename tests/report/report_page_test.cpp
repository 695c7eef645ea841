#include "models/project/project_file.h"
#include "models/scenario/plan/plan_edit.h"
#include "tests/study/mixed_site.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/window/window_driver.h"
#include "widgets/pages/report_preview.h"
#include "widgets/window/project_view.h"

#include <QRegularExpression>

using namespace corehour;
using namespace corehour::test;

class ReportPageTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        Plan plan = mixedSite(1, 0, 0.3, 40);
        plan.baseline.demand.replicas = 0;
        addOption(plan, "Half as much again", 50);
        QFile::remove(m_pdf);
        QVERIFY(saveProjectAs(simulated(plan), m_files.path("site.corehour")));
        m_user.emplace();
        m_user->drop({m_files.path("site.corehour")});
        QTRY_VERIFY(m_user->find("navigation"));
        m_user->goTo("Report");
        QTRY_VERIFY(previewText().contains("Half as much again"));
    }

    void cleanup() { m_user.reset(); }

    void thePreviewFollowsTheSettingsAndIsWhatIsExported()
    {
        QImage logo(40, 20, QImage::Format_RGB32);
        logo.fill(Qt::red);
        QVERIFY(logo.save(m_files.path("logo.png")));
        m_user->withFile(m_files.path("logo.png"), [this] { m_user->click("choose logo"); });
        QTRY_VERIFY(!document().plan().logo.empty());
        m_user->type("report.institution", "Example University");
        QVERIFY(document().setValue("report.chapters.money", false));
        QTRY_VERIFY(previewText().contains("Example University"));
        QVERIFY(!previewText().contains("The rate to charge"));
        const QImage shown = preview().widget()->grab({0, 0, preview().width(), 200}).toImage();
        QVERIFY(
            std::ranges::count(std::span(reinterpret_cast<const QRgb *>(shown.constBits()), shown.sizeInBytes() / 4),
                               qRgb(255, 0, 0))
            > 1000);

        startExport();
        QTRY_VERIFY(QFile::exists(m_pdf));
        const QStringList exported = runProgram("pdftotext", {"-raw", m_pdf, "-"}).output.chopped(1).split('\f');
        QCOMPARE(exported.size(), std::ssize(preview().report().pages));
        const QRegularExpression space(R"(\s)", QRegularExpression::UseUnicodePropertiesOption);
        for (qsizetype page = 0; page < exported.size(); ++page) {
            const QString printed = QString(exported[page]).remove(space);
            for (QString line : linesOf(preview().report().pages[page]))
                QVERIFY2(printed.contains(line.remove(space)), qPrintable(line));
        }
    }

    void anEditEmptiesThePreviewAtOnce()
    {
        QVERIFY(document().setValue("groups.cpu.count", std::int64_t{13}));
        QCOMPARE(previewText(), "");
        QVERIFY(m_user->shows("nothing to preview"));
        document().undoStack()->undo();
        QTRY_VERIFY(previewText().contains("Half as much again"));
    }

    void aNewPriceDuringAnExportIsTakenIn()
    {
        startExport();
        QVERIFY(document().setValue("nodeTypes.gpu.price", Money::fromAmount(4321)));
        QTRY_VERIFY(QFile::exists(m_pdf));
        QVERIFY(textOfPdf(m_pdf).contains("$4,321"));
    }

    void anEditThatNeedsASimulationEndsAnExport()
    {
        startExport();
        QVERIFY(document().setValue("groups.cpu.count", std::int64_t{13}));
        QVERIFY(m_user->takeMessage().contains("The plan changed meanwhile"));
        // The next export waits for the first one's thread, so no file can come later.
        m_user->withFile(m_files.path("fresh.pdf"), [this] { m_user->click("export"); });
        QTRY_VERIFY(QFile::exists(m_files.path("fresh.pdf")));
        QVERIFY(!QFile::exists(m_pdf));
    }

private:
    Document &document() { return m_user->window().findChild<ProjectView *>()->document(); }
    ReportPreview &preview() { return *m_user->window().findChild<ReportPreview *>(); }

    void startExport()
    {
        m_user->withFile(m_pdf, [this] { m_user->click("export"); });
    }

    static QStringList linesOf(const PrintedPage &page)
    {
        QStringList lines;
        for (const PrintedPage::Mark &mark : page.marks) {
            if (const auto *text = std::get_if<PrintedPage::Text>(&mark))
                lines.append(text->text);
        }
        return lines;
    }

    QString previewText()
    {
        QString text;
        for (const PrintedPage &page : preview().report().pages)
            text += linesOf(page).join(QString());
        return text;
    }

    Scratch m_files;
    QString m_pdf = m_files.path("report.pdf");
    std::optional<WindowDriver> m_user;
};

COREHOUR_WIDGET_TEST(ReportPageTest)
#include "report_page_test.moc"
