#include "models/project/site_templates.h"
#include "models/project/translation.h"
#include "models/scenario/plan/plan_edit.h"
#include "tests/support/checks.h"
#include "tests/support/sample_plans.h"
#include "widgets/forms/item_table_view.h"
#include "widgets/forms/list_editor.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

using namespace corehour;
using namespace corehour::test;

namespace {

Names listsIn(const Schema &schema, const std::string &path = {})
{
    Names lists;
    for (const Member &member : schema) {
        if (member.type == MemberType::List)
            lists.push_back(joinPath(path, member.key));
        else if (member.type == MemberType::Record)
            std::ranges::copy(listsIn(*member.schema, joinPath(path, member.key)), std::back_inserter(lists));
    }
    return lists;
}

} // namespace

class PasteTest : public QObject
{
    Q_OBJECT

    void open(const std::string &list)
    {
        m_editor =
            std::make_unique<ListEditor>(*m_document, *memberAt(Scenario::describe(), list), ListEditor::Shape::Page);
        m_editor->setPath(list);
        m_list = list;
    }

    ItemTableView &table() const { return *m_editor->findChild<ItemTableView *>(QString::fromStdString(m_list)); }
    const Scenario &scenario() const { return m_document->current().scenario; }

    /// Returns the message, if there is one.
    std::string paste(const QString &text) const
    {
        QApplication::clipboard()->setText(text);
        QTest::keySequence(&table(), QKeySequence::Paste);
        const std::unique_ptr<QMessageBox> box(m_editor->findChild<QMessageBox *>());
        return box ? box->text().toStdString() : std::string();
    }

    void goToColumn(std::string_view key) const
    {
        for (int column = 0; column < table().model()->columnCount(); ++column) {
            if (table().items().keyOf(column) == key)
                table().setCurrentIndex(table().model()->index(0, column));
        }
    }

    std::string m_list;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<ListEditor> m_editor;

private slots:
    void init()
    {
        installLanguage(QLocale("en_US"));
        m_document = std::make_unique<Document>(Project{.plan = smallPlan()});
        open("nodeTypes");
    }

    void cleanup() { m_editor.reset(); }

    void rowsAsPeopleCopyThemAreOneStep_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("locale");
        const auto add = [](const char *name, const QString &text, const QString &locale = "en_US") {
            QTest::newRow(name) << text << locale;
        };
        add("headings", "Name\tCores\tMemory\tPrice\nFat\t64\t1.5 TB\t$12,500.50\nThin\t8\t16G\t900");
        add("other order", "price\tMEMORY\tname\tcores\r\n12500.5\t1536 GiB\tFat\t64\r\n900\t16 GB\tThin\t8\r\n");
        add("title and gaps",
            "Quote\t\t\n\t\t\n\tName\tCores\tMemory\tPrice\n\n\t Fat \t64\t1.5T\t12500.5\t\n\t\n\tThin\t8\t16G\t900");
        add("commas", "Name,Cores,Memory,Price\n\"Fat\",64,1.5 TB,\"12,500.50\"\nThin,8,16G,900");
        add("German", "Name;Cores;Memory;Price\nFat;64;1,5 TB;12.500,50\nThin;8;16G;900", "de_DE");
        add("no headings", "Fat\t\t64\t1.5 TB\t12500.5\nThin\t\t8\t16G\t900\n");
        add("no headings, semicolons", "Fat;;64;1,5 TB;12500,5\nThin;;8;16G;900\n", "de_DE");
    }

    void rowsAsPeopleCopyThemAreOneStep()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, locale);
        installLanguage(QLocale(locale));
        QCOMPARE(paste(text), "");
        const std::vector<NodeType> &types = scenario().nodeTypes;
        QCOMPARE(types.size(), 3U);
        QVERIFY(types[0] == smallPlan().baseline.nodeTypes[0]);
        QCOMPARE(types[1].name, "Fat");
        QCOMPARE(types[1].cores, 64);
        QCOMPARE(types[1].memoryMib, 1536 * gibibyte);
        QCOMPARE(types[1].price.value_or(Money()).cents, 1'250'050);
        QCOMPARE(types[2].cores, 8);
        m_document->undoStack()->undo();
        QVERIFY(m_document->plan() == smallPlan());
    }

    void badRowsChangeNothingAndSayWhy_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("why");
        QTest::newRow("empty") << "\t\n\n" << "holds no rows";
        QTest::newRow("words") << "Name\tCores\nA\t4\n\nB\tmany" << "Row 4, Cores";
        QTest::newRow("range") << "Name\tCores\nA\t-4" << "Row 2, Cores";
        QTest::newRow("decimal comma") << "Name\tPrice\nA\t12,5" << "Row 2, Price";
        QTest::newRow("heading") << "Name\tCores\tColour\nA\t4\tred" << "no column “Colour”";
        QTest::newRow("heading twice") << "Name\tCores\tcores\nA\t4\t5" << "“cores” is there twice";
        QTest::newRow("name twice") << "Name\tCores\nA\t4\nA\t5" << "Row 3: “A” is there twice";
        QTest::newRow("sum") << "Name\tCores\nA\t4\n\t4" << "Row 3 has no name";
        QTest::newRow("total") << "Name\tCores\nA\t4\nTotal\t4" << "Row 3 looks like a total";
        QTest::newRow("note") << "Name\tCores\nA\t4\n\nPrices without tax" << "Row 4 looks like a total or a note";
        QTest::newRow("no names") << "Cores\n4\n5" << "copy their names too";
        QTest::newRow("wide") << "Name\tCores\nA\t4\t5" << "Row 2: there is no column for “5”";
        QTest::newRow("long") << QString("A\n").repeated(201) << "at most 200 rows";
    }

    void badRowsChangeNothingAndSayWhy()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, why);
        QVERIFY(contains(paste(text), why.toStdString()));
        QCOMPARE(m_document->undoStack()->count(), 0);
    }

    void aKnownNameIsUpdated()
    {
        QCOMPARE(paste("Name\tCores\nNew one\t2\ncpu\t12"), "");
        QCOMPARE(scenario().nodeTypes.size(), 2U);
        QCOMPARE(scenario().nodeTypes[0].cores, 12);
        QCOMPARE(scenario().nodeTypes[0].memoryMib, 40 * gibibyte);
    }

    void aColumnFollowsTheOrderOnScreen()
    {
        QCOMPARE(paste("Alpha"), "");
        table().sortByColumn(0, Qt::AscendingOrder);
        goToColumn("price");
        QCOMPARE(paste("1,500\n2,500"), "");
        QCOMPARE(scenario().nodeTypes[1].price.value_or(Money()).cents, 150'000);
        QCOMPARE(scenario().nodeTypes[0].price.value_or(Money()).cents, 250'000);
    }

    void referencesGoByName()
    {
        open("groups");
        QCOMPARE(paste("name\ttype\tcount\tpartitions\nNew nodes\tCPU\t3\tbatch"), "");
        QCOMPARE(scenario().groups.at(1).type, "cpu");
        QCOMPARE(scenario().groups.at(1).partitions, Names{"batch"});
        QVERIFY(contains(paste("name\ttype\nOthers\tQuantum"), "There is no “Quantum”"));
    }

    void everyTablePastesItsOwnCopyUnchanged()
    {
        for (const std::string &name : siteTemplateNames()) {
            m_editor.reset();
            Plan plan = *templatePlan(name);
            QVERIFY(addItem(plan, baselineId, "nodeTypes", "=1+1"));
            m_document = std::make_unique<Document>(Project{.plan = plan});
            for (const std::string &list : listsIn(Scenario::describe())) {
                open(list);
                if (table().model()->rowCount() == 0)
                    continue;
                table().selectAll();
                table().copy();
                QCOMPARE(list + paste(QApplication::clipboard()->text()), list);
                QVERIFY2(m_document->plan() == plan, list.c_str());
            }
        }
    }

    void removingTakesTheRowsInViewAsOneStep()
    {
        QCOMPARE(paste("Old a\nKept\nOld b"), "");
        table().filterField()->setText("old");
        table().selectAll();
        m_editor->findChild<QPushButton *>("remove nodeTypes")->click();
        QCOMPARE(scenario().nodeTypes.size(), 2U);
        QCOMPARE(scenario().nodeTypes[1].name, "Kept");
        QCOMPARE(m_document->undoStack()->count(), 2);
    }
};

COREHOUR_WIDGET_TEST(PasteTest)
#include "paste_test.moc"
