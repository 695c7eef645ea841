#include "widgets/window/help_menu.h"

#include "widgets/forms/cell_table_view.h"
#include "widgets/forms/labels.h"
#include "widgets/window/manual_window.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QVBoxLayout>

namespace corehour {
namespace {

void listShortcuts(const QWidget &menu, const QString &menuName, Table &table)
{
    for (const QAction *action : menu.actions()) {
        // An action's icon text is its text without the mnemonic and the ellipsis.
        if (action->menu())
            listShortcuts(*action->menu(), menuName.isEmpty() ? action->iconText() : menuName, table);
        else if (!action->shortcut().isEmpty())
            table.add({menuName.toStdString(), action->iconText().toStdString(),
                       action->shortcut().toString(QKeySequence::NativeText).toStdString()});
    }
}

} // namespace

HelpMenu::HelpMenu(QMainWindow *window)
    : QMenu(tr("&Help"), window)
    , m_window(window)
{
    addAction(tr("&Manual"), Qt::Key_F1, this, &HelpMenu::showManual)->setObjectName("manual");
    addAction(tr("&Keyboard Shortcuts"), this, &HelpMenu::showShortcuts)->setObjectName("shortcuts");
    addSeparator();
    addAction(tr("&About Corehour"), this, &HelpMenu::showAbout)->setObjectName("about");
    addAction(tr("About &Qt"), qApp, &QApplication::aboutQt);
}

void HelpMenu::showManual()
{
    if (!m_manual)
        m_manual = new ManualWindow(m_window);
    m_manual->show();
    m_manual->raise();
    m_manual->activateWindow();
}

void HelpMenu::showShortcuts()
{
    Table table{.headings = {tr("Menu").toStdString(), tr("Command").toStdString(), tr("Keys").toStdString()},
                .wordColumns = 3};
    listShortcuts(*m_window->menuBar(), {}, table);

    auto *dialog = new QDialog(m_window);
    dialog->setWindowTitle(tr("Keyboard shortcuts"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto *view = new CellTableView(table);
    view->setAccessibleName(dialog->windowTitle());
    view->setMostRowsInView(16);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(view);
    layout->addWidget(makeLabel(tr("Tab moves from field to field, and Ctrl+Tab from tab to tab. Enter takes a field's "
                                   "value; in a list, it goes to the field of the cell.")));
    layout->addWidget(buttons);
    dialog->setMinimumWidth(80 * fontMetrics().averageCharWidth());
    dialog->open();
}

void HelpMenu::showAbout()
{
    auto *box =
        new QMessageBox(QMessageBox::NoIcon, tr("About Corehour"),
                        tr("Corehour %1 plans HPC clusters.\n\nIt is free software under the GNU GPL, version 3 or "
                           "later, and is built on Qt, QCustomPlot and SQLite. Its small icons are from KDE's "
                           "Breeze, under the GNU LGPL, version 3 or later.")
                            .arg(QApplication::applicationVersion()),
                        QMessageBox::Ok, m_window);
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace corehour
