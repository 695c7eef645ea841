#include "tests/window/window_tour.h"

#include "widgets/document/background_task.h"
#include "widgets/window/page_stack.h"
#include "widgets/window/project_view.h"

#include <QAbstractButton>
#include <QAction>
#include <QDialog>
#include <QTabWidget>
#include <QTest>

namespace corehour::test {
namespace {

template <typename Widget>
QList<Widget *> visibleIn(const QWidget &outer, const QString &name = {})
{
    QList<Widget *> found = outer.findChildren<Widget *>(name);
    found.removeIf([](const Widget *widget) { return !widget->isVisible(); });
    return found;
}

/// Those that unfolding brings into view too. Returns the buttons that it pressed.
QList<QAbstractButton *> unfoldAll(const QWidget &page)
{
    QList<QAbstractButton *> pressed;
    for (qsizetype before = -1; std::exchange(before, pressed.size()) != pressed.size();) {
        for (QAbstractButton *button : visibleIn<QAbstractButton>(page, "advanced")) {
            if (!button->isChecked())
                pressed.emplace_back(button)->click();
        }
    }
    return pressed;
}

void visitFoldedAndUnfolded(QWidget &page, const QString &name, const Visit &visit)
{
    visit(name, *page.window());
    const QList<QAbstractButton *> pressed = unfoldAll(page);
    if (pressed.isEmpty())
        return;
    settle();
    visit(name + "-advanced", *page.window());
    for (QAbstractButton *button : pressed)
        button->click();
}

void tourTabs(QWidget &page, const QString &name, const Visit &visit)
{
    settle();
    auto *tabs = qobject_cast<QTabWidget *>(&page);
    if (!tabs)
        tabs = visibleIn<QTabWidget>(page).value(0);
    if (!tabs || tabs->count() < 2) {
        visitFoldedAndUnfolded(page, name, visit);
        return;
    }
    for (int index = 0; index < tabs->count(); ++index) {
        tabs->setCurrentIndex(index);
        const QString tabName = tabs->currentWidget()->objectName().section(' ', 0, 0);
        tourTabs(*tabs->currentWidget(), name + '-' + (tabName.isEmpty() ? QString::number(index + 1) : tabName),
                 visit);
    }
    tabs->setCurrentIndex(0);
}

void visitOpenDialog(const MainWindow &window, const QString &name, const Visit &visit)
{
    settle();
    QDialog *dialog = visibleIn<QDialog>(window).value(0);
    if (!dialog)
        qFatal("\"%s\" opened no dialog", qPrintable(name));
    tourTabs(*dialog, "dialog-" + name.section(' ', 0, 0), visit);
    dialog->reject();
}

} // namespace

void settle()
{
    // Finished work may start more, and so may being laid out.
    for (int quietRounds = 0; quietRounds < 3;) {
        QTest::qWait(10);
        quietRounds = BackgroundTask::isAnyRunning() ? 0 : quietRounds + 1;
    }
}

void tourPages(MainWindow &window, const Visit &visit, const QStringList &only)
{
    PageStack &pages = window.findChild<ProjectView *>()->pages();
    for (const PageStack::Group &group : pages.groups()) {
        for (QAction *page : group.pages) {
            if (!only.isEmpty() && !only.contains(page->objectName()))
                continue;
            page->trigger();
            for (QAbstractButton *start : visibleIn<QAbstractButton>(pages, "backtest"))
                start->click();
            tourTabs(*pages.currentWidget(), page->objectName(), visit);
        }
    }
}

void tourDialogs(MainWindow &window, const Visit &visit)
{
    ProjectView &view = *window.findChild<ProjectView *>();
    for (const auto &[place, button] : {std::pair("groups", "add option"),
                                        {"nodeTypes", "catalogue nodeTypes"},
                                        {"nodeTypes", "quotes"},
                                        {"storage", "calibrate"}}) {
        view.reveal(place);
        visibleIn<QAbstractButton>(view, button).at(0)->click();
        visitOpenDialog(window, button, visit);
    }
    for (const char *action : {"field finder", "shortcuts", "manual", "about"}) {
        window.findChild<QAction *>(action)->trigger();
        visitOpenDialog(window, action, visit);
    }
}

} // namespace corehour::test
