#include "models/formats/tables/csv_tables.h"
#include "models/formats/xlsx/workbook.h"

#include "models/core/cells.h"
#include "models/sections/export/cost_sheet.h"
#include "tests/money/worked_example.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

using namespace corehour;
using namespace corehour::test;

namespace {

using Parts = QMap<QByteArray, QString>;

const QByteArray costSheetPart = "xl/worksheets/sheet2.xml";

Parts unzipped(const std::string &path)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(zip.get());
    Parts parts;
    archive_entry *entry = nullptr;
    archive_read_open_filename(zip.get(), path.c_str(), 4096);
    while (archive_read_next_header(zip.get(), &entry) == ARCHIVE_OK) {
        QByteArray data(archive_entry_size(entry), '\0');
        archive_read_data(zip.get(), data.data(), data.size());
        parts[archive_entry_pathname(entry)] = QString::fromUtf8(data);
    }
    return parts;
}

void writeZip(const std::string &path, const Parts &parts)
{
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(zip.get());
    archive_write_open_filename(zip.get(), path.c_str());
    for (const auto &[name, text] : parts.asKeyValueRange()) {
        const QByteArray data = text.toUtf8();
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name);
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), data.size());
        archive_write_header(zip.get(), entry.get());
        archive_write_data(zip.get(), data.data(), data.size());
    }
}

/// So that only a program that calculates can show the right figures.
Parts withWrongResults(Parts parts)
{
    parts[costSheetPart].replace(QRegularExpression("</f><v>[^<]*</v>"), "</f><v>-1</v>");
    return parts;
}

Status writeCostOf(const Scenario &scenario, const std::string &path)
{
    const Outcome outcome{.design = {.name = "Plan", .scenario = scenario}, .cost = costOf(scenario, scenario)};
    return writeWorkbook(path, {}, "$", {costSheet(outcome)});
}

/// Odd dates and rates, replacements, owners, a long horizon, and names that look like patterns.
Scenario awkwardExample()
{
    Scenario scenario = workedExample();
    scenario.study.years = 30;
    scenario.fundingSources[0].name = "*";
    scenario.fundingSources[1].name = "=1+1";
    scenario.nodeTypes[1].packSize = 5;
    scenario.groups[0].isRefreshed = true;
    scenario.groups[0].owner = "lab";
    scenario.groups[0].inServiceFrom = Date{2024, 2, 29};
    scenario.groups[1].retiresOn = Date{2030, 11, 5};
    scenario.finance.inflationPercent = 2.35;
    scenario.finance.storageStaffPercent = 15;
    return scenario;
}

std::vector<TitledTable> awkwardTables()
{
    Table table{.headings = {"Account", "=2+2", "Share", "Wait"}};
    table.addSection("12");
    table.add({"=1+1", asMoney(Money::fromAmount(-1234.5), "CHF"), asShare(0.85), asRoughDuration(3.4 * hour)});
    table.add({"007", asCount(22'472), asNumber(0.0123), "unknown"});
    table.add({"Zoë \"Z\", _x0041_ <r>&", asCount(-5), "007", ""});
    return {{"Jobs: [by] account/../and so much more", table, "../../up"},
            {"JOBS: [by] account/../and so much more", table, "../../up"},
            {"History", table}};
}

/// What the pattern captures, in order, to a hundredth of a cent.
QStringList numbersIn(const QString &text, const QString &pattern)
{
    QStringList numbers;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        numbers.append(QString::number(match.captured(1).toDouble() + 0.0, 'f', 4));
    return numbers;
}

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

private slots:
    /// LibreOffice is slow to start, so it reads all workbooks at once, and saves each sheet as CSV with text in
    /// quotes.
    void initTestCase()
    {
        QVERIFY(writeCostOf(workedExample(), m_folder.path("fresh.xlsx")));
        const Parts example = withWrongResults(unzipped(m_folder.path("fresh.xlsx")));
        writeZip(m_folder.path("example.xlsx"), example);
        writeZip(m_folder.path("price.xlsx"), withInput(example, "18450.75", "21000.1"));
        writeZip(m_folder.path("count.xlsx"), withInput(example, "16", "20"));

        QVERIFY(writeCostOf(awkwardExample(), m_folder.path("cached.xlsx")));
        writeZip(m_folder.path("awkward.xlsx"), withWrongResults(unzipped(m_folder.path("cached.xlsx"))));

        Scenario unpriced = workedExample();
        unpriced.nodeTypes[2].price.reset();
        QVERIFY(writeCostOf(unpriced, m_folder.path("unpriced.xlsx")));
        QVERIFY(writeWorkbook(m_folder.path("names.xlsx"), awkwardTables(), "CHF"));
        convert({"example", "price", "count", "awkward", "unpriced", "names"});
    }

    void libreOfficeReproducesTheWorkedExample()
    {
        const QString sheet = converted("example-Cost of Plan");
        QCOMPARE(figuresOf(sheet, "Support"), "12000,12360,0,32258.61,33226.37,89844.98");
        QCOMPARE(figuresOf(sheet, "Total"), "475508.06,357372.69,95735.02,130865.65,134791.63,1194273.05");
        QCOMPARE(figuresOf(sheet, "Present value"), "475508.06,340354.94,86834.49,113046.67,110893.41,1126637.57");
        QCOMPARE(figuresOf(sheet, "Research grant"), "2,0,238700.8,0,0,0,238700.8");
        QVERIFY(sheet.contains("72895.3,96785.13,120674.98,120674.97,120674.98,531705.36"));
    }

    void aChangedPriceReachesInstallationSupportAndDepreciation()
    {
        const QString sheet = converted("price-Cost of Plan");
        QCOMPARE(figuresOf(sheet, "Total"), "517929.24,357372.69,95735.02,135322.84,139382.54,1245742.33");
        QCOMPARE(figuresOf(sheet, "Present value"), "517929.24,340354.94,86834.49,116896.96,114670.36,1176685.99");
        QVERIFY(sheet.contains("81379.53,105269.37,129159.22,129159.21,129159.21,574126.54"));
    }

    void aChangedCountReachesFeesInstallationAndSupport()
    {
        // Four more nodes at $18,450.75, with 4% and $250 each; support in 2030 is 20 x 1,845.075 x 1.03^3.
        const QString sheet = converted("count-Cost of Plan");
        QCOMPARE(figuresOf(sheet, "Nodes").section(',', 0, 0), "369015");
        QCOMPARE(figuresOf(sheet, "Installation and fees").section(',', 0, 0), "21816.6");
        QCOMPARE(figuresOf(sheet, "Support").section(',', 3, 3), "40323.27");
    }

    void everyFormulaGivesWhatTheProgramWorkedOut()
    {
        const QStringList stored = numbersIn(unzipped(m_folder.path("cached.xlsx"))[costSheetPart],
                                             "<c r=\"\\w+\"(?: s=\"\\d+\")?>(?:<f>[^<]*</f>)?<v>([^<]*)</v>");
        QString sheet = converted("awkward-Cost of Plan");
        QVERIFY(stored.size() > 3000);
        QCOMPARE(numbersIn(sheet.remove(QRegularExpression("\"[^\"]*\"")), "([^,\\n]+)"), stored);
    }

    void anUnknownPriceIsNotZeroInTheSheet()
    {
        QCOMPARE(figuresOf(converted("unpriced-Cost of Plan"), "Total").remove('"'),
                 "475508.06,#N/A,95735.02,130865.65,134791.63,#N/A");
    }

    void namesStayTextAndFiguresAreNumbersInTheWorkbook()
    {
        const QStringList lines = converted("names-Jobs by account .. and so much ").split('\n');
        QCOMPARE(lines.mid(3, 5),
                 (QStringList{"\"Account\",\"=2+2\",\"Share\",\"Wait (h)\"", "\"12\",,,", "\"=1+1\",-1234.5,85%,3.4",
                              "\"007\",22472,0.0123,\"unknown\"", "\"Zoë \"\"Z\"\", _x0041_ <r>&\",-5,\"007\","}));
        QVERIFY(converted("names-JOBS by account .. and so muc 2").contains("=1+1"));
        QVERIFY(converted("names-History 2").contains("=1+1"));
    }

    void namesStayTextAndFiguresAreNumbersInCsv()
    {
        const std::string folder = m_folder.path("csv/tables");
        QVERIFY(writeCsvTables(folder, awkwardTables()));
        QCOMPARE(QDir(QString::fromStdString(folder)).entryList(QDir::Files),
                 (QStringList{"history.csv", "jobs-by-account-and-so-much-more-up-2.csv",
                              "jobs-by-account-and-so-much-more-up.csv"}));
        QCOMPARE(readFile(folder + "/history.csv"), "\xEF\xBB\xBF"
                                                    "\"Account\",\"'=2+2\",\"Share\",\"Wait (h)\"\r\n"
                                                    "\"12\",,,\r\n"
                                                    "\"'=1+1\",-1234.50,85%,3.4\r\n"
                                                    "\"'007\",22472,0.0123,\"unknown\"\r\n"
                                                    "\"Zoë \"\"Z\"\", _x0041_ <r>&\",-5,\"'007\",\r\n");
    }

    void csvMarksOnlyTextThatWouldChange()
    {
        for (const char *text :
             {"+1", "-x", "@SUM(A1)", " =1", "\tx", "1e5", "1-2", "3.10", "TRUE", "sept2", "$5", "'a"})
            QVERIFY2(csvTextCell(text).starts_with("\"'"), text);
        for (const char *text : {"2027", "2027-01-01", "physics", "3.4 h", "2x EPYC", "a=b", "may", "–"})
            QCOMPARE(csvTextCell(text), '"' + std::string(text) + '"');
    }

    void aDecimalCommaInTheLocaleChangesNothing()
    {
        runProgram("localedef", {"-i", "de_DE", "-f", "ISO-8859-1", QString::fromStdString(m_folder.path("de_DE"))});
        qputenv("LOCPATH", QByteArray::fromStdString(m_folder.path("")));
        QVERIFY(std::setlocale(LC_NUMERIC, "de_DE"));
        QCOMPARE(std::localeconv()->decimal_point, ",");
        const Status written = writeCostOf(workedExample(), m_folder.path("german.xlsx"));
        std::setlocale(LC_NUMERIC, "C");
        QVERIFY(written);
        QCOMPARE(unzipped(m_folder.path("german.xlsx"))[costSheetPart],
                 unzipped(m_folder.path("fresh.xlsx"))[costSheetPart]);
    }

    void aFailureIsReportedAndLeavesTheOldFile()
    {
        const std::string old = m_folder.write("old.xlsx", "old");
        QVERIFY(failsWith(writeWorkbook(old + "/x.xlsx", awkwardTables(), "$"), "cannot be written"));
        QVERIFY(failsWith(writeCsvTables(old, awkwardTables()), "folder cannot be made"));
        const TitledTable tooWide{"Wide", {.headings = Names(20'000, "x")}};
        QVERIFY(failsWith(writeWorkbook(old, {&tooWide, 1}, "$"), "cannot be put together"));
        QCOMPARE(readFile(old), "old");
    }

private:
    /// Changes the first cell that holds this number and no formula, as a user would by typing.
    static Parts withInput(Parts parts, const QString &from, const QString &to)
    {
        const QString cell = QStringLiteral("\"><v>%1</v>");
        QString &sheet = parts[costSheetPart];
        const QRegularExpressionMatch match =
            QRegularExpression("s=\"\\d+" + QRegularExpression::escape(cell.arg(from))).match(sheet);
        sheet.replace(match.capturedEnd() - cell.arg(from).size(), cell.arg(from).size(), cell.arg(to));
        return parts;
    }

    void convert(const QStringList &workbooks) const
    {
        const QString folder = QString::fromStdString(m_folder.path(""));
        QVERIFY(QDir(folder).mkpath("profile/user"));
        m_folder.write("profile/user/registrymodifications.xcu",
                       "<oor:items xmlns:oor=\"http://openoffice.org/2001/registry\">"
                       "<item oor:path=\"/org.openoffice.Office.Calc/Formula/Load\">"
                       "<prop oor:name=\"OOXMLRecalcMode\" oor:op=\"fuse\"><value>0</value></prop></item></oor:items>");
        QStringList arguments{"-env:UserInstallation="
                                  + QUrl::fromLocalFile(QDir(folder).filePath("profile")).toString(),
                              "--headless",
                              "--convert-to",
                              "csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,true,true,false,false,false,-1",
                              "--outdir",
                              folder};
        for (const QString &name : workbooks)
            arguments.append(QDir(folder).filePath(name + ".xlsx"));
        QCOMPARE(runProgram("soffice", arguments, {"LC_ALL=C.UTF-8"}).exitCode, 0);
    }

    QString converted(const std::string &sheet) const
    {
        return QString::fromStdString(readFile(m_folder.path(sheet + ".csv")));
    }

    /// Of the first row with this label.
    static QString figuresOf(const QString &sheet, const QString &label)
    {
        return QRegularExpression("^\"" + label + "\",+(.*)$", QRegularExpression::MultilineOption)
            .match(sheet)
            .captured(1);
    }

    ScratchFolder m_folder;
};

COREHOUR_TEST(ExportTest)
#include "export_test.moc"
