#include "models/project/first_look.h"
#include "models/scenario/plan/plan_edit.h"
#include "widgets/document/document.h"
#include "widgets/document/item_table_model.h"

#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QSemaphore>
#include <QSignalSpy>

using namespace corehour;
using namespace corehour::test;

namespace {

Value count(std::int64_t number)
{
    return number;
}

bool runToEnd(Document &document)
{
    QSignalSpy finished(&document, &Document::runFinished);
    document.run();
    return finished.wait(60'000);
}

} // namespace

class DocumentTest : public QObject
{
    Q_OBJECT

private slots:
    void editsOfOneFieldUndoAsOne()
    {
        Document document({smallPlan()});
        QVERIFY(document.setValue("groups.cpu.count", count(5)));
        QVERIFY(document.setValue("groups.cpu.count", count(6)));
        QVERIFY(document.setValue("facility.pue", 2.0));
        QVERIFY(!document.setValue("facility.pue", 0.0));
        QCOMPARE(document.undoStack()->count(), 2);

        document.undoStack()->setIndex(0);
        QVERIFY(document.plan() == smallPlan());
        QVERIFY(!document.isModified());
        document.undoStack()->redo();
        QCOMPARE(document.plan().baseline.groups[0].count, 6);
    }

    void aNameInTheUndoMenuIsNoMnemonic()
    {
        Document document({smallPlan()});
        QVERIFY(document.addItem("groups", "R&D"));
        const QAction *undo = document.undoStack()->createUndoAction(&document);
        QCOMPARE(undo->iconText(), "Undo Add R&D");
    }

    void undoShowsTheOptionThatItChanges()
    {
        Document document({smallPlan()});
        document.edit("Add", [](Plan &plan) { addOption(plan, "More", 0); });
        document.setCurrent("more");
        QVERIFY(document.setValue("groups.cpu.count", count(9)));
        document.setCurrent(baselineId);
        document.undoStack()->undo();
        QCOMPARE(document.current().id, "more");
        document.undoStack()->undo();
        QCOMPARE(document.current().id, baselineId);
    }

    void aPriceUpdatesTheCostAtOnceAndACountMakesItStale()
    {
        Project project{smallPlan()};
        addOption(project.plan, "More", 50);
        Document document(project);
        QVERIFY(runToEnd(document));
        QVERIFY(document.isModified());

        QVERIFY(document.setValue("nodeTypes.cpu.price", Money::fromAmount(1500)));
        QVERIFY(document.areResultsCurrent());
        QCOMPARE(document.results()->comparison.options[1].cost.purchase->amount(), 3000);

        QVERIFY(document.setValue("groups.cpu.count", count(5)));
        QVERIFY(!document.areResultsCurrent());
        document.undoStack()->undo();
        QVERIFY(document.areResultsCurrent());

        document.edit("Remove", [](Plan &plan) { removeOption(plan, "more"); });
        QTRY_VERIFY(document.areResultsCurrent());
        QCOMPARE(document.results()->comparison.options.size(), 1);
    }

    void jobsAreSizedOnceAndMadeAgainOnlyForANewRecipe()
    {
        Document document({smallPlan()});
        QVERIFY(runToEnd(document));
        const Hash first = document.project().workload.hash;
        QVERIFY(document.setValue("groups.cpu.count", count(8)));
        QVERIFY(runToEnd(document));
        QCOMPARE(document.project().workload.hash, first);

        QVERIFY(document.setValue("generator.seed", count(2)));
        QVERIFY(!document.areResultsCurrent());
        QVERIFY(runToEnd(document));
        QVERIFY(document.project().workload.hash != first);
    }

    void anEditDuringARunLeavesItsResultStale()
    {
        Document document({smallPlan()});
        QSignalSpy finished(&document, &Document::runFinished);
        document.run();
        QVERIFY(document.setValue("groups.cpu.count", count(8)));
        QVERIFY(finished.wait(60'000));
        QVERIFY(!document.areResultsCurrent());
    }

    void anEditDuringASaveIsStillUnsaved()
    {
        Document document({smallPlan()});
        QVERIFY(document.save([&document](const Project &) {
            return document.setValue("groups.cpu.count", count(8)).map([] { return ProjectHome{"plan.corehour"}; });
        }));
        QCOMPARE(document.path(), "plan.corehour");
        QVERIFY(document.isModified());
    }

    void workThatIsReplacedIsStoppedAndItsResultDropped()
    {
        BackgroundTask task;
        QList<int> results;
        const auto keep = [&results](const Result<int> &result) { results.append(*result); };
        const auto started = std::make_shared<QSemaphore>();
        const auto untilStopped = [started](const Progress &progress) -> Result<int> {
            started->release();
            while (!progress.stopRequested())
                std::this_thread::yield();
            return 1;
        };
        task.start({}, untilStopped, keep);
        started->acquire();
        task.start({}, [](const Progress &) -> Result<int> { return 2; }, keep);
        QTRY_VERIFY(!task.isRunning());
        QCOMPARE(results, QList<int>{2});
    }

    void aLargeHistoryGetsAFirstAnswerFromAFewDays()
    {
        Plan plan = smallPlan();
        plan.baseline.scheduling.policy = Policy::Fcfs;
        addOption(plan, "More", 50);
        std::vector<SampleJob> jobs;
        for (Seconds time = 0; time < 30 * day; time += 15)
            jobs.push_back({.submit = time, .runTime = minute});
        Document document({plan, SharedWorkload(workloadOf(jobs))});
        std::shared_ptr<const Results> first;
        connect(&document, &Document::resultsChanged, this,
                [&] { first = document.results() ? first : document.firstLook(); });
        QVERIFY(runToEnd(document));
        QVERIFY(first && first->evaluation);
        QCOMPARE(first->comparison.jobs, daysOfFirstLook(first->project) * day / 15);
        QVERIFY(4 * first->comparison.jobs <= std::ssize(jobs));
        QVERIFY(document.isFullyRun() && !document.firstLook());
        QCOMPARE(document.results()->comparison.jobs, std::ssize(jobs));
        QVERIFY(document.plan().baseline.selection == JobSelection());
    }

    void aTableFollowsItsList()
    {
        Document document({smallPlan()});
        ItemTableModel model(document, *memberAt(Scenario::describe(), "groups"));
        const QAbstractItemModelTester tester(&model);
        model.setListPath("groups");
        QCOMPARE(model.index(0, 1).data().toString(), "CPU");

        const std::string added = document.addItem("groups", "Spare").value();
        QVERIFY(document.setValue(added + ".count", count(1200)));
        QCOMPARE(model.index(1, 2).data().toString(), "1,200");
        QVERIFY(document.removeItem("groups.cpu"));
        QCOMPARE(model.itemPath(0), "groups.spare");
    }
};

COREHOUR_WIDGET_TEST(DocumentTest)
#include "document_test.moc"
