#include "models/project/qt_text.h"
#include "models/project/translation.h"
#include "models/sections/words/wording.h"
#include "tests/support/checks.h"
#include "widgets/forms/cell_table_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>

using namespace corehour;

namespace {

QStringList columnOf(const QTableView &view, int column = 0)
{
    QStringList cells;
    for (int row = 0; row < view.model()->rowCount(); ++row)
        cells.append(view.model()->index(row, column).data().toString());
    return cells;
}

void clickHeading(const QTableView &view, int column)
{
    const QHeaderView &header = *view.horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                      {header.sectionViewportPosition(column) + header.sectionSize(column) / 2, 5});
}

QString copiedFrom(QTableView &view)
{
    QTest::keySequence(&view, QKeySequence::Copy);
    return QApplication::clipboard()->text();
}

Table sections()
{
    Table table{.headings = {"Account", "Wait"}};
    table.addSection("Today");
    table.add({"optics", asRoughDuration(7200)});
    table.add({"genomics", asRoughDuration(2700)});
    table.add({"All", asRoughDuration(60)}, Table::RowStyle::Total);
    table.addSection("More");
    table.add({"physics", asRoughDuration(3)});
    table.add({"botany", asRoughDuration(1)});
    return table;
}

} // namespace

class TableViewTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { installLanguage(QLocale("en_US")); }

    void cellsSortByTheirValues_data()
    {
        QTest::addColumn<Cells>("cells");
        const auto amount = [](double number) { return asMoney(Money::fromAmount(number), "$"); };
        QTest::newRow("times") << Cells{asRoughDuration(9), asRoughDuration(2700), asRoughDuration(3.4 * hour),
                                        asDuration(2 * day)};
        QTest::newRow("changes") << Cells{asDurationChange({-4000, 700}), asDurationChange({-1860, 600}),
                                          asDurationChange({0}), asDurationChange({1980, 240}),
                                          asDurationChange({7200})};
        QTest::newRow("money") << Cells{amount(-5000), amount(0.26), amount(900), amount(1'492'526.51)};
        QTest::newRow("sizes") << Cells{asMemory(4000), asMemory(900 * gibibyte), asMemory(1536 * gibibyte)};
        QTest::newRow("shares") << Cells{asShare(0), asShare(0.001), asShare(0.01), asShare(0.999), asShare(1)};
        QTest::newRow("dates") << Cells{asInstant(startOf({2027, 12, 1}), "Dec 2027"), asDay({2028, 6, 1}),
                                        asInstant(startOf({2032, 1, 1}), "after 2031")};
        QTest::newRow("whatever they read")
            << Cells{asCount(1).worded("9"), asCount(2).worded("few"), asCount(3).worded("1")};
        QTest::newRow("names") << Cells{"Alpha", "beta", "node9", "node10"};
    }

    void cellsSortByTheirValues()
    {
        QFETCH(const Cells, cells);
        QStringList rising = toQStringList(textsOf(cells));
        Table table{.headings = {"Value"}, .wordColumns = 0};
        table.add({""});
        for (std::size_t index = cells.size(); index > 0; --index)
            table.add({cells[index % cells.size()]});
        CellTableView view(table);
        view.sortByColumn(0, Qt::AscendingOrder);
        QCOMPARE(columnOf(view), rising + QStringList{""});
        view.sortByColumn(0, Qt::DescendingOrder);
        std::ranges::reverse(rising);
        QCOMPARE(columnOf(view), rising + QStringList{""});
    }

    void sectionsAndTotalsKeepTheirPlaces()
    {
        CellTableView view(sections());
        const QAbstractItemModelTester tester(view.model());
        view.show();
        const QStringList original = columnOf(view);
        clickHeading(view, 1);
        QCOMPARE(columnOf(view), (QStringList{"Today", "genomics", "optics", "All", "More", "botany", "physics"}));
        view.selectRow(1);
        QCOMPARE(view.currentRow(), 2);
        clickHeading(view, 1);
        QCOMPARE(columnOf(view), original);
        clickHeading(view, 1);
        QCOMPARE(view.horizontalHeader()->sortIndicatorSection(), -1);
        QCOMPARE(columnOf(view), original);
    }

    void theFilterComesWhenAskedForAndGoesWithEscape()
    {
        CellTableView view(sections());
        view.show();
        QVERIFY(QTest::qWaitForWindowActive(&view));
        QVERIFY(!view.filterField()->isVisible());
        QTest::keySequence(&view, QKeySequence::Find);
        QTest::keyClicks(QApplication::focusWidget(), "BOT");
        QCOMPARE(columnOf(view), (QStringList{"More", "botany"}));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QCOMPARE(columnOf(view).size(), 7);
        QVERIFY(view.hasFocus() && !view.filterField()->isVisible());
    }

    void whatIsCopiedIsWhatIsShown()
    {
        CellTableView view(sections());
        view.sortByColumn(1, Qt::AscendingOrder);
        view.filterField()->setText("more");
        QCOMPARE(copiedFrom(view), "Account\tWait\nMore\t\nbotany\t1 s\nphysics\t3 s");
        view.selectionModel()->select(view.model()->index(2, 0),
                                      QItemSelectionModel::Select | QItemSelectionModel::Rows);
        QCOMPARE(copiedFrom(view), "physics\t3 s");
    }

    void copiedTextIsNoFormula()
    {
        Table table{.headings = {"=A1", "Figure"}};
        table.add({"=SUM(A1)", "−1,200.5"});
        table.add({" @x", "+3%"});
        table.add({"-2+3", "$5"});
        table.add({"a\t=1\n=2", "007"});
        table.add({"\"=1\"", "2027-01-04"});
        CellTableView view(table);
        QCOMPARE(copiedFrom(view).split('\n'),
                 (QStringList{"'=A1\tFigure", "'=SUM(A1)\t-1,200.5", "'@x\t+3%", "'-2+3\t$5", "a =1 =2\t'007",
                              "\"\"\"=1\"\"\"\t2027-01-04"}));
    }

    void tooManyRowsAreRefusedAloud()
    {
        Table table{.headings = {"Job"}};
        table.rows.assign(5001, {{"a"}});
        CellTableView view(table);
        QApplication::clipboard()->setText("kept");
        QCOMPARE(copiedFrom(view), "kept");
        const auto *box = view.findChild<QMessageBox *>();
        QVERIFY(box && box->text().contains("filter the table"));
    }
};

COREHOUR_WIDGET_TEST(TableViewTest)
#include "table_view_test.moc"
