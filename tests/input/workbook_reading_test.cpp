#include "models/formats/df/df_history.h"
#include "models/formats/quotes/quote_sheet.h"
#include "models/formats/site/site_files.h"
#include "models/formats/text/whole_file.h"
#include "models/formats/text/workbook/number_format.h"
#include "tests/input/archives.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

using namespace corehour;
using namespace corehour::test;

namespace {

/// With a row for each line, and a cell of text between any commas.
std::string xlsxRows(const QString &csv)
{
    QString xml = "<row><c t='inlineStr'><is><t>" + csv + "</t></is></c></row>";
    xml.replace(",", "</t></is></c><c t='inlineStr'><is><t>");
    return xml.replace("\n", "</t></is></c></row><row><c t='inlineStr'><is><t>").toStdString();
}

/// Each sheet has the attributes of its tab, and its rows.
ArchiveMembers xlsxParts(const ArchiveMembers &sheets, const std::string &settings = {})
{
    ArchiveMembers parts{{"xl/styles.xml", "<s><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></s>"}};
    std::string links = "<l><Relationship Id='s' Type='x/styles' Target='styles.xml'/>";
    std::string book = "<workbook>" + settings;
    for (const auto &[tab, rows] : sheets) {
        const std::size_t id = parts.size();
        links += fmt::format("<Relationship Id='r{0}' Type='x/worksheet' Target='worksheets/{0}.xml'/>", id);
        book += fmt::format("<sheet id='r{}' {}/>", id, tab);
        parts.emplace_back(fmt::format("xl/worksheets/{}.xml", id), "<sheetData>" + rows + "</sheetData>");
    }
    parts.emplace_back("xl/_rels/workbook.xml.rels", links + "</l>");
    parts.emplace_back("xl/workbook.xml", book + "</workbook>");
    return parts;
}

std::string odsWith(const std::string &rows)
{
    return zipOf({{"content.xml", "<d><table name='One'>" + rows + "</table></d>"}});
}

} // namespace

class WorkbookReadingTest : public QObject
{
    Q_OBJECT

private slots:
    void whatLibreOfficeSavesGivesWhatItsCsvDoes()
    {
        const std::string jobs = m_files.write(
            "jobs.csv", "JobID,User,Account,Submit,Start,Elapsed,CPUs,Memory (GB),State\n"
                        "101,ann,\"a, b\",2026-03-02 08:00:07,2026-03-02 08:10:59,26:03:01,16,1.125,COMPLETED\n"
                        "102,ann,,2026-03-03 00:00:00,2026-03-03 00:00:00,00:00:59,2,2,FAILED\n");
        const std::string figures = m_files.write("figures.csv", "\n,$1200.5,15%,=1+2,2026-02-01\nx,x,x,,\nx,x,x,,\n");
        for (const std::string kind : {"xlsx", "ods"}) {
            const QStringList arguments{"-env:UserInstallation=file://"
                                            + QString::fromStdString(m_files.path("office")),
                                        "--headless",
                                        "--infilter=CSV:44,34,76,1,,1033,false,true",
                                        "--convert-to",
                                        kind.c_str(),
                                        "--outdir",
                                        m_files.path("").c_str(),
                                        jobs.c_str(),
                                        figures.c_str()};
            QCOMPARE(runProgram("soffice", arguments, {"LC_ALL=C.UTF-8"}).exitCode, 0);
            const auto history = readHistory(std::vector{m_files.path("jobs." + kind)});
            QVERIFY2(history, why(history));
            QCOMPARE(history->workload.job(0).runTime, 26 * hour + 181);
            QCOMPARE(contentHash(history->workload), contentHash(readHistory(std::vector{jobs}).value().workload));
            QCOMPARE(readWholeText(m_files.path("figures." + kind), 1).value(),
                     "\n,$1200.5,15%,3,2026-02-01\nx,x,x,,\nx,x,x,,\n");
        }
    }

    void quotesComeFromAWorkbook()
    {
        QCOMPARE(readQuoteFile(inputSample("quotes.xlsx")).value(),
                 "Name,Vendor,Cores,Memory,Price,Date,Pack size,Fee,Idle power,Busy power,Rack units\n"
                 "Bid A,Acme,192,768 GB,46071.50,2026-11-20,4,250,310,1250,0.5\n"
                 "Bid B,Globex,128,1536 GB,38900.00,2026-11-03,1,120.75,280,980,1\n"
                 "Bid C,Initech,64,256 GB,9850.25,2026-10-05,2,0,150,520,2\n");
    }

    void aFormatSaysWhatItsNumberMeans()
    {
        const auto shown = [](QStringView code, double number) {
            return NumberFormat::fromCode(code).textOf(number, false);
        };
        QCOMPARE(shown(u"General", 0.1 + 0.2), "0.3");
        QCOMPARE(shown(u"0.00E+00", 1'769'904'123), "1769904123");
        QCOMPARE(shown(uR"(#,##0.00\ [$€-407];[Red]\-#,##0.00)", 46071.5), "46071.5 €");
        QCOMPARE(shown(uR"(0 "days")", 3), "3 days");
        QCOMPARE(shown(uR"(0.0,,,, "TB")", 1.5e12), "1.5 TB");
        QCOMPARE(shown(u"0.0%", 0.405), "40.5%");
        QCOMPARE(shown(u"[h]:mm", 1.5), "36:00:00");
        QCOMPARE(shown(u"mm:ss", 90.0 / day), "00:01:30");
        QCOMPARE(shown(u"[$-409]m/d/yy h:mm AM/PM", 46054.75), "2026-02-01 18:00:00");
        QCOMPARE(shown(u"mmm-yy", 46054), "2026-02-01");
    }

    void daysMayCountFrom1904()
    {
        const auto parts = xlsxParts({{"", "<row><c s='1'><v>44592</v></c></row>"}}, "<workbookPr date1904='1'/>");
        QCOMPARE(readWholeText(m_files.write("mac", zipOf(parts)), 1).value(), "2026-02-01\n");
    }

    void eachReaderFindsItsSheets()
    {
        const auto jobs = [](const QString &id) {
            return xlsxRows("JobID,Submit,Elapsed,NCPUS\n" + id + ",1000000000,60,1");
        };
        const std::string book =
            m_files.write("book.xlsx", zipOf(xlsxParts({{"name='Cover'", xlsxRows("By,Ann")},
                                                        {"name='Old' state='hidden'", jobs("1")},
                                                        {"name='March'", jobs("2")},
                                                        {"name='April'", jobs("3")},
                                                        {"name='Bids'", xlsxRows("Name,Price\nA,5")},
                                                        {"name='df'", xlsxRows("Date,Used\n2026-01-01,5TB")}})));
        QCOMPARE(readQuoteFile(book).value(), "Name,Price\nA,5\n");
        QVERIFY(isNear(readDfHistory(book).value().at(0).samples.at(0).used, 5));
        const auto files = readSiteFiles(std::vector{book});
        QVERIFY2(files, why(files));
        QCOMPARE(files->history->reconciliation.jobs, 2);
        QVERIFY(contains(files->warnings.at(0), "book.xlsx#Cover"));
        QCOMPARE(readSiteFiles(std::vector{book + "#April"}).value().history->workload.label(0), "3");
        QVERIFY(failsWith(readSiteFiles(std::vector{book + "#May"}), "no sheet “May”, only these: Cover, March"));
    }

    void damageIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char *cause, const std::string &bytes) {
            QTest::newRow(cause) << QByteArray::fromStdString(bytes);
        };
        const std::string whole = readFile(inputSample("quotes.xlsx"));
        row("It is cut short", whole.substr(0, whole.size() - 100));
        row("It is cut short, damaged", std::string(whole).replace(whole.find("sheet1.xml") + 200, 4, "oops"));
        row("The workbook is damaged in its part xl/worksheets/1.xml", zipOf(xlsxParts({{"", "<row><c>"}})));
        row("The workbook is damaged in the cell A1",
            zipOf(xlsxParts({{"", "<row><c r='A1' t='s'><v>7</v></c></row>"}})));
        row("The workbook is damaged: it lacks its part", zipOf({{"xl/workbook.xml", "<w/>"}}));
        row("The workbook is damaged in its part content.xml (DOCTYPE)",
            zipOf({{"content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"}}));
        row("The workbook is empty", odsWith("<table-row number-rows-repeated='1000000'><table-cell/></table-row>"));
        row("The workbook unpacks to more than",
            odsWith("<table-row number-rows-repeated='1000000'><table-cell number-columns-repeated='16000'><p>x</p>"
                    "</table-cell></table-row>"));
    }

    void damageIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, bytes);
        const std::string path = m_files.write(std::to_string(bytes.size()) + ".xlsx", bytes.toStdString());
        const std::string message = path + ": " + QTest::currentDataTag();
        QVERIFY(failsWith(readQuoteFile(path), message));
        QVERIFY(failsWith(readSiteFiles(std::vector{path}), message));
    }

private:
    ScratchFolder m_files;
};

COREHOUR_TEST(WorkbookReadingTest)
#include "workbook_reading_test.moc"
