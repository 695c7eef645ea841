
#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/window/window_driver.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

using namespace corehour;
using namespace corehour::test;

namespace {

/// Fails unless such a button is on screen and enabled.
bool pressButton(const QWidget *within, const QString &text)
{
    QCoreApplication::processEvents();
    for (QAbstractButton *button : within->findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->isEnabled() && button->text().remove('&').startsWith(text)) {
            button->click();
            QCoreApplication::processEvents();
            return true;
        }
    }
    return false;
}

} // namespace

class HardwareDialogsTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        qputenv("XDG_DATA_HOME", m_files.path("data").toLocal8Bit());
        m_user.emplace();
        m_user->click("template blank");
    }

    void aNodeTypeComesFromTheCatalogueInOneStep()
    {
        m_user->goTo("Hardware", "Node types");
        m_user->click("catalogue nodeTypes");
        auto *dialog = m_user->find<QDialog>();
        dialog->findChild<QLineEdit *>()->setText("8-x-h200-sxm");
        QVERIFY(pressButton(dialog, "Add"));
        QVERIFY(m_user->row("nodeTypes", "8 × H200 SXM").join(' ').contains("350,000"));
        m_user->press(QKeySequence::Undo);
        QVERIFY(!m_user->window().isWindowModified());
    }

    void pastedQuotesAddANodeType()
    {
        m_user->goTo("Hardware", "Node types");
        QVERIFY(pressButton(&m_user->window(), "Quotes…"));
        auto *dialog = m_user->find<QDialog>();
        dialog->findChild<QPlainTextEdit *>()->setPlainText(
            "Name\tCores\tMemory\tPrice\nBid A\t192\t768 GB\t$46,071.00\n");
        QVERIFY(QTest::qWaitFor([dialog] { return pressButton(dialog, "Take the quotes"); }));
        QVERIFY(m_user->row("nodeTypes", "Bid A").join(' ').contains("46,071"));
    }

    void twoFiguresCalibrateATier()
    {
        m_user->goTo("Hardware", "Storage");
        m_user->click("add storage");
        QVERIFY(pressButton(&m_user->window(), "Calibrate…"));
        m_user->type("used", "45", false);
        m_user->type("growth", "10", false);
        QVERIFY(pressButton(m_user->find<QDialog>(), "OK"));
        QTRY_COMPARE(m_user->find<QLineEdit>("storage.new.usedTb")->text(), "45");
    }

private:
    Scratch m_files;
    std::optional<WindowDriver> m_user;
};

COREHOUR_WIDGET_TEST(HardwareDialogsTest)
#include "hardware_dialogs_test.moc"
