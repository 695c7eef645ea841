#include "models/core/calendar.h"
#include "models/project/translation.h"
#include "tests/support/checks.h"
#include "tests/support/test_files.h"
#include "widgets/charts/axis_ticks.h"
#include "widgets/charts/chart_colours.h"
#include "widgets/charts/chart_view.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QProcess>
#include <QSignalSpy>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QXmlStreamReader>

using namespace corehour;
using namespace corehour::test;

namespace {

double at(Date date)
{
    return static_cast<double>(startOf(date));
}

Chart cashChart()
{
    return {.title = "Cash <by> year",
            .yLabel = "Cost",
            .categories = {"2027", "=1+1", "2029"},
            .series = {{"Today", 0, {}, {1234567.5, 0.00001, -3}}, {"<b>More</b>", 1, {}, {2e6, std::nan(""), 4}}}};
}

/// The first line rises by one a day through 2027. The second has only its ends.
Chart queueChart()
{
    Chart chart{.kind = Chart::Kind::Timeline, .title = "Queue", .yLabel = "Jobs", .series = {{"Today", 0}}};
    for (int days = 0; days <= 364; ++days) {
        chart.series[0].x.append(at({2027, 1, 1}) + days * day);
        chart.series[0].y.append(days);
    }
    chart.series.append({"More", 1, {at({2027, 1, 1}), at({2027, 12, 31})}, {0, 182}});
    return chart;
}

QStringList labelsOf(const QList<Tick> &ticks)
{
    QStringList labels;
    for (const Tick &tick : ticks)
        labels.append(tick.label);
    return labels;
}

/// As long as so many labels like this one need.
AxisView axisFor(double from, double to, int labels, const QString &sample)
{
    const QFontMetrics metrics(QApplication::font());
    return {from, to, labels * (metrics.size(0, sample).width() + metrics.height()), 200, false, metrics};
}

QString tip()
{
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText().remove(u'■').simplified();
}

int pixelsOf(const QImage &image, const QColor &colour)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += image.pixel(x, y) == colour.rgb() ? 1 : 0;
    }
    return count;
}

QStringList textsOfSvg(const std::string &path)
{
    QStringList texts;
    QXmlStreamReader svg(QByteArray::fromStdString(readFile(path)));
    while (!svg.atEnd()) {
        if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
            texts.append(svg.readElementText());
    }
    return svg.hasError() ? QStringList() : texts;
}

} // namespace

class ChartTest : public QObject
{
    Q_OBJECT

    void show(const Chart &chart)
    {
        m_view = std::make_unique<ChartView>(chart);
        m_view->resize(700, 400);
        m_view->show();
        QVERIFY(QTest::qWaitForWindowActive(m_view.get()));
        QVERIFY(m_view->focusWidget());
        m_view->grab();
    }

    QWidget *plot() const { return m_view->focusWidget(); }
    void run(const QString &command) const { m_view->findChild<QAction *>(command)->trigger(); }

    void save(const QString &command, const std::string &path) const
    {
        run(command);
        auto *dialog = m_view->findChild<QFileDialog *>();
        QVERIFY(dialog);
        emit dialog->fileSelected(QString::fromStdString(path));
        delete dialog;
    }

    QStringList savedTexts() const
    {
        save("save picture", m_files.path("chart.svg"));
        return textsOfSvg(m_files.path("chart.svg"));
    }

    std::unique_ptr<ChartView> m_view;
    ScratchFolder m_files;

private slots:
    void init() { installLanguage(QLocale("en_US")); }

    void numbersAreRoundAndInTheLanguage()
    {
        const AxisView millions = axisFor(-1e5, 3.2e6, 4, "3,200,000");
        QCOMPARE(labelsOf(numberTicks(millions)), (QStringList{"0", "1,000,000", "2,000,000", "3,000,000"}));
        installLanguage(QLocale("de_DE"));
        QCOMPARE(labelsOf(numberTicks(millions)).last(), "3.000.000");
        QCOMPARE(labelsOf(numberTicks(axisFor(-0.2, 0.6, 6, "−0,20"))),
                 (QStringList{"−0,2", "0", "0,2", "0,4", "0,6"}));
    }

    void datesFallOnTheCalendar()
    {
        const auto labels = [](Date from, Date to) {
            return labelsOf(dateTicks(axisFor(at(from), at(to), 5, "2027-01-01")));
        };
        QCOMPARE(labels({2026, 6, 1}, {2030, 2, 1}), (QStringList{"2027", "2028", "2029", "2030"}));
        QCOMPARE(labels({2027, 1, 10}, {2028, 1, 10}), (QStringList{"Apr 2027", "Jul 2027", "Oct 2027", "Jan 2028"}));
        // Mondays.
        QCOMPARE(labels({2027, 1, 1}, {2027, 1, 20}), (QStringList{"2027-01-04", "2027-01-11", "2027-01-18"}));
        QCOMPARE(labels({2027, 1, 1}, {2027, 1, 2}).value(1), "06:00\n2027-01-01");
    }

    void namesNeverRunIntoEachOther()
    {
        for (const int count : {1, 4, 10, 24, 100}) {
            const QStringList names(count, "Thirty more nodes with GPUs");
            const AxisView axis{-0.5, count - 0.5, 600, 200, false, QFontMetrics(QApplication::font())};
            const QList<Tick> ticks = nameTicks(axis, names);
            QVERIFY(count > 10 ? ticks.size() > 1 : ticks.size() == count);
            const double apart = ticks.size() > 1 ? (ticks[1].at - ticks[0].at) * 600 / count : 600;
            QVERIFY(axis.metrics.size(0, ticks.first().label).width() < apart);
        }
    }

    void theMouseReadsEverySeries()
    {
        show(cashChart());
        QTest::mouseMove(plot(), {200, 150});
        QTRY_COMPARE(tip(), "2027 Cost Today 1,234,568 <b>More</b> 2,000,000");
        QTest::mouseMove(plot(), {400, 150});
        QTRY_COMPARE(tip(), "=1+1 Cost Today 0.0000100 <b>More</b> –");
    }

    void theKeysReadATimeline()
    {
        show(queueChart());
        QCOMPARE(plot()->accessibleName(), "Queue");
        for (int presses = 0; presses < 4; ++presses)
            QTest::keyClick(plot(), Qt::Key_Right);
        QCOMPARE(plot()->accessibleDescription(), "2027-01-04; Jobs; Today: 3; More: 1.50");
        QTest::keyClick(plot(), Qt::Key_End);
        QTest::keyClick(plot(), Qt::Key_Right);
        QCOMPARE(tip(), "2027-12-31 Jobs Today 364 More 182");
    }

    void zoomingShowsDaysAndStaysWithinTheWhole()
    {
        show(queueChart());
        const QStringList whole = savedTexts();
        QVERIFY(whole.contains("Jul 2027") && whole.contains("300"));
        QTest::keyClick(plot(), Qt::Key_Minus);
        QCOMPARE(savedTexts(), whole);

        QTest::keyClick(plot(), Qt::Key_Home);
        for (int presses = 0; presses < 7; ++presses)
            QTest::keyClick(plot(), Qt::Key_Plus);
        QVERIFY(savedTexts().contains("2027-01-11"));
        QTest::keyClick(plot(), Qt::Key_End);
        QVERIFY(savedTexts().contains("2027-12-27"));
        QTest::mouseDClick(plot(), Qt::LeftButton);
        QCOMPARE(savedTexts(), whole);
    }

    void theWheelZoomsOnlyWithCtrl()
    {
        show(queueChart());
        const QStringList whole = savedTexts();
        for (const Qt::KeyboardModifier key : {Qt::NoModifier, Qt::ControlModifier}) {
            QWheelEvent turn({300, 150}, {}, {}, {0, 600}, Qt::NoButton, key, Qt::NoScrollPhase, false);
            QApplication::sendEvent(plot(), &turn);
            QCOMPARE(turn.isAccepted(), key == Qt::ControlModifier);
            QCOMPARE(savedTexts() == whole, key == Qt::NoModifier);
        }
    }

    void enterChoosesAPoint()
    {
        show({.kind = Chart::Kind::Points,
              .xLabel = "Price",
              .yLabel = "Load",
              .series = {
                  {.name = "Mixes", .x = {9, 5}, .y = {2, 1.25}, .margins = {0, 0.5}, .pointNames = {"A", "B"}}}});
        const QSignalSpy chosen(m_view.get(), &ChartView::pointClicked);
        QTest::keyClick(plot(), Qt::Key_Right);
        QCOMPARE(tip(), "B Price 5 Load 1.25 ± 0.500");
        QTest::keyClick(plot(), Qt::Key_Return);
        QCOMPARE(chosen.value(0), (QVariantList{0, 1}));
        run("copy data");
        QCOMPARE(QApplication::clipboard()->text(), "Name\tPrice\tLoad\t±\nA\t9\t2\t0\nB\t5\t1.25\t0.5");
    }

    void savedDataIsTheSameInEveryLocale()
    {
        for (const char *locale : {"en_US", "de_DE"}) {
            installLanguage(QLocale(locale));
            show(cashChart());
            save("save data", m_files.path("cash.csv"));
            QCOMPARE(readFile(m_files.path("cash.csv")), "\xEF\xBB\xBF,\"Today (Cost)\",\"<b>More</b> (Cost)\"\r\n"
                                                         "\"2027\",1234567.5,2000000\r\n"
                                                         "\"'=1+1\",0.00001,\r\n"
                                                         "\"2029\",-3,4\r\n");
            show(queueChart());
            save("save data", m_files.path("queue.csv"));
            QVERIFY(contains(readFile(m_files.path("queue.csv")),
                             "\"Date, UTC\",\"Jobs\"\r\n\"Today\",\"2027-01-01\",0\r\n"));
        }
    }

    void copiedDataSuitsTheUsersSpreadsheet()
    {
        installLanguage(QLocale("de_DE"));
        show(cashChart());
        run("copy data");
        QCOMPARE(QApplication::clipboard()->text().section('\n', 1),
                 "2027\t1234567,5\t2000000\n'=1+1\t0,00001\t\n2029\t-3\t4");
    }

    void aDarkChartIsCopiedOnWhite()
    {
        show(cashChart());
        QPalette dark(QColor(30, 30, 30));
        dark.setColor(QPalette::Base, QColor(20, 20, 20));
        m_view->setPalette(dark);
        const QImage shown = plot()->grab().toImage();
        QVERIFY(pixelsOf(shown, dark.color(QPalette::Base)) > shown.width() * shown.height() / 2);

        run("copy picture");
        const QImage copied = QApplication::clipboard()->image();
        QVERIFY(copied.width() > 1500);
        QVERIFY(pixelsOf(copied, Qt::white) > copied.width() * copied.height() / 2);
        QVERIFY(isNear(1.0 * pixelsOf(copied, optionColour(0)) / pixelsOf(copied, optionColour(1)), 0.617, 0.02));
    }

    void savedPicturesHoldRealText()
    {
        show(cashChart());
        const QStringList texts = savedTexts();
        QVERIFY(texts.contains("Cash <by> year") && texts.contains("<b>More</b>") && texts.contains("2,000,000"));

        save("save picture", m_files.path("chart.PDF"));
        QProcess reader;
        reader.start("pdftotext", {QString::fromStdString(m_files.path("chart.PDF")), "-"});
        QVERIFY(reader.waitForFinished());
        const QByteArray printed = reader.readAllStandardOutput();
        QVERIFY(printed.contains("Cash <by> year") && printed.contains("<b>More</b>"));
        QCOMPARE(printed.count('\f'), 1);

        save("save picture", m_files.path("chart.png"));
        QVERIFY(pixelsOf(QImage(QString::fromStdString(m_files.path("chart.png"))), optionColour(1)) > 0);
    }

    void aFailedSaveSaysWhy()
    {
        show(cashChart());
        save("save picture", m_files.path("no folder/chart.png"));
        const auto *box = m_view->findChild<QMessageBox *>();
        QVERIFY(box && box->text().contains("no folder"));
    }

    void chartsWithLittleInThemAreSafe()
    {
        const double unknown = std::nan("");
        for (const auto kind : {Chart::Kind::Timeline, Chart::Kind::Lines, Chart::Kind::Points, Chart::Kind::Stacked}) {
            for (const Chart::Series &series :
                 {Chart::Series{"None"}, {"One", 0, {0}, {0}}, {"?", 0, {5}, {unknown}}}) {
                show({.kind = kind, .title = "Little", .categories = Names(series.x.size(), "a"), .series = {series}});
                for (const Qt::Key key : {Qt::Key_End, Qt::Key_Plus, Qt::Key_Left, Qt::Key_Minus})
                    QTest::keyClick(plot(), key);
                run("copy data");
                QVERIFY(savedTexts().contains(QString::fromStdString(series.name)));
            }
        }
        ChartView empty({.title = "Cost", .whenEmpty = "No prices."});
        QApplication::clipboard()->setText("kept");
        empty.copy();
        QCOMPARE(QApplication::clipboard()->text(), "kept");
    }
};

COREHOUR_WIDGET_TEST(ChartTest)
#include "chart_test.moc"
