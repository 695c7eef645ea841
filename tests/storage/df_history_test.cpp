#include "models/formats/df/df_history.h"
#include "models/scenario/plan/provenance.h"
#include "models/scenario/storage/storage_calibration.h"
#include "tests/storage/storage_samples.h"
#include "tests/support/checks.h"
#include "tests/support/test_files.h"

using namespace corehour;
using namespace corehour::test;

namespace {

constexpr double tib = 1.099511627776;

Result<std::vector<FullnessHistory>> readText(std::string_view text, const DfOptions &options = {})
{
    const ScratchFolder folder;
    return readDfHistory(folder.write("df.csv", text), options);
}

/// A reading a day from 1 January 2026.
FullnessHistory historyFrom(int days, const std::function<double(int)> &usedOn)
{
    FullnessHistory history;
    for (int index = 0; index < days; ++index)
        history.samples.push_back({startOf({2026, 1, 1}) + index * day, usedOn(index)});
    return history;
}

} // namespace

class DfHistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void spellingsGiveTheSameReadings_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("unitTb");
        const auto row = [](const char *name, const char *text, double unitTb = 1) {
            QTest::newRow(name) << text << unitTb;
        };
        row("plain", "date,used_tb\n2026-02-01,1.5\n2026-02-15,2\n");
        row("title, gaps and a total",
            "Scratch use by date\n\nDate,Used (TB)\n,\n2026-02-01,1.5\n2026-02-08,\nDate,Used "
            "(TB)\n2026-02-15,2\nTotal,3.5\n");
        row("German", "DATE;USED TB\r\n01.02.2026;1,5\r\n15.02.2026;2\r\n");
        row("American, newest first", "Used,Date\n\"2,000 GB\",2/15/2026\n\"1,500 GB\",2/1/2026\n");
        row("British", "date\tusedTB\n01/02/2026\t1.5\n15/02/2026\t2\n");
        row("named months", "date|used\n1-Feb-26|1.5TB\n15 Feb 2026|2 TB\n");
        row("date(1)",
            "timestamp,used bytes\nSun Feb  1 00:00:00 EST 2026,1500000000000\nSun Feb 15 00:00:00 EST 2026,2E+12\n");
        row("epoch", "time,used_gb\n1769904000,1500\n1771113600000,2000\n");
        row("packed and spreadsheet days", "day,usage TB\n20260201,1.5\n46068,2\n");
        row("free space", "date,size TB,free TB\n2026-02-01,10,8.5\n2026-02-15,10,8\n");
        row("df -k",
            "Date Filesystem 1K-blocks Used Available Use% Mounted on\n"
            "2026-02-01 mds:/s 10737418240 1610612736 9126805504 15% /scratch\n"
            "2026-02-15 mds:/s 10737418240 2147483648 8589934592 20% /scratch\n",
            tib);
        row("df -P, grouped",
            "Date;Time;Filesystem;1024-blocks;Used;Available;Capacity;Mounted on\n"
            "2026-02-01;00:00;s;10.737.418.240;1.610.612.736;1;15%;/scratch\n"
            "2026-02-15;00:00;s;10.737.418.240;2.147.483.648;1;20%;/scratch\n",
            tib);
        row("df -h with no heading",
            "2026-02-01 s 10T 1.5T 8.5T 15% /scratch\n2026-02-15 s 10T 2048G 8.0T 20% /scratch\n", tib);
        row("a title that could be headings", "Date, scratch\nDate;Used TB\n2026-02-01;1,5\n2026-02-15;2\n");
        row("notes with quotes", "date,used TB,note\n2026-02-01,1.5,3.5\" disks\n2026-02-15,2,\"two,\nlines\"\n");
        row("per cent", "date,Use%\n2026-02-01,15\n2026-02-15,20%\n", 0.1);
    }

    void spellingsGiveTheSameReadings()
    {
        QFETCH(QString, text);
        QFETCH(double, unitTb);
        const auto histories = readText(text.toStdString());
        QVERIFY2(histories, why(histories));
        QCOMPARE(histories->size(), 1);
        const auto &samples = histories->front().samples;
        QCOMPARE(samples.size(), 2);
        QCOMPARE(formatInstant(samples[0].at), "2026-02-01 00:00:00");
        QCOMPARE(formatInstant(samples[1].at), "2026-02-15 00:00:00");
        QVERIFY(isRelativelyNear(samples[0].used, 1.5 * unitTb));
        QVERIFY(isRelativelyNear(samples[1].used, 2 * unitTb));
    }

    void fileSystemsComeInRowsOrInColumns()
    {
        for (const char *text :
             {"date,mount,used\n2026-01,/home,1TB\n2026-01,/gpfs/Scratch,5TB\n2026-02,/gpfs/Scratch,7TB\n",
              "Month,home (TB),scratch (TB)\nJan 2026,1,5\nFeb 2026,,7\n"}) {
            const auto histories = readText(text);
            QVERIFY2(histories, why(histories));
            QCOMPARE(histories->size(), 2);
            const FullnessHistory *scratch = historyOf({.id = "scratch"}, *histories);
            QVERIFY(scratch);
            QVERIFY(isRelativelyNear(trendOf(*scratch).value().risePerDay, 2.0 / 31));
            QVERIFY(failsWith(trendOf(histories->front()), "a day apart"));
        }
    }

    void whatIsAmbiguousOrBrokenIsRefusedWithItsLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *text, const char *message) { QTest::newRow(message) << text << message; };
        row("date,used\n2026-01-01,1500\n", "line 2: “1500” has no unit");
        row("date,used TB\n01/02/2026,1\n01/03/2026,2\n", "line 2: In “01/02/2026” the day or the month");
        row("date;used TB\n2026-01-01;1.500\n", "line 2: “1.500” may have three decimals");
        row("date;used TB\n2026-01-01;0.5\n2026-01-02;0,7\n2026-01-03;1.500\n", "line 4: “1.500” may have three");
        row("date,used TB\n2026-01-01,1\n2026-13-45,2\n", "line 3: “2026-13-45” is not a date");
        row("date,used TB\n2026-01-01,-4\n", "line 2: “-4” is not an amount");
        row("date,used TB\n2026-01-01,1,5\n", "line 2: The row has 3 cells");
        row("date,used TB\n2026-01-01,1e300\n", "more than a file system holds");
        row("date,used\n2026-01-01,5T\n2026-01-02,7%\n", "line 3: Some readings are per cent");
        row("date,used TB\n2026-01-01,1\ndate,used GB\n", "line 3: The headings change");
        row("date,used TB\n", "no readings");
        row("user,jobs\nann,4\n", "No line has headings");
    }

    void whatIsAmbiguousOrBrokenIsRefusedWithItsLine()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QVERIFY(failsWith(readText(text.toStdString()), message.toStdString()));
    }

    void optionsSettleWhatTheFileLeavesOpen()
    {
        const auto histories = readText("date,used\n01/02/2026,1024\n01/03/2026,2048\n", {"G", DateOrder::DayFirst});
        QVERIFY2(histories, why(histories));
        QVERIFY(isRelativelyNear(trendOf(histories->front()).value().risePerDay, tib / 28));
    }

    void purgesAreNotNegativeGrowth()
    {
        const FullnessHistory weekly =
            historyFrom(64, [](int index) { return 300 + 10 * (index % 7) - std::floor(index / 7.0); });
        QCOMPARE(trendOf(weekly).value().purges, 9);
        QVERIFY(isRelativelyNear(trendOf(weekly).value().risePerDay, 10));
        QCOMPARE(measurementOf(weekly, {.purge = {{.ageDays = 30}}}, "df").value().keptPerDayTb, 10);

        // At 10 TB a day, a purge of 3 days could not leave 300 TB: the level rises by only 1 TB a week.
        const FullnessHistory rising =
            historyFrom(64, [](int index) { return 300 + 10 * (index % 7) + std::floor(index / 7.0); });
        const TierMeasurement underShortPurge = measurementOf(rising, {.purge = {{.ageDays = 3}}}, "df").value();
        QVERIFY(!underShortPurge.keptPerDayTb);
        QVERIFY(isRelativelyNear(underShortPurge.growthTbPerMonth, 365.25 / 12 / 7, 1e-4));

        const FullnessHistory cleared =
            historyFrom(100, [](int index) { return 500 + index - (index > 60 ? 200 : 0); });
        const TierMeasurement measurement = measurementOf(cleared, {}, "df").value();
        QVERIFY(isRelativelyNear(measurement.growthTbPerMonth, 365.25 / 12, 1e-4));
        QVERIFY(!measurement.keptPerDayTb);
    }

    void scatterIsNotAPurge()
    {
        const auto trend =
            trendOf(historyFrom(200, [](int index) { return 100 + 0.1 * index + 2 * std::sin(index * index); }));
        QCOMPARE(trend.value().purges, 0);
        QVERIFY(isRelativelyNear(trend.value().risePerDay, 0.1, 0.05));
        const auto shrinking = measurementOf(historyFrom(20, [](int index) { return 100 - 3 * index; }), {}, "df");
        QCOMPARE(shrinking.value().growthTbPerMonth, 0);
        QVERIFY(contains(shrinking->note, "shrinking"));
    }

    void calibrationReplacesAssumptionsWithMeasurements()
    {
        Plan plan{.baseline = {.storage = {{.id = "scratch", .usedTb = 1, .keptPerDayTb = 9}}},
                  .sources = {{Basis::Assumed, "A guess", {"storage.scratch.usedTb"}}}};
        const auto histories =
            readText("date,size TB,use%,iused\n2026-01-01,500,20,1\n2026-01-11,500,22,\"2,200,000\"\n");
        QVERIFY2(histories, why(histories));
        QVERIFY(calibrateTier(plan, "scratch",
                              measurementOf(histories->front(), plan.baseline.storage[0], "df.csv").value()));
        const StorageTier expected{.id = "scratch",
                                   .capacityTb = 500,
                                   .usedTb = 110,
                                   .usedOn = Date{2026, 1, 11},
                                   .growthTbPerMonth = plan.baseline.storage[0].growthTbPerMonth,
                                   .life = {.meanFileMb = 50}};
        QCOMPARE(plan.baseline.storage[0], expected);
        QVERIFY(isRelativelyNear(expected.growthTbPerMonth.value(), 365.25 / 12, 1e-4));
        QCOMPARE(plan.sources.size(), 1);
        QCOMPARE(sourceOf(plan, baselineId, "storage.scratch.growth")->basis, Basis::Measured);

        const Plan before = plan;
        QVERIFY(failsWith(calibrateTier(plan, "scratch", typedMeasurement(5, -1)), "growth"));
        QCOMPARE(plan, before);
    }
};

COREHOUR_TEST(DfHistoryTest)
#include "df_history_test.moc"
