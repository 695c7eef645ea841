#include "models/project/site_templates.h"
#include "tests/diagram/large_site.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"
#include "widgets/diagram/picture_view.h"
#include "widgets/document/document.h"
#include "widgets/pages/diagram_page.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTabWidget>
#include <QTreeWidget>

using namespace corehour;
using namespace corehour::test;

namespace {

/// The page by itself, at the size that it has in a window of 1366 by 768.
class Page
{
public:
    explicit Page(Project project)
        : document(std::move(project))
        , m_page(document)
    {
        m_page.resize(1180, 580);
        m_page.show();
        m_page.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_page));
    }

    template <typename Widget>
    Widget &get(const QString &name) const
    {
        return *m_page.findChild<Widget *>(name);
    }

    QWidget &widget() { return m_page; }
    const Scenario &scenario() const { return document.current().scenario; }

    PictureView &cluster() const
    {
        QCoreApplication::processEvents();
        return get<PictureView>("cluster picture");
    }

    /// Empty where there is no such box.
    Picture::Spot box(const std::string &path) const
    {
        const std::vector<Picture::Spot> &spots = cluster().picture().spots;
        const auto spot = std::ranges::find(spots, path, &Picture::Spot::path);
        return spot == spots.end() ? Picture::Spot() : *spot;
    }

    QPoint middleOf(const std::string &path) const
    {
        cluster().setCurrent(path);
        return cluster().mapFromPicture(box(path).rect).center().toPoint();
    }

    bool isColoured() const
    {
        return std::ranges::any_of(cluster().picture().shapes,
                                   [](const Picture::Shape &shape) { return shape.fill.ink == Ink::Heat; });
    }

    /// Takes the first row that these words find.
    void drop(const QString &words, QPoint point) const
    {
        get<QTabWidget>("diagram side").setCurrentIndex(0);
        get<QLineEdit>("search parts").setText(words);
        const auto &rows = get<QTreeWidget>("parts");
        const std::unique_ptr<QMimeData> dragged(rows.model()->mimeData({rows.currentIndex()}));
        QDragEnterEvent enter(point, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        QDropEvent drop(point, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        QCoreApplication::sendEvent(cluster().viewport(), &enter);
        QVERIFY(enter.isAccepted());
        QCoreApplication::sendEvent(cluster().viewport(), &drop);
    }

    Document document;

private:
    DiagramPage m_page;
};

Project site(std::string_view name)
{
    return {.plan = *templatePlan(name)};
}

void type(const QString &text)
{
    QTest::keySequence(QApplication::focusWidget(), QKeySequence::SelectAll);
    QTest::keyClicks(QApplication::focusWidget(), text);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
}

std::string pathOf(const NodeGroup &group)
{
    return "groups." + group.id;
}

} // namespace

class DiagramPageTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }

    void aDropAddsToTheCurrentDesignAndUndoRemoves()
    {
        Page page(site("tscc"));
        const Plan before = page.document.plan();
        page.document.setCurrent(before.options.front().id);
        const NodeGroup like = page.scenario().groups.front();
        page.drop("node h200", page.middleOf(pathOf(like)));

        const NodeGroup added = page.scenario().groups.back();
        QCOMPARE(findById(page.scenario().nodeTypes, added.type)->gpus.front().name, "h200");
        QCOMPARE(added.partitions, like.partitions);
        QCOMPARE(added.fabric, like.fabric);
        QCOMPARE(added.otherFabrics, like.otherFabrics);
        QVERIFY(page.document.plan().baseline == before.baseline);
        QVERIFY(page.box(pathOf(added)).description.contains("Not in the baseline"));

        page.document.undoStack()->undo();
        QVERIFY(page.document.plan() == before);
        QVERIFY(page.box(pathOf(added)).path.empty());
    }

    void aDropLinksToWhatItLandsOn()
    {
        Page page(site("tscc"));
        page.drop("storage", page.middleOf("fabrics.infiniband"));
        QCOMPARE(page.scenario().storage.back().fabric, "infiniband");
        page.drop("portal", {1, 1});
        QCOMPARE(page.scenario().serviceNodes.back().fabric, "ethernet");
        page.drop("interconnect", page.middleOf(pathOf(page.scenario().groups.front())));
        QCOMPARE(page.scenario().groups.front().fabric, "infiniband");
        QCOMPARE(page.scenario().groups.front().otherFabrics, Names({"ethernet", page.scenario().fabrics.back().id}));
        QCOMPARE(page.document.undoStack()->count(), 3);
    }

    void gpuNodesJoinTheGpuPartitionAndShareTheirType()
    {
        Page page(site("ubelix"));
        const std::size_t types = page.scenario().nodeTypes.size();
        page.drop("node h200", {1, 1});
        page.drop("node h200", {1, 1});
        QCOMPARE(page.scenario().groups.back().partitions, Names{"gpu"});
        // Or jobs that name today's model could never use them.
        QVERIFY(!page.scenario().groups.back().standsInForGpus.empty());
        QCOMPARE(page.scenario().nodeTypes.size(), types + 1);
    }

    void theKeyboardAloneAddsEditsAndRemoves()
    {
        Page page(site(blankTemplate));
        page.get<QLineEdit>("search parts").setFocus();
        type("node h200");
        type("12");
        const NodeGroup added = page.scenario().groups.back();
        QCOMPARE(added.count, 12);
        QCOMPARE(added.partitions, Names{"batch"});
        QVERIFY(page.box(pathOf(added)).description.contains("12 nodes"));

        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Left);
        QVERIFY(page.cluster().accessibleDescription().startsWith("CPU nodes"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        type("Renamed");
        QCOMPARE(page.scenario().groups.front().name, "Renamed");

        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Delete);
        QVERIFY(page.scenario().groups == std::vector{added});
    }

    void aClickEditsThatBox()
    {
        Page page(site("puma"));
        const std::string path = "storage." + page.scenario().storage.back().id;
        QTest::mouseClick(page.cluster().viewport(), Qt::LeftButton, {}, page.middleOf(path));
        type("<b>Fast</b>");
        QCOMPARE(page.scenario().storage.back().name, "<b>Fast</b>");
        QVERIFY(page.box(path).description.startsWith("<b>Fast</b>"));
    }

    void onlyCurrentResultsColour()
    {
        Plan plan = smallPlan();
        plan.baseline.demand.replicas = 0;
        Page page(*newProject(plan));
        QVERIFY(!page.isColoured());
        page.document.run();
        QTRY_VERIFY_WITH_TIMEOUT(page.isColoured(), 60000);
        QVERIFY(page.box("groups.cpu").description.contains("of cores busy"));
        page.get<QComboBox>("shading").setCurrentText("Wait");
        QVERIFY(page.box("groups.cpu").description.contains("Mean wait"));

        QVERIFY(page.document.setValue("groups.cpu.count", std::int64_t{5}));
        QVERIFY(!page.isColoured());
        QVERIFY(!page.box("groups.cpu").description.contains("Mean wait"));
        QVERIFY(page.get<QLabel>("diagram note").text().contains("out of date"));
        page.document.undoStack()->undo();
        QVERIFY(page.isColoured());
    }

    void aTickedPartitionOutlinesItsGroups()
    {
        Page page(site("ubelix"));
        page.get<QTabWidget>("diagram side").setCurrentIndex(1);
        page.get<QLineEdit>("filter partitions").setText("GPU");
        auto &rows = page.get<QListWidget>("chosen partitions");
        rows.itemAt(1, 1)->setCheckState(Qt::Checked);
        const auto isOutline = [](const Picture::Shape &shape) { return shape.edge.width > 2; };
        QCOMPARE(std::ranges::count_if(page.cluster().picture().shapes, isOutline), 5);
    }

    void fitsZoomsAndCopies()
    {
        Page page(site("roar"));
        PictureView &view = page.cluster();
        view.setFocus();
        QTest::keySequence(&view, QKeySequence::ZoomIn);
        QVERIFY(view.verticalScrollBar()->maximum() > 0);
        QCOMPARE(view.horizontalScrollBar()->maximum(), 0);
        QTest::keyClick(&view, Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(view.verticalScrollBar()->maximum(), 0);

        view.findChild<QAction *>("copy picture")->trigger();
        QVERIFY(!QGuiApplication::clipboard()->image().allGray());
    }

    void aTickScrollsToTheFirstGroupOfThePartition()
    {
        Plan plan = largeSite(1);
        plan.baseline.partitions.insert(plan.baseline.partitions.begin(), {.id = "far"});
        plan.baseline.groups.back().partitions.emplace_back("far");
        Page page({.plan = plan});
        const auto isInSight = [&] {
            const QRectF box = page.cluster().mapFromPicture(page.box(pathOf(plan.baseline.groups.back())).rect);
            return page.cluster().viewport()->rect().contains(box.toRect());
        };
        page.get<QTabWidget>("diagram side").setCurrentIndex(1);
        QVERIFY(!isInSight());
        page.get<QListWidget>("chosen partitions").item(0)->setCheckState(Qt::Checked);
        QVERIFY(isInSight());
    }

    void aLimitOfTheRoomIsEditedFromItsGauge()
    {
        Page page({.plan = smallPlan()});
        auto &racks = page.get<PictureView>("rack picture");
        racks.setFocus();
        QTest::keyClick(&racks, Qt::Key_Home);
        QTest::keyClick(&racks, Qt::Key_Return);
        type("3");
        QCOMPARE(page.scenario().facility.racks, 3);
        QTRY_VERIFY(racks.picture().spots.back().description.contains("Free place"));
    }

    void doesNothingWhileHidden()
    {
        Page page({.plan = smallPlan()});
        page.widget().hide();
        QVERIFY(page.document.setValue("groups.cpu.count", std::int64_t{9}));
        QVERIFY(page.box("groups.cpu").description.contains("4 nodes"));
        page.widget().show();
        QVERIFY(page.box("groups.cpu").description.contains("9 nodes"));
    }
};

COREHOUR_WIDGET_TEST(DiagramPageTest)
#include "diagram_page_test.moc"
