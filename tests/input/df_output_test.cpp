#include "models/core/calendar.h"
#include "models/core/strings.h"
#include "models/formats/df/df_history.h"
#include "tests/input/archives.h"
#include "tests/support/checks.h"
#include "tests/support/test_files.h"

using namespace corehour;
using namespace corehour::test;

namespace {

Result<std::vector<FullnessHistory>> historiesIn(std::string_view text)
{
    const ScratchFolder folder;
    return readDfHistory(folder.write("df.log", text));
}

/// As "/s of 10: 02-01=1 02-15=2", in this unit.
std::string readingsIn(std::string_view text, double unitTb = 1.099511627776)
{
    const auto histories = historiesIn(text);
    if (!histories)
        return histories.error().message();
    std::vector<std::string> parts;
    for (const FullnessHistory &history : *histories) {
        parts.push_back(fmt::format("{} of {:g}:", history.name, history.sizeTb.value_or(0) / unitTb));
        for (const auto &[at, used] : history.samples)
            parts.push_back(fmt::format("{}={:g}", formatInstant(at).substr(5, 5), used / unitTb));
    }
    return joined(parts, " ");
}

} // namespace

/// Logs of df as scripts write them, rows that add up, and readings that failed.
class DfOutputTest : public QObject
{
    Q_OBJECT

private slots:
    void theSamplesGiveTheirTrend()
    {
        for (const std::string name : {"df_cron_log.txt", "df_wrapped.txt", "lfs_df.txt", "df_row_per_user.csv"}) {
            const auto histories = readDfHistory(inputSample(name));
            QVERIFY2(histories, why(histories));
            QCOMPARE(histories->size(), 1);
            QCOMPARE(histories->front().name, "/scratch");
            QVERIFY(isNear(histories->front().samples.back().used, 235.52));
            QVERIFY(isNear(trendOf(histories->front()).value().risePerDay, 0.512));
            QVERIFY(name.ends_with("csv") || isNear(histories->front().sizeTb, 512));
        }
        const FullnessTrend trend = trendOf(readDfHistory(inputSample("df_zero_reading.csv")).value().front()).value();
        QCOMPARE(trend.purges, 0);
        QVERIFY(isNear(trend.risePerDay, 1));
    }

    void logsGiveTheSameReadings_data()
    {
        QTest::addColumn<QString>("reading");
        QTest::addColumn<QStringList>("dates");
        const auto row = [](const char *name, const QString &reading,
                            const QStringList &dates = {"2026-02-01", "2026-02-15"}) {
            QTest::newRow(name) << reading << dates;
        };
        const QString heading = "Filesystem      Size  Used Avail Use% Mounted on\n";
        const QString line = "mds:/s  10T  USEDT  8.0T  20% /s\n";
        row("date", "DATE\n" + heading + line, {"Sun Feb  1 03:00:01 CET 2026", "Sun Feb 15 03:00:01 MSK 2026"});
        row("date in America", "DATE\n" + heading + line,
            {"Sun 01 Feb 2026 03:00:01 AM EST", "Sun 15 Feb 2026 03:00:01 PM EST"});
        row("a zone without a name", "DATE\n" + heading + line,
            {"Sun Feb  1 05:00:01 -03 2026", "Sun Feb 15 05:00:01 +03 2026"});
        row("epoch", "DATE\n" + heading + line, {"1769904000", "1771113600"});
        row("framed", "===== DATE =====\n" + heading + line + '\n');
        row("labelled", "Report of DATE 04:00 on login1\n" + heading + line);
        row("no heading", "DATE\n" + line);
        row("date and row on a line", "DATE " + line, {"Sun Feb  1 03:00:01 UTC 2026", "Sun Feb 15 03:00:01 UTC 2026"});
        row("wrapped", "DATE\n" + heading + "10.0.0.1@o2ib:/s\n      10T  USEDT  8.0T  20% /s\n");
        row("wrapped, with each line stamped",
            "DATE 04:00 " + heading + "DATE 04:00 mds:/s\nDATE 04:00   10T USEDT 8T 20% /s\n");
        row("types, complaints and inodes",
            "DATE\ndf: /old: Stale file handle\nFilesystem Type Size Used Avail Use% Mounted on\nmds:/s lustre 10T "
            "USEDT 8T 20% /s\n"
            "total - 10T USEDT 8T 20% -\nFilesystem Inodes IUsed IFree IUse% Mounted on\nmds:/s 100 50 50 50% /s\n");
        const QString lfs =
            "DATE\nUUID bytes Used Available Use% Mounted on\ns-MDT0000_UUID 1T 0.5T 0.5T 50% /s[MDT:0]\n"
            "s-OST0000_UUID 5T 0 5T 0% /s[OST:0] D\nOST0001 : inactive device\ns-OST0002_UUID 5T USEDT 3T 40% "
            "/s[OST:2]\n";
        row("lfs df -h", lfs + "\nfilesystem summary: 10T USEDT 8T 20% /s\n");
        row("targets alone", lfs);
    }

    void logsGiveTheSameReadings()
    {
        QFETCH(QString, reading);
        QFETCH(QStringList, dates);
        const auto filled = [&](int index) {
            return QString(reading).replace("DATE", dates[index]).replace("USED", QString::number(index + 1));
        };
        QCOMPARE(readingsIn((filled(0) + filled(1)).toStdString()), "/s of 10: 02-01=1 02-15=2");
    }

    void aBrokenLogIsRefusedWithItsLine()
    {
        const std::string heading = "Filesystem 1K-blocks Used Available Use% Mounted on\n";
        const std::string first = "2026-02-01\n" + heading + "s 100 10 90 10% /s\n";
        QVERIFY(failsWith(historiesIn(first + "2026-02-02\n" + heading + "s 100 1"), "line 6: The row is cut short"));
        QVERIFY(failsWith(historiesIn(heading + "s 100 10 90 10% /s\n"), "line 2: No date"));
        QVERIFY(failsWith(historiesIn(first + "2026-13-45\ns 100 10 90 10% /s\n"), "“2026-13-45” is not a date"));
    }

    void rowsOfOneDateAddUpUnlessTheyRepeat_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char *name, const char *text) { QTest::newRow(name) << text; };
        row("a user read twice, and a total",
            "date,user name,used "
            "TB\n2026-02-01,a,1\n2026-02-01,b,1\n2026-02-01,b,2\n2026-02-02,a,5\n2026-02-02,Total,5\n");
        row("seconds apart", "date,team,used TB\n2026-02-01 01:00:00,aa,1\n2026-02-01 01:07:00,bb,2\n2026-02-02 "
                             "01:00:00,aa,2\n2026-02-02 01:09:00,bb,3\n");
        row("by number, with spaces", "date uid used\n2026-02-01 1001 1TB\n2026-02-01 1002 2TB\n2026-02-02 1001 5TB\n");
        row("without names", "date,used TB\n2026-02-01,1\n2026-02-01,2\n2026-02-02,2\n2026-02-02,3\n");
        row("one date read again", "date,used TB\n2026-02-01,2.9\n2026-02-01,3\n2026-02-02,5\n");
        row("every row twice", "date,used TB\n2026-02-01,3\n2026-02-02,5\n2026-02-01,3\n2026-02-02,5\n");
    }

    void rowsOfOneDateAddUpUnlessTheyRepeat()
    {
        QFETCH(QString, text);
        QCOMPARE(readingsIn(text.toStdString(), 1), " of 0: 02-01=3 02-02=5");
    }

    void aSizeThatAllPartsShareCountsOnce()
    {
        QCOMPARE(readingsIn("date,project,size TB,used TB\n2026-02-01,a,10,1\n2026-02-01,b,10,2\n", 1),
                 " of 10: 02-01=3");
        QCOMPARE(readingsIn("date,host,size TB,used TB\n2026-02-01,a,10,1\n2026-02-01,b,10,2\n", 1), " of 10: 02-01=2");
    }

    void aFailedReadingIsNoPurge()
    {
        const auto trendWith = [](const std::map<int, double> &odd) {
            std::string text = "date,used TB\n";
            for (int index = 1; index <= 31; ++index)
                text += fmt::format("2026-01-{:02},{}\n", index, odd.contains(index) ? odd.at(index) : 100 + index);
            return trendOf(historiesIn(text).value().front()).value();
        };
        for (const auto &odd :
             std::vector<std::map<int, double>>{{{1, 0}}, {{31, 0}}, {{9, 0}, {10, 0}}, {{9, 0.02}}}) {
            QCOMPARE(trendWith(odd).purges, 0);
            QVERIFY(isNear(trendWith(odd).risePerDay, 1));
        }
        QCOMPARE(trendWith({{29, 0}, {30, 1}, {31, 2}}).purges, 1);
    }
};

COREHOUR_TEST(DfOutputTest)
#include "df_output_test.moc"
