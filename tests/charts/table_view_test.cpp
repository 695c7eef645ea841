#include "models/project/translation.h"
#include "tests/support/checks.h"
#include "widgets/forms/text_table_view.h"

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

TextTable sections()
{
    TextTable table{.headings = {"Account", "Wait"}};
    table.addSection("Today");
    table.add({"optics", "2.0 h"});
    table.add({"genomics", "45 min"});
    table.add({"All", "1.0 min"}, TextTable::RowStyle::Total);
    table.addSection("More");
    table.add({"physics", "3 s"});
    table.add({"botany", "1 s"});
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
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QStringList>("rising");
        const auto add = [](const char *name, const QStringList &rising, const QString &locale = "en_US") {
            QTest::newRow(name) << locale << rising;
        };
        add("times", {"9 s", "45 min", "3.4 h", "20 h", "2.0 days"});
        add("changes", {"−1.1 ± 0.2 h", "−31 ± 10 min", "0 s", "+33 ± 4 min", "+2 h"});
        add("money", {"-$5,000", "$0.263", "$900", "$1,492,526.51"});
        add("sizes", {"4000 MiB", "900 GiB", "1.5 TiB"});
        add("shares", {"0%", "<1%", "1%", "99%", ">99%", "100%"});
        add("dates", {"Dec 2027", "Apr 2028 (Feb 2028 to May 2028)", "2028-06-01", "after 2031"});
        add("names", {"Alpha", "beta", "node9", "node10"});
        add("German", {"0,5 €", "2,25 €", "900 €", "1.200 €"}, "de_DE");
    }

    void cellsSortByTheirValues()
    {
        QFETCH(const QString, locale);
        QFETCH(QStringList, rising);
        installLanguage(QLocale(locale));
        TextTable table{.headings = {"Value"}, .wordColumns = 0};
        table.add({""});
        for (qsizetype index = rising.size(); index > 0; --index)
            table.add({rising[index % rising.size()].toStdString()});
        TextTableView view(table);
        view.sortByColumn(0, Qt::AscendingOrder);
        QCOMPARE(columnOf(view), rising + QStringList{""});
        view.sortByColumn(0, Qt::DescendingOrder);
        std::ranges::reverse(rising);
        QCOMPARE(columnOf(view), rising + QStringList{""});
    }

    void sectionsAndTotalsKeepTheirPlaces()
    {
        TextTableView view(sections());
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
        TextTableView view(sections());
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
        TextTableView view(sections());
        view.sortByColumn(1, Qt::AscendingOrder);
        view.filterField()->setText("more");
        QCOMPARE(copiedFrom(view), "Account\tWait\nMore\t\nbotany\t1 s\nphysics\t3 s");
        view.selectionModel()->select(view.model()->index(2, 0),
                                      QItemSelectionModel::Select | QItemSelectionModel::Rows);
        QCOMPARE(copiedFrom(view), "physics\t3 s");
    }

    void copiedTextIsNoFormula()
    {
        TextTable table{.headings = {"=A1", "Figure"}};
        table.add({"=SUM(A1)", "−1,200.5"});
        table.add({" @x", "+3%"});
        table.add({"-2+3", "$5"});
        table.add({"a\t=1\n=2", "007"});
        table.add({"\"=1\"", "2027-01-04"});
        TextTableView view(table);
        QCOMPARE(copiedFrom(view).split('\n'),
                 (QStringList{"'=A1\tFigure", "'=SUM(A1)\t-1,200.5", "'@x\t+3%", "'-2+3\t$5", "a =1 =2\t'007",
                              "\"\"\"=1\"\"\"\t2027-01-04"}));
    }

    void tooManyRowsAreRefusedAloud()
    {
        TextTable table{.headings = {"Job"}};
        table.rows.assign(5001, {{"a"}});
        TextTableView view(table);
        QApplication::clipboard()->setText("kept");
        QCOMPARE(copiedFrom(view), "kept");
        const auto *box = view.findChild<QMessageBox *>();
        QVERIFY(box && box->text().contains("filter the table"));
    }
};

COREHOUR_WIDGET_TEST(TableViewTest)
#include "table_view_test.moc"
