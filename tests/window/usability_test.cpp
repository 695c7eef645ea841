#include "models/project/translation.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/window/small_log.h"
#include "tests/window/window_audit.h"
#include "tests/window/window_driver.h"
#include "tests/window/window_tour.h"
#include "widgets/pages/column_mapping_dialog.h"
#include "widgets/window/preferences.h"
#include "widgets/window/project_view.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

#include <cmath>

using namespace corehour;
using namespace corehour::test;

namespace {

/// As WCAG 2 defines it.
double contrastOf(const QColor &first, const QColor &second)
{
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    };
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

class UsabilityTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_user.emplace(); }

    void cleanup()
    {
        m_user.reset();
        installLanguage(QLocale(QLocale::English));
        applyAppearance(Appearance::System);
    }

    void everyPageIsNamedReachableAndWhole_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("hasResults");
        for (const char *language : {"en", "de"}) {
            QTest::addRow("a template, %s", language) << language << false;
            QTest::addRow("a history with results, %s", language) << language << true;
        }
    }

    void everyPageIsNamedReachableAndWhole()
    {
        QFETCH(QString, language);
        QFETCH(bool, hasResults);
        m_user.reset();
        installLanguage(QLocale(language));
        m_user.emplace();
        m_user->window().resize(1366, 700);
        QStringList visited;
        QMap<QString, QString> firstPlaceOfFault;
        const Visit audit = [&](const QString &name, const QWidget &window) {
            visited.append(name);
            for (const QString &fault : faultsOf(window))
                firstPlaceOfFault.insert(fault, firstPlaceOfFault.value(fault, name));
        };

        settle();
        audit("welcome", m_user->window());
        if (hasResults) {
            m_user->drop({m_files.write("small.swf", smallLog())});
            QVERIFY(m_user->finishes());
            m_user->addOption(25);
            m_user->click("simulate");
            QVERIFY(m_user->finishes());
        } else {
            m_user->click("template tscc");
            tourDialogs(m_user->window(), audit);
            ColumnMappingDialog mapping(m_files.write("jobs.csv", "when,cores\n2026-01-05,4\n").toStdString(), {});
            mapping.show();
            settle();
            audit("dialog-mapping", mapping);
        }
        tourPages(m_user->window(), audit);

        QVERIFY(visited.contains("policy-scheduling-advanced"));
        for (const auto &[fault, place] : firstPlaceOfFault.asKeyValueRange())
            qWarning("%s: %s", qPrintable(place), qUtf8Printable(fault));
        QVERIFY(firstPlaceOfFault.isEmpty());
    }

    void theAuditFindsEachKindOfFault()
    {
        QWidget window;
        new QLineEdit(&window);
        new QPlainTextEdit(&window);
        new QPushButton("&Save", &window);
        (new QPushButton("&Search everywhere", &window))->setFixedWidth(30);
        window.setMinimumSize(400, 701);
        window.show();
        const QString faults = faultsOf(window).join('\n');
        for (const char *fault : {"has no name", "keeps the Tab key", "Alt+S is for both", "is cut off", "by 701"})
            QVERIFY2(faults.contains(fault), fault);
    }

    void textStaysReadableWhenTheAppearanceChanges()
    {
        m_user->click("template tscc");
        m_user->goTo("Hardware");
        m_user->selectRow("groups", "Hotel nodes");
        m_user->type("groups.hotel.count", "forty");
        for (const Appearance appearance : {Appearance::Dark, Appearance::Light}) {
            applyAppearance(appearance);
            settle();
            const QPalette palette = m_user->window().palette();
            QCOMPARE(palette.window().color().lightness() < 128, appearance == Appearance::Dark);
            for (const QLabel *label : m_user->window().findChildren<QLabel *>()) {
                const QColor ink = label->palette().color(QPalette::Active, label->foregroundRole());
                QVERIFY2(contrastOf(ink, palette.window().color()) >= 4.5, qPrintable(label->text()));
            }
            QVERIFY(contrastOf(palette.highlightedText().color(), palette.highlight().color()) >= 4.5);
            QVERIFY(contrastOf(palette.placeholderText().color(), palette.base().color()) >= 4.5);
            QVERIFY(contrastOf(palette.link().color(), palette.base().color()) >= 4.5);
        }
    }

    void theKeyboardReachesPagesDesignsAndFieldsInOrder()
    {
        m_user->click("template puma");
        m_user->press(Qt::CTRL | Qt::Key_2);
        m_user->press(Qt::ALT | Qt::Key_PageDown);
        QCOMPARE(m_user->total("Nodes"), "277");
        m_user->press(Qt::CTRL | Qt::Key_PageDown);
        QVERIFY(m_user->find("partitions"));

        // The advanced fields are made last of all, and must still follow their button.
        m_user->goTo("Needs", "Study");
        m_user->click("advanced");
        m_user->find("navigation")->setFocus();
        m_user->press(Qt::Key_F6);
        QStringList stops;
        while (!m_user->find("navigation")->hasFocus() && stops.size() < 50) {
            m_user->press(Qt::Key_Tab);
            stops.append(QApplication::focusWidget()->objectName());
        }
        stops.removeIf([](const QString &name) {
            return !QStringList{"study.title", "study.summary", "advanced", "study.seed", "navigation"}.contains(name);
        });
        QCOMPARE(stops, (QStringList{"study.title", "study.summary", "advanced", "study.seed", "navigation"}));
    }

    void arrowKeysTickNothingInAListOfChoices()
    {
        m_user->click("template tscc");
        view().reveal("groups.hotel.partitions");
        m_user->press(Qt::Key_Down);
        QVERIFY(m_user->find<QComboBox>("groups.hotel.partitions")->view()->isVisible());
        QVERIFY(!m_user->window().isWindowModified());
    }

    void theEditMenuActsWhereTheFocusIs()
    {
        m_user->click("template tscc");
        view().reveal("study.title");
        for (const char *command : {"selectAll", "cut"})
            m_user->window().findChild<QAction *>(command)->trigger();
        QCOMPARE(QGuiApplication::clipboard()->text(), "San Diego TSCC");
        QCOMPARE(m_user->find<QLineEdit>("study.title")->text(), "");
        m_user->find("navigation")->setFocus();
        QVERIFY(!m_user->window().findChild<QAction *>("paste")->isEnabled());
    }

    void aFieldIsFoundByItsNameInSlurm()
    {
        m_user->click("template tscc");
        m_user->find("navigation")->setFocus();
        m_user->press(QKeySequence::Find);
        m_user->type("field words", "BF_window");
        QCOMPARE(m_user->window().focusWidget()->objectName(), "scheduling.backfill.window");
    }

    void proseTakesSeveralLinesAsOneStep()
    {
        m_user->click("template blank");
        view().reveal("study.summary");
        const std::string before = view().document().plan().baseline.study.summary;
        auto *box = m_user->find<QPlainTextEdit>("study.summary");
        box->selectAll();
        QTest::keyClicks(box, "One\rTwo");
        m_user->press(Qt::Key_Tab);
        QCOMPARE(view().document().plan().baseline.study.summary, "One\nTwo");
        m_user->press(QKeySequence::Undo);
        QCOMPARE(box->toPlainText().toStdString(), before);
    }

    void theManualOpensAndIsSearched()
    {
        m_user->press(Qt::Key_F1);
        auto *page = m_user->find<QTextBrowser>();
        QVERIFY(page->toPlainText().startsWith("Using Corehour"));
        QTest::keyClicks(m_user->find<QLineEdit>(), "simulate");
        QCOMPARE(page->textCursor().selectedText().toLower(), "simulate");
    }

    void aLinkInTheManualLeadsToItsHeading()
    {
        m_user->press(Qt::Key_F1);
        auto *page = m_user->find<QTextBrowser>();
        page->setSource(QUrl("qrc:/manual/file-format.md#autosave"));
        settle();
        QCOMPARE(page->cursorForPosition({20, 5}).block().text(), "Autosave");
    }

    void aClosedProjectComesBackFromTheRecentOnes()
    {
        m_user->click("template blank");
        m_user->type("groups.cpu.count", "3");
        m_user->withFile(m_files.path("R&D"), [this] { m_user->press(QKeySequence::Save); });
        m_user->press(Qt::CTRL | Qt::Key_W);
        QVERIFY(!m_user->find<ProjectView>());

        m_user->press(Qt::ALT | Qt::Key_F);
        m_user->find<QMenu>()->close();
        const QList<QAction *> entries = m_user->window().findChild<QMenu *>("recent")->actions();
        QVERIFY(entries.first()->text().endsWith("R&&D.corehour"));
        entries.first()->trigger();
        QCOMPARE(m_user->total("Nodes"), "3");
        entries.last()->trigger();
        QVERIFY(ProjectFiles::recent().isEmpty());
    }

    void sizesAndDurationsAreTypedAsPeopleTypeThem()
    {
        m_user->click("template blank");
        const auto enter = [this](const char *path, const char *text) {
            view().reveal(path);
            m_user->type(path, text);
            return view().document().plan().baseline;
        };
        QCOMPARE(enter("nodeTypes.cpu.memory", "1.5 TB").nodeTypes[0].memoryMib, 1536 * 1024);
        QCOMPARE(enter("partitions.batch.maxTime", "3-00:00:00").partitions[0].maxTime, 3 * 86'400);
        QCOMPARE(enter("partitions.batch.maxTime", "14 days").partitions[0].maxTime, 14 * 86'400);
        QCOMPARE(enter("partitions.batch.maxTime", "14").partitions[0].maxTime, 14 * 86'400);
        QVERIFY(m_user->shows("with its unit"));
    }

    void theWindowOpensAsItWasClosed()
    {
        m_user->window().resize(700, 500);
        QVERIFY(m_user->window().close());
        QCOMPARE(MainWindow().size(), QSize(700, 500));
    }

private:
    ProjectView &view() const { return *m_user->find<ProjectView>(); }

    Scratch m_files;
    std::optional<WindowDriver> m_user;
};

COREHOUR_WIDGET_TEST(UsabilityTest)
#include "usability_test.moc"
