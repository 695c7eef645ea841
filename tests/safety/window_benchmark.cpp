// Works the real window on a copy of a project, and prints how long each step holds up the event loop.
// docs/performance.md gives the method.

#include "models/project/autosaver.h"
#include "models/project/job_table_model.h"
#include "widgets/window/project_view.h"

#include "tests/support/programs.h"
#include "tests/window/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QListWidget>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QTimer>

#include <ctime>

using namespace corehour;
using namespace corehour::test;

namespace {

double millisecondsOn(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// The longest time between two beats.
class Gaps
{
public:
    explicit Gaps(clockid_t clock)
        : m_clock(clock)
        , m_last(millisecondsOn(clock))
    {
    }

    void beat()
    {
        const double before = std::exchange(m_last, millisecondsOn(m_clock));
        m_longest = std::max(m_longest, m_last - before);
    }

    double longest() const { return m_longest; }

private:
    clockid_t m_clock;
    double m_last;
    double m_longest = 0;
};

/// A step lasts until the work that it started in the background is done and shown.
void measure(const QString &name, const std::function<void()> &act, const std::function<bool()> &isBusy = {})
{
    Gaps wall(CLOCK_MONOTONIC);
    Gaps cpu(CLOCK_THREAD_CPUTIME_ID);
    QElapsedTimer whole;
    whole.start();
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heart, &QTimer::timeout, &heart, [&] {
        wall.beat();
        cpu.beat();
    });
    heart.start(1);
    act();
    const qint64 untilInput = whole.elapsed();
    constexpr int turnsToSettle = 20;
    for (int quietTurns = 0; quietTurns < turnsToSettle;) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        quietTurns = BackgroundTask::isAnyRunning() || (isBusy && isBusy()) ? 0 : quietTurns + 1;
    }
    fmt::print("{:<44}{:>10.0f}{:>10.0f}{:>10}{:>10}\n", name.toStdString(), wall.longest(), cpu.longest(), untilInput,
               whole.elapsed());
    std::fflush(stdout);
}

void visitEveryPage(const WindowDriver &user)
{
    auto *pages = user.find<QListWidget>("navigation");
    for (int row = 0; row < pages->count(); ++row) {
        if (!pages->item(row)->flags().testFlag(Qt::ItemIsEnabled))
            continue;
        const QString page = pages->item(row)->text().trimmed();
        measure(page, [&] { pages->setCurrentRow(row); });
        auto *tabs = user.find<QTabWidget>();
        for (int tab = 1; tabs && tab < tabs->count(); ++tab)
            measure(page + " > " + tabs->tabText(tab), [&] { tabs->setCurrentIndex(tab); });
    }
}

void workTheJobTable(const WindowDriver &user)
{
    measure("Go to the jobs", [&] { user.goTo("Details", "Jobs"); });
    auto *table = user.find<QTableView>("jobs");
    measure("Sort the jobs by wait", [&] { table->sortByColumn(JobTableModel::Wait, Qt::DescendingOrder); });
    measure("Sort the jobs by cause", [&] { table->sortByColumn(JobTableModel::Cause, Qt::AscendingOrder); });
    measure("Filter the jobs", [&] { user.type("job filter", "1"); });
    measure("Clear the filter", [&] { user.type("job filter", ""); });
    measure("Scroll to the last job", [&] { table->scrollToBottom(); });
}

void editAndSave(WindowDriver &user, ProjectView &view)
{
    const NodeGroup group = view.document().plan().baseline.groups.front();
    const auto edit = [&](const QString &name, const std::string &path, const QString &text) {
        measure("Go to the field", [&] { view.reveal(path); });
        measure(name, [&] { user.type(QString::fromStdString(path), text); });
    };
    const auto *autosaver = view.document().findChild<Autosaver *>();
    edit("Edit a price", "nodeTypes." + group.type + ".price", "12345");
    measure("Autosave", [] {}, [autosaver] { return autosaver->isPending(); });
    edit("Edit a count", "groups." + group.id + ".count", QString::number(group.count + 1));
    measure("Undo the count", [&] { user.press(QKeySequence::Undo); });
    measure("Go to the results", [&] { user.goTo("Results"); });
    measure("Undo the price, with the results in view", [&] { user.press(QKeySequence::Undo); });
    measure("Redo it", [&] { user.press(QKeySequence::Redo); });
    measure("Save", [&] { user.press(QKeySequence::Save); });
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const Scratch scratch;
    const QString path = scratch.path("copy.corehour");
    if (!QFile::copy(QApplication::arguments().value(1), path)) {
        fmt::print(stderr, "Usage: window_benchmark PROJECT\nThe project must have been simulated.\n");
        return 1;
    }
    qputenv("XDG_DATA_HOME", scratch.path("data").toUtf8());

    fmt::print("{:<44}{:>10}{:>10}{:>10}{:>10}\n", "Step, in ms", "Stall", "CPU", "Usable", "Done");
    std::optional<WindowDriver> user(std::in_place);
    measure("Open", [&] { user->window().openFiles({path}); });
    auto *view = user->window().findChild<ProjectView *>();
    if (!view || !view->document().isComparisonCurrent()) {
        fmt::print(stderr, "The project cannot be opened, or has no results that are up to date.\n");
        return 1;
    }
    visitEveryPage(*user);
    workTheJobTable(*user);
    editAndSave(*user, *view);
    measure("Save under another name", [&] {
        WindowDriver::withFile(scratch.path("other"), [&] { user->press(Qt::CTRL | Qt::SHIFT | Qt::Key_S); });
    });
    measure("Close", [&] {
        user->window().close();
        user.reset();
    });
    return 0;
}
