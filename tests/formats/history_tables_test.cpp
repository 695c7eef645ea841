#include "models/formats/history/table/table_preview.h"
#include "tests/formats/history_text.h"
#include "tests/support/checks.h"

using namespace corehour;
using namespace corehour::test;

namespace {

constexpr std::string_view header = "JobID|JobName|User|Submit|Start|Elapsed|NCPUS|State\n";
constexpr std::string_view firstRow = "361|a|ann|2025-02-03T08:00:00|2025-02-03T08:01:00|1-02:00:00|1200|COMPLETED\n";
constexpr std::string_view secondRow = "362|b|bo|2025-02-13T18:00:00|2025-02-13T18:00:00|00:30:00|2|FAILED\n";

QByteArray cleanTable()
{
    return QByteArray::fromStdString(fmt::format("{}{}{}", header, firstRow, secondRow));
}

QByteArray commaTable()
{
    return cleanTable().replace('|', ',');
}

QByteArray withTimes(const char *submit, const char *start, const char *second)
{
    return commaTable()
        .replace("2025-02-03T08:00:00", submit)
        .replace("2025-02-03T08:01:00", start)
        .replace("2025-02-13T18:00:00", second);
}

QByteArray inHours(const char *first, const char *second)
{
    return cleanTable()
        .replace('|', ';')
        .replace("Elapsed", "Elapsed (h)")
        .replace("1-02:00:00", first)
        .replace("00:30:00", second);
}

ColumnMapping mappingOf(std::initializer_list<std::string_view> choices)
{
    ColumnMapping mapping;
    for (const std::string_view choice : choices) {
        if (!addColumnChoice(mapping, choice))
            qFatal("A column choice was refused");
    }
    return mapping;
}

} // namespace

/// The ways in which a table of jobs is laid out, saved and mapped.
class HistoryTablesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyFormGivesTheSameJobs_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("commas") << commaTable();
        QTest::newRow("semicolons and spaces") << cleanTable().replace("|", "; ");
        QTest::newRow("tabs") << cleanTable().replace('|', '\t');
        QTest::newRow("long delimiter") << cleanTable().replace("|", "|;|");
        QTest::newRow("trailing delimiter") << cleanTable().replace("\n", "|\n");
        QTest::newRow("empty last cell dropped") << commaTable().replace("State", "State,Reservation");
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + commaTable().replace("\n", "\r\n");
        QTest::newRow("Mac") << commaTable().replace('\n', '\r');
        QTest::newRow("all quoted") << ('"' + cleanTable().replace("|", "\",\"").replace("\n", "\"\n\"")).chopped(1);
        QTest::newRow("quoted line break") << commaTable().replace(",a,", ",\"a, \"\"b\"\"\nc\",");
        QTest::newRow("unquoted line break") << cleanTable().replace("|a|", "|a\nb|");
        QTest::newRow("open quote") << cleanTable().replace('|', ';').replace(";a;", ";\"a;");
        QTest::newRow("title, gaps and total")
            << "Jobs, February\n\n" + commaTable() + ",,,,,,,\nTotal,,,3478039200,,,1202,\n";
        QTest::newRow("warning") << cleanTable().replace("\n362", "\nsacct: warning: slow\n362");
        QTest::newRow("lower case") << cleanTable().toLower().replace("3t", "3 ");
        QTest::newRow("headings in words")
            << commaTable().replace("JobID", "Job ID").replace("Submit", "Submit Time").replace("NCPUS", "cores");
        QTest::newRow("hours past a day")
            << commaTable().replace("1-02:00:00", "26:00:00").replace("00:30:00", "0:30:00");
        QTest::newRow("unit in heading")
            << commaTable().replace("Elapsed", "Elapsed (h)").replace("1-02:00:00", "26").replace("00:30:00", "0.5");
        QTest::newRow("grouped thousands") << commaTable().replace("1200", "\"1,200\"");
        QTest::newRow("decimal comma") << inHours("26", "0,5").replace("1200", "1.200");
        QTest::newRow("three decimals, shown by a later row") << inHours("26,000", "0,500");
        QTest::newRow("inch mark beside a quoted cell")
            << commaTable().replace(",a,", ",19\",").replace("1200", "\"1,200\"");
        QTest::newRow("Markdown fence") << "```\n" + commaTable() + "```\n";
        QTest::newRow("ids as reals") << commaTable().replace("361", "361.0").replace("362", "362.0");
        QTest::newRow("step 361.0 saved as 361") << commaTable().replace(
            "\n362", "\n361,step,,2025-02-03T08:01:00,2025-02-03T08:01:00,00:10:00,4,COMPLETED\n362");
        QTest::newRow("month first") << withTimes("2/3/2025 8:00", "2/3/2025 8:01", "2/13/2025 18:00");
        QTest::newRow("day first") << withTimes("03/02/2025 08:00", "03/02/2025 08:01", "13/02/2025 18:00");
        QTest::newRow("spreadsheet days") << withTimes("45691.3333333", "45691.3340278", "45701.75");
        QTest::newRow("milliseconds") << withTimes("1738569600000", "1738569660000", "1739469600000");
        QTest::newRow("joined exports with other columns") << cleanTable().replace(
            secondRow.data(),
            "State|NCPUS|ElapsedRaw|Start|Submit|User|JobID\nFAILED|2|1800|1739469600|1739469600|bo|362\n");
        QTest::newRow("fixed width, joined") << QByteArray("JobID   User     Submit      Start    Elapsed NCPUS Stat\n"
                                                           "----- ------ ---------- ---------- ---------- ----- ----\n"
                                                           "361      ann 1738569600 1738569660 1-02:00:00  1200 COM+\n"
                                                           "JobID User     Submit      Start  Elapsed NCPUS  State\n"
                                                           "----- ---- ---------- ---------- -------- ----- ------\n"
                                                           "362     bo 1739469600 1739469600 00:30:00     2 FAILED\n");
    }

    void everyFormGivesTheSameJobs()
    {
        QFETCH(QByteArray, table);
        const auto history = historyOf(table.toStdString());
        QVERIFY2(history, why(history));
        QCOMPARE(history->reconciliation.usage.coreHours, 26.0 * 1200 + 1);
        QCOMPARE(history->workload.job(0).submit, 1'738'569'600);
        QCOMPARE(contentHash(history->workload), contentHash(historyOf(cleanTable().toStdString())->workload));
    }

    void separatorsInSeveralTextsGoBackToTheirOwn()
    {
        const History history =
            historyOf("JobID|JobName|User|Submit|Elapsed|NCPUS|Constraints|State|SubmitLine\n"
                      "1|a|b|ann|1738569600|01:00|2|amd|himem|COMPLETED|sbatch -p x,y --wrap a | b\n"
                      "more of the command\n")
                .value();
        const Workload &workload = history.workload;
        QCOMPARE(workload.strings[workload.job(0).user], "ann");
        QCOMPARE(workload.strings[workload.requestOf(0).features], "amd|himem");
        QCOMPARE(workload.strings[workload.job(0).partitions], "x,y");
        QVERIFY(contains(notesOf(history), "not rows: 1 (jobs.txt, line 3)"));
    }

    void listsSurviveACommaAsDelimiter()
    {
        const History history = historyOf("JobID,ReqTRES,AllocTRES,NodeList,Submit,Elapsed\n"
                                          "1,cpu=2,node=2,cpu=8,gres/gpu=4,node=2,a[1,3],1738569600,01:00:00\n")
                                    .value();
        QCOMPARE(history.workload.requestOf(0).cores, 2);
        QCOMPARE(history.reconciliation.usage.coreHours, 8.0);
        QCOMPARE(history.reconciliation.usage.gpuHours, 4.0);
    }

    void badRowsAreNamedWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("line 2: “03/02/2025 08:00” in the column Submit may have the day or the month first")
            << withTimes("03/02/2025 08:00", "03/02/2025 08:01", "04/02/2025 18:00");
        QTest::newRow("line 2: “1.74E+09” in the column Submit has lost digits")
            << withTimes("1.74E+09", "1.74E+09", "1.74E+09");
        QTest::newRow("line 3: “0.0208” in the column Elapsed has a fraction but no unit")
            << cleanTable().replace("00:30:00", "0.0208");
        QTest::newRow("line 2: “1.000” in the column NCPUS is not a whole number")
            << cleanTable().replace("1200", "1.000");
        QTest::newRow("line 2: Elapsed (h): “1,250” may have three decimals or be in thousands")
            << inHours("1,250", "2");
        QTest::newRow("line 3: The job id is #DIV/0!") << cleanTable().replace("362", "#DIV/0!");
        QTest::newRow("in the column NCPUS is above the limit") << cleanTable().replace("1200", "99999999999");
        QTest::newRow("in the column Elapsed is above the limit") << cleanTable().replace("1-02", "99999-02");
        QTest::newRow("in the column Start is cut short") << cleanTable().replace("T08:01:00", "+");
        QTest::newRow("line 3: “BROKEN” in the column State is not a job state")
            << cleanTable().replace("FAILED", "BROKEN");
        QTest::newRow("line 2: The row does not say how many CPUs") << cleanTable().replace("1200", "");
        QTest::newRow("line 3: The table has 8 columns, but this row has 5") << cleanTable().chopped(25);
        QTest::newRow("line 2: The table has 8 columns, but this row has 2")
            << cleanTable().replace(firstRow.data(), "361|a\n");
        QTest::newRow("line 2: An array index is above the limit") << cleanTable().replace("361", "1_[0-999999999]");
    }

    void badRowsAreNamedWithTheCause()
    {
        QFETCH(QByteArray, table);
        QVERIFY(failsWith(historyOf(table.toStdString()), QTest::currentDataTag()));
    }

    void badRowsCanBeLeftOutAndOnlyTheFirstAreListed()
    {
        const QByteArray table = cleanTable() + QByteArray("9|x\xff|y|?|?|?|?|?\n").repeated(25);
        const History history = historyOf(table.toStdString(), {.skipUnreadableRows = true}).value();
        QCOMPARE(history.reconciliation.jobs, 2);
        QVERIFY(contains(notesOf(history),
                         "cannot be read: 25 (jobs.txt, lines 4, 5, 6, 7, 8, 9, 10, 11, 12, 13 and 15 more)"));
    }

    void theChosenDateOrderSettlesIt()
    {
        const std::string table = withTimes("03/02/2025 08:00", "03/02/2025 08:01", "04/02/2025 18:00").toStdString();
        QCOMPARE(formatInstant(historyOf(table, {.dateOrder = DateOrder::MonthFirst})->workload.job(0).submit),
                 "2025-03-02 08:00:00");
    }

    void anyTableCanBeMapped()
    {
        const std::string rows = "a7,1738569600,1.5,4,2\nb9,1738569700,0.5,2,1\n";
        const std::string table = "Auftrag,Eingang,Dauer,Kerne,Speicher\n" + rows;
        QVERIFY(failsWith(historyOf(table), "No column was found for: submit, elapsed, cpus"));
        const auto byName = historyOf(table, {.columns = mappingOf({"submit=eingang", "elapsed=Dauer:hours",
                                                                    "cpus=Kerne", "memory=Speicher:GiB"})});
        QVERIFY2(byName, why(byName));
        QCOMPARE(byName->reconciliation.usage.coreHours, 7.0);
        QCOMPARE(*byName->reconciliation.maxMemoryMib, 2048);
        const auto byPosition = historyOf(rows, {.columns = mappingOf({"id=1", "submit=2", "elapsed=3:h", "cpus=4"})});
        QVERIFY2(byPosition, why(byPosition));
        QCOMPARE(byPosition->reconciliation.usage.coreHours, 7.0);
        QVERIFY(failsWith(historyOf(table, {.columns = mappingOf({"cpus=Kern"})}), "no column “Kern” to read as cpus"));
        ColumnMapping mapping;
        QVERIFY(failsWith(addColumnChoice(mapping, "core=Kerne"), "one of these fields: id, "));
    }

    void previewShowsTheGuessAndItsJobs()
    {
        const ScratchFolder folder;
        const std::string path = folder.write(
            "own.csv", "job,submit_time,run_time_min,width\n1,1738569600,90,4\n2,1738569700,5,2\n3,x,x,x\n");
        const TablePreview guessed = previewTable(path, {}, 2).value();
        QCOMPARE(guessed.headings.at(3), "width");
        QCOMPARE(guessed.rows.size(), 2U);
        QVERIFY(guessed.mapping.at(Column::Elapsed) == (ColumnChoice{"run_time_min", "minutes"}));
        QVERIFY(failsWith(guessed.jobs, "No column was found for: cpus"));

        HistoryOptions options{.columns = guessed.mapping};
        options.columns[Column::Cpus].heading = "width";
        const Workload jobs = previewTable(path, options, 2)->jobs.value();
        QCOMPARE(jobs.size(), 2U);
        QCOMPARE(jobs.job(0).runTime, 90 * minute);
        QCOMPARE(jobs.requestOf(0).cores, 4);
    }

    void everyColumnIsDescribedInOrder()
    {
        QCOMPARE(mappableColumns().size(), columnCount);
        for (const ColumnInfo &info : mappableColumns())
            QCOMPARE(&infoOf(info.column), &info);
    }
};

COREHOUR_TEST(HistoryTablesTest)
#include "history_tables_test.moc"
