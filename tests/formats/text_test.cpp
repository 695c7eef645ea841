#include "models/core/calendar.h"
#include "models/core/strings.h"
#include "models/formats/text/cell_grid.h"
#include "models/formats/text/cell_splitter.h"
#include "models/formats/text/whole_file.h"
#include "models/formats/text/written_number.h"
#include "models/formats/text/written_time.h"
#include "tests/support/checks.h"
#include "tests/support/test_files.h"

#include <rapidcheck.h>

using namespace corehour;
using namespace corehour::test;

namespace {

/// As "1:a/b 2:c/d", with the line of each row.
std::string spelt(const CellGrid &grid)
{
    std::vector<std::string> rows;
    rows.reserve(grid.rows.size());
    for (const CellGrid::Row &row : grid.rows)
        rows.push_back(fmt::format("{}:{}", row.line, joined(row.cells, "/")));
    return joined(rows, " ");
}

std::size_t namesAndPrices(const CellGrid &grid)
{
    const std::vector<std::string> &cells = grid.rows.front().cells;
    return std::ranges::count(cells, "Name") + std::ranges::count(cells, "Price");
}

void addTextsWithResults(std::initializer_list<std::pair<const char *, const char *>> rows)
{
    QTest::addColumn<QString>("result");
    for (const auto &[text, result] : rows)
        QTest::newRow(text) << result;
}

} // namespace

/// The cells, numbers and dates under all the formats.
class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void splitsCells_data()
    {
        addTextsWithResults({{"a,,c,", "1:a//c/"},
                             {R"( "a,b" ,"say ""so""","")", R"(1:a,b/say "so"/)"},
                             {"\"a\nb\",c\nd,e", "1:a b/c 3:d/e"},
                             {R"(19" rack,"1,200")", R"(1:19" rack/1,200)"},
                             {R"("Big" node,4)", R"(1:"Big" node/4)"},
                             {"\"a,b\nc,\"d\"", "1:\"a/b 2:c/d"},
                             {"\uFEFF\"a\",b\r\n , \r\n\r\nc,d\r\n", "1:a/b 4:c/d"},
                             {"a,b\rc,d\r", "1:a/b 2:c/d"},
                             {"Bid\u00a0 A,Zu\u0308rich", "1:Bid A/Z\u00fcrich"}});
    }
    void splitsCells() { QTEST(QString::fromStdString(spelt(gridOf(QTest::currentDataTag(), ","))), "result"); }

    void anyCellsComeBackFromTheirQuotes()
    {
        QVERIFY(rc::check([] {
            const auto cell = rc::gen::container<std::string>(rc::gen::elementOf(std::string("a \";\t\r\n")));
            const auto cells = *rc::gen::nonEmpty(rc::gen::container<std::vector<std::string>>(cell));
            std::vector<std::string> quoted;
            quoted.reserve(cells.size());
            for (const std::string &text : cells)
                quoted.push_back('"' + QByteArray::fromStdString(text).replace('"', "\"\"").toStdString() + '"');
            const std::string written = joined(quoted, ";") + "\r\nnext";
            std::string_view rest = written;
            RC_ASSERT(takeRow(rest, ";").cells == cells);
            RC_ASSERT(std::string(rest) == "next");
        }));
    }

    void aPlainCellKeepsItsIndent()
    {
        std::string_view text = R"(  physics,"cpu=4,node=1")";
        QCOMPARE(joined(takeRow(text, ",").cells, "/"), "  physics/cpu=4,node=1");
    }

    void rowsAreNumberedAsInASpreadsheet() { QCOMPARE(gridOf("\"a\nb\"\n\nc", "\t").rows.at(1).number, 3); }

    void theSeparatorIsTheOneThatShowsTheHeadings()
    {
        QCOMPARE(spelt(findGrid("Name;Price;a,b,c,d\nx;1,5", namesAndPrices).value()), "1:Name/Price/a,b,c,d 2:x/1,5");
        QCOMPARE(findGrid("Name,Price,a;b|c\td", namesAndPrices).value().separator, ",");
        QCOMPARE(findGrid("Name||Price", namesAndPrices, "||").value().separator, "||");
        QCOMPARE(spelt(findGrid("  Name   Price\n\"a b\" 2", namesAndPrices, " ").value()), "1:Name/Price 2:a b/2");
        QCOMPARE(spelt(findGrid("Price\n1,500", namesAndPrices).value()), "1:Price 2:1,500");
        QVERIFY(!findGrid("Name Price", namesAndPrices) && !findGrid("\n", namesAndPrices));
    }

    void aLongTextIsReadToItsEndOrRefused()
    {
        const std::string text = "Name;Price\n" + QByteArray(1000, 'a').append(";1\n").repeated(1100).toStdString();
        QCOMPARE(findGrid(text, namesAndPrices).value().rows.size(), 1101U);
        const ScratchFolder folder;
        const std::string path = folder.write("long.csv", text);
        QVERIFY(readWholeText(path, 2) == text);
        QVERIFY(failsWith(readWholeText(path, 1), "long.csv: The text is longer than the limit of 1 MiB"));
    }

    void readsNumbersThatShowTheirMark()
    {
        for (const char *text : {"1234.5", "1234,5", "1,234.5", "1.234,50", "1'234.5", "1’234,5", "1 234,5",
                                 "1\u202f234.5", "1.2345E+03", "1,2345e3"})
            QVERIFY2(readNumber(text, {}) == 1234.5 && readNumber(text, DecimalMark::Comma) == 1234.5, text);
        QVERIFY(readNumber("12,34,567", {}) == 1'234'567);
        QVERIFY(readNumber("0,125", {}) == 0.125 && readNumber(".125", {}) == 0.125);
        QVERIFY(readNumber("1.250E+03", {}) == 1250);
        for (const char *text : {"", ".", "-1", "1,23,4", "1.2.3", "1234,567.8", "1-234", "1 23", "1e", "1e999", "inf"})
            QVERIFY2(failsWith(readNumber(text, DecimalMark::Point), "is not a number"), text);
    }

    void threeDigitsAfterAMarkAreNeverAGuess()
    {
        QVERIFY(failsWith(readNumber("1.234", {}), "“1.234” may have three decimals or be in thousands"));
        QVERIFY(readNumber("1.234", DecimalMark::Point) == 1.234);
        QVERIFY(readNumber("1.234", DecimalMark::Comma) == 1234);
        QVERIFY(readNumber("1.234", DecimalMark::Point, false) == 1234);
    }

    void cellsThatDisagreeSettleNothing()
    {
        Consensus<DecimalMark> marks;
        for (const char *text : {"12", "1.234", "2,5", "many"})
            marks.add(parseWrittenNumber(text).shown());
        QVERIFY(marks.value() == DecimalMark::Comma);
        marks.add(parseWrittenNumber("2.5").shown());
        QVERIFY(!marks.value());
    }

    void readsRoughTimes_data()
    {
        // date -u -d 2026-03-01 +%s gives 1772323200, and in a spreadsheet that is day 46082.
        constexpr const char *march = "2026-03-01 00:00:00";
        addTextsWithResults({{"20260301", march},
                             {"2026-03", march},
                             {"Mar 2026", march},
                             {"1.3.2026", march},
                             {"Sun Mar  1 00:00:00 CET 2026", march},
                             {"1772323200", march},
                             {"1772323200000000", march},
                             {"46082,25", "2026-03-01 06:00:00"},
                             {"3/13/2026", "2026-03-13 00:00:00"},
                             {"03/03/2026", "2026-03-03 00:00:00"},
                             {"01/03/2026", "the day or the month may come first"},
                             {"1.77E+09", "is not a date"},
                             {"20260230", "is not a date"},
                             {"2026", "is not a date"}});
    }
    void readsRoughTimes()
    {
        QFETCH(const QString, result);
        const auto time = readRoughTime(QTest::currentDataTag(), {});
        QVERIFY(contains(time ? formatInstant(time->wallTime) : time.error().cause, result.toStdString()));
    }

    void aChosenOrderOfDatesHolds()
    {
        QCOMPARE(formatInstant(readRoughTime("01/03/2026", DateOrder::MonthFirst)->wallTime), "2026-01-03 00:00:00");
        QVERIFY(failsWith(readRoughTime("13/03/2026", DateOrder::MonthFirst), "is not a date"));
    }
};

COREHOUR_TEST(TextTest)
#include "text_test.moc"
