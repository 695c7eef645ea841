// Works the real window on a copy of a project, and prints how long each step holds up the event loop.
// docs/performance.md gives the method.

#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "widgets/charts/chart_view.h"
#include "widgets/document/autosaver.h"
#include "widgets/document/job_table_model.h"
#include "widgets/window/project_view.h"

#include "tests/support/programs.h"
#include "tests/window/window_driver.h"
#include "tests/window/window_tour.h"

#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QTableView>
#include <QTest>
#include <QTimer>

#include <ctime>

using namespace corehour;
using namespace corehour::test;

namespace {

constexpr int patienceMs = 3'600'000;

/// The longest time between two beats.
class Gaps
{
public:
    explicit Gaps(clockid_t clock)
        : m_clock(clock)
    {
    }

    void beat()
    {
        const double before = std::exchange(m_last, nowMs());
        m_longest = std::max(m_longest, m_last - before);
    }

    double takeLongest()
    {
        beat();
        return std::exchange(m_longest, 0);
    }

private:
    double nowMs() const
    {
        timespec now{};
        clock_gettime(m_clock, &now);
        return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
    }

    clockid_t m_clock;
    double m_last = nowMs();
    double m_longest = 0;
};

/// Beats whenever the event loop turns, and prints a row for each step.
class StallWatch
{
public:
    StallWatch()
    {
        fmt::print("{:<44}{:>10}{:>10}{:>10}\n", "Step, in ms", "Stall", "CPU", "Done");
        QObject::connect(&m_heart, &QTimer::timeout, &m_heart, [this] {
            m_wall.beat();
            m_cpu.beat();
        });
        m_heart.setTimerType(Qt::PreciseTimer);
        m_heart.start(1);
        m_step.start();
    }

    /// The step is all that happened since the last one.
    void endStep(const QString &name)
    {
        const double wall = m_wall.takeLongest();
        const double cpu = m_cpu.takeLongest();
        m_worstWall = std::max(m_worstWall, wall);
        m_worstCpu = std::max(m_worstCpu, cpu);
        fmt::print("{:<44}{:>10.0f}{:>10.0f}{:>10}\n", name.toStdString(), wall, cpu, m_step.restart());
        std::fflush(stdout);
    }

    /// It lasts until the work that it starts in the background is done and shown.
    void step(const QString &name, const std::function<void()> &act)
    {
        act();
        settle();
        endStep(name);
    }

    void printWorst() const { fmt::print("{:<44}{:>10.0f}{:>10.0f}\n", "Worst", m_worstWall, m_worstCpu); }

private:
    Gaps m_wall{CLOCK_MONOTONIC};
    Gaps m_cpu{CLOCK_THREAD_CPUTIME_ID};
    double m_worstWall = 0;
    double m_worstCpu = 0;
    QElapsedTimer m_step;
    QTimer m_heart;
};

class Workout
{
public:
    /// Whether it has results that are up to date.
    bool open(const QString &path)
    {
        m_user.window().openFiles({path});
        QCoreApplication::processEvents();
        m_watch.endStep("Open");
        if (!view() || !isFullySimulated(view()->document().project(), view()->document().designs()))
            return false;
        m_user.goTo("Decision");
        std::ignore = QTest::qWaitFor([this] { return m_user.shows("Months within the wait target"); }, patienceMs);
        m_watch.endStep("The study's first answer");
        m_watch.step("Its rest, the backtest and the free fixes", [] {});
        return true;
    }

    void visitEveryPage()
    {
        const Visit visit = [this](const QString &name, const QWidget &) { m_watch.endStep(name); };
        tourPages(m_user.window(), visit);
        tourDialogs(m_user.window(), visit);
    }

    void workTheJobTable()
    {
        m_watch.step("Go to the jobs", [this] { m_user.goTo("Details", "Jobs"); });
        auto *table = m_user.find<QTableView>("jobs");
        m_watch.step("Sort the jobs by wait", [=] { table->sortByColumn(JobTableModel::Wait, Qt::DescendingOrder); });
        m_watch.step("Filter the jobs", [this] { m_user.type("job filter", "1"); });
        m_watch.step("Clear the filter", [this] { m_user.type("job filter", ""); });
        m_watch.step("Scroll to the last job", [=] { table->scrollToBottom(); });
        m_watch.step("Select all jobs", [=] { table->selectAll(); });
        m_watch.step("Show the next design", [this] { view()->stepDesign(1); });
        m_watch.step("Show the baseline", [this] { view()->stepDesign(-1); });
    }

    void editAndUndo()
    {
        const NodeGroup group = view()->document().plan().baseline.groups.front();
        edit("Edit a price", "nodeTypes." + group.type + ".price", "12345");
        autosave("Autosave the plan");
        edit("Edit a count", "groups." + group.id + ".count", QString::number(group.count + 1));
        press("Undo the count", QKeySequence::Undo);
        m_watch.step("Go to the results", [this] { m_user.goTo("Decision"); });
        press("Undo the price, with the results in view", QKeySequence::Undo);
        press("Redo it", QKeySequence::Redo);
        press("Save the plan", QKeySequence::Save);
    }

    void simulateAndSave(const QString &otherPath)
    {
        const NodeGroup group = view()->document().plan().baseline.groups.front();
        // Replicas take far longer, and ask nothing more of the window.
        edit("Switch the replicas off", "demand.replicas", "0");
        edit("Add a node", "groups." + group.id + ".count", QString::number(group.count + 1));
        press("Simulate", Qt::Key_F5);
        autosave("Autosave the results");
        press("Save the results", QKeySequence::Save);
        m_watch.step("Save under another name",
                     [&] { m_user.withFile(otherPath, [this] { m_user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S); }); });
    }

    /// Each step goes on from what the earlier ones have stored, as the commands do.
    void runTheStudies()
    {
        if (const auto space = MixSpace::make(view()->document().plan().baseline); !space)
            qFatal("The project cannot be searched. %s", space.error().message().c_str());
        m_watch.step("Go to the roadmap", [this] { m_user.goTo("Roadmap"); });
        m_user.click("search");
        std::ignore = QTest::qWaitFor([this] { return m_user.find<ChartView>() != nullptr; }, patienceMs);
        m_watch.endStep("The search's first picture");
        m_watch.step("The rest of the search", [] {});

        const Scenario baseline = view()->document().plan().baseline;
        const NodeGroup &group = baseline.groups.front();
        m_watch.step("Go to What if", [this] { m_user.goTo("What if"); });
        m_user.find("sweep field 1")->setFocus();
        m_user.find<QComboBox>("sweep field 1")
            ->setEditText(toQString(labelOfPath(baseline, "groups." + group.id + ".count")));
        m_user.type("sweep values 1", QStringLiteral("%1..%2/4").arg(group.count).arg(group.count * 6 / 5));
        m_watch.step("Sweep four points", [this] { m_user.click("sweep"); });
        if (!m_user.find<ChartView>())
            qFatal("Nothing was swept.");
        m_watch.step("Tornado chart", [this] { m_user.click("tornado"); });
        m_watch.step("Go to the follow-up", [this] { m_user.goTo("Follow-up"); });
        m_watch.step("Approve", [this] { m_user.click("approve"); });
    }

    void exportTo(const QString &name, const QString &path, const QKeySequence &keys)
    {
        m_watch.step(name, [&] { m_user.withFile(path, [&] { m_user.press(keys); }); });
        if (const QString message = m_user.takeMessage(); !QFile::exists(path))
            qFatal("Nothing was exported. %s", qPrintable(message));
    }

    void importAndClose(const QStringList &files)
    {
        if (!files.isEmpty()) {
            m_watch.step("Import", [&] { m_user.window().openFiles(files); });
            press("Undo the import", QKeySequence::Undo);
        }
        press("Close", QKeySequence::New);
        m_watch.printWorst();
    }

private:
    ProjectView *view() { return m_user.window().findChild<ProjectView *>(); }

    void press(const QString &name, const QKeySequence &keys)
    {
        m_watch.step(name, [&] { m_user.press(keys); });
    }

    void edit(const QString &name, const std::string &path, const QString &text)
    {
        m_watch.step("Go to the field", [&] { view()->reveal(path); });
        m_watch.step(name, [&] { m_user.type(toQString(path), text); });
    }

    void autosave(const QString &name)
    {
        const auto *autosaver = view()->document().findChild<Autosaver *>();
        m_watch.step(name, [=] { std::ignore = QTest::qWaitFor([=] { return !autosaver->isPending(); }, patienceMs); });
    }

    WindowDriver m_user;
    StallWatch m_watch;
};

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const Scratch scratch;
    const QString path = scratch.path("copy.corehour");
    if (!QFile::copy(QApplication::arguments().value(1), path)) {
        fmt::print(stderr, "Usage: window_benchmark PROJECT [FILE TO IMPORT...]\n");
        return 1;
    }
    qputenv("XDG_DATA_HOME", scratch.path("data").toUtf8());

    Workout workout;
    if (!workout.open(path)) {
        fmt::print(stderr, "The project cannot be opened, or has no results that are up to date.\n");
        return 1;
    }
    workout.runTheStudies();
    workout.visitEveryPage();
    workout.workTheJobTable();
    workout.editAndUndo();
    workout.simulateAndSave(scratch.path("other.corehour"));
    workout.exportTo("Export the report", scratch.path("report.pdf"), QKeySequence::Print);
    workout.exportTo("Export the workbook", scratch.path("tables.xlsx"), Qt::CTRL | Qt::SHIFT | Qt::Key_X);
    workout.importAndClose(QApplication::arguments().mid(2));
    return 0;
}
