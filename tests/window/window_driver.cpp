#include "tests/window/window_driver.h"

#include "widgets/charts/chart_view.h"
#include "widgets/forms/fold.h"
#include "widgets/pages/section_view.h"
#include "widgets/window/project_view.h"

#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <QTreeWidget>
#include <QWindow>

namespace corehour::test {
namespace {

void clickCell(const QAbstractItemView &view, const QModelIndex &index)
{
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    QCoreApplication::processEvents();
}

QModelIndex findRow(const QAbstractItemView &view, const QString &text)
{
    for (int row = 0; row < view.model()->rowCount(); ++row) {
        if (view.model()->index(row, 0).data().toString().trimmed() == text)
            return view.model()->index(row, 0);
    }
    qFatal("No row is called %s", qPrintable(text));
}

template <typename Dialog>
void answering(const std::function<void()> &action, const std::function<void(Dialog &)> &answer)
{
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &watch, [&] {
        if (auto *dialog = qobject_cast<Dialog *>(QApplication::activeModalWidget())) {
            watch.stop();
            answer(*dialog);
        }
    });
    watch.start();
    action();
    if (watch.isActive())
        qFatal("No %s was opened", Dialog::staticMetaObject.className());
}

} // namespace

template <typename Widget>
Widget &WindowDriver::get(const QString &name) const
{
    QCoreApplication::processEvents();
    auto *widget = find<Widget>(name);
    if (!widget)
        qFatal("No %s called \"%s\" is on screen", Widget::staticMetaObject.className(), qPrintable(name));
    return *widget;
}

bool WindowDriver::useScratchSettings()
{
    static const QTemporaryDir folder;
    QCoreApplication::setOrganizationName("Corehour test");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
    return folder.isValid();
}

void WindowDriver::activate() const
{
    m_window.windowHandle()->requestActivate();
    if (!QTest::qWaitForWindowActive(m_window.windowHandle()))
        qFatal("The window did not become active");
}

WindowDriver::WindowDriver()
{
    m_window.resize(1366, 768);
    m_window.show();
    if (!m_hasScratchSettings || !QTest::qWaitForWindowActive(&m_window))
        qFatal("The window did not open");
}

void WindowDriver::click(const QString &name) const
{
    auto &button = get<QAbstractButton>(name);
    ++m_effort.clicks;
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    // Slow work shows a dialog for a while, and off screen no window manager hands the focus back.
    if (!QApplication::activeWindow())
        activate();
}

void WindowDriver::press(const QKeySequence &keys)
{
    activate();
    QTest::keySequence(m_window.focusWidget() ? m_window.focusWidget() : &m_window, keys);
}

void WindowDriver::goTo(const QString &page, const QString &tab) const
{
    const auto &navigation = get<QListWidget>("navigation");
    clickCell(navigation, findRow(navigation, page));
    m_effort.clicks += tab.isEmpty() ? 1 : 2;
    if (tab.isEmpty())
        return;
    auto &tabs = get<QTabWidget>();
    for (int index = 0; index < tabs.count(); ++index) {
        if (tabs.tabText(index) == tab)
            tabs.setCurrentIndex(index);
    }
}

void WindowDriver::selectRow(const QString &table, const QString &firstCell) const
{
    const auto &view = get<QTableView>(table);
    clickCell(view, findRow(view, firstCell));
}

void WindowDriver::clickProblem(int row) const
{
    const auto &problems = get<QTreeWidget>("problems");
    clickCell(problems, problems.model()->index(row, 0));
}

void WindowDriver::type(const QString &field, const QString &text, bool enter) const
{
    auto &line = get<QLineEdit>(field);
    ++m_effort.typedValues;
    line.setFocus();
    line.selectAll();
    QTest::keyClick(&line, Qt::Key_Delete);
    QTest::keyClicks(&line, text);
    if (enter)
        QTest::keyClick(&line, Qt::Key_Return);
}

void WindowDriver::choose(const QString &comboBox, const QString &entry) const
{
    auto &box = get<QComboBox>(comboBox);
    const int index = box.findText(entry, Qt::MatchEndsWith);
    if (index < 0)
        qFatal("%s has no entry %s", qPrintable(comboBox), qPrintable(entry));
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(index, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
}

void WindowDriver::drop(const QStringList &paths)
{
    ++m_effort.clicks;
    QList<QUrl> urls;
    for (const QString &path : paths)
        urls.append(QUrl::fromLocalFile(path));
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &enter);
    QCoreApplication::sendEvent(&m_window, &release);
    QCoreApplication::processEvents();
}

void WindowDriver::switchReplicasOff() const
{
    m_window.findChild<ProjectView *>()->reveal("demand.replicas");
    type("demand.replicas", "0");
}

void WindowDriver::addOption(int morePercent) const
{
    click("add option");
    auto &percent = get<QSpinBox>();
    QTest::keyClicks(&percent, QString::number(morePercent));
    QTest::keyClick(&percent, Qt::Key_Return);
}

void WindowDriver::withFile(const QString &path, const std::function<void()> &action) const
{
    ++m_effort.clicks;
    answering<QFileDialog>(action, [&path](QFileDialog &dialog) {
        // A selected file would count for more than the name.
        dialog.findChild<QAbstractItemView *>("listView")->clearSelection();
        dialog.findChild<QLineEdit *>()->setText(path);
        static_cast<QDialog &>(dialog).accept();
    });
}

void WindowDriver::withAnswer(int standardButton, const std::function<void()> &action)
{
    answering<QMessageBox>(action, [standardButton](QMessageBox &box) {
        box.button(static_cast<QMessageBox::StandardButton>(standardButton))->click();
    });
}

QString WindowDriver::takeMessage() const
{
    auto *box = find<QMessageBox>();
    if (!box)
        return {};
    QString text = box->text();
    box->accept();
    return text;
}

bool WindowDriver::finishes() const
{
    return QTest::qWaitFor([this] { return !find("cancel") && !BackgroundTask::isAnyRunning(); }, 250'000);
}

QString WindowDriver::total(const QString &label) const
{
    for (const QLabel *figure : get<QWidget>("totals").findChildren<QLabel *>()) {
        if (figure->accessibleName() == label)
            return figure->text();
    }
    return {};
}

QStringList WindowDriver::row(const QString &table, const QString &firstCell) const
{
    const QModelIndex first = findRow(get<QTableView>(table), firstCell);
    QStringList cells;
    for (int column = 1; column < first.model()->columnCount(); ++column)
        cells.append(first.siblingAtColumn(column).data().toString());
    return cells;
}

QStringList WindowDriver::summaryRow(const QString &firstCell) const
{
    // The page words its results in the background, once it is shown.
    goTo("Decision");
    if (!finishes())
        return {};
    goTo("Decision", "Waits");
    return row(objectNameOf(SectionId::Summary), firstCell);
}

void WindowDriver::unfold() const
{
    for (Fold *fold : get<QTabWidget>().currentWidget()->findChildren<Fold *>())
        fold->setOpen(true);
}

QList<Chart> WindowDriver::resultCharts() const
{
    QList<Chart> charts;
    auto &tabs = get<QTabWidget>();
    for (int index = tabs.count() - 1; index >= 0; --index) {
        tabs.setCurrentIndex(index);
        unfold();
        QCoreApplication::processEvents();
        for (const ChartView *view : tabs.currentWidget()->findChildren<ChartView *>())
            charts.append(view->chart());
    }
    return charts;
}

bool WindowDriver::shows(const QString &text) const
{
    QCoreApplication::processEvents();
    return std::ranges::any_of(m_window.findChildren<QLabel *>(), [&text](const QLabel *label) {
        return label->isVisible() && label->text().contains(text);
    });
}

} // namespace corehour::test
