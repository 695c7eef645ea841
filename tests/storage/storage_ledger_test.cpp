#include "models/scenario/storage/storage_checks.h"
#include "models/storage/storage_ledger.h"
#include "tests/storage/reference_ledger.h"
#include "tests/storage/storage_samples.h"
#include "tests/support/checks.h"

#include <random>

using namespace corehour;
using namespace corehour::ledger;
using namespace corehour::test;

namespace {

using Rules = std::vector<PurgeRule>;
using enum PurgeClock;

constexpr DataLife wantedForADay{.fileSpread = 1, .wantedDays = 1, .rereadDays = {}};
constexpr DataLife readDaily{.fileSpread = 1, .wantedDays = 36500, .rereadDays = 1, .changedPercent = 0};
constexpr DataLife changedDaily{.fileSpread = 1, .wantedDays = 36500, .rereadDays = 1, .changedPercent = 100};
constexpr int neverPurged = 2000;

StorageLedger ledgerOf(const std::vector<StorageTier> &tiers, const DataLife &life, std::string_view account = {})
{
    return {tiers, {{.life = life, .rules = PurgeRules(tiers).rulesFor(account)}}};
}

void run(StorageLedger &ledger, int days, double tbPerDay)
{
    for (int passed = 0; passed < days; ++passed)
        ledger.passDay(std::array{tbPerDay});
}

/// One lot of data on a tier of 100 TB.
struct Lot {
    DataLife life;
    double tb = 1;
    std::string account;
};

/// The midnight, counted from the start of the day on which the lot is written, by which most of it has been purged.
int purgeDayOf(const Rules &rules, const Lot &lot)
{
    StorageLedger ledger = ledgerOf({{.purge = rules}}, lot.life, lot.account);
    run(ledger, 1, lot.tb);
    while (ledger.flowsOf(0).purgedTb < lot.tb / 2 && ledger.today() < neverPurged)
        run(ledger, 1, 0);
    return ledger.today();
}

class Dice
{
public:
    explicit Dice(unsigned seed)
        : m_engine(seed)
    {
    }

    int from(int least, int most) { return least + static_cast<int>(m_engine() % (most - least + 1)); }
    std::optional<double> maybe(int least, int most)
    {
        return from(0, 2) == 0 ? std::optional<double>(from(least, most)) : std::nullopt;
    }

    DataLife life()
    {
        return {.meanFileMb = 1.0 * from(1, 5000),
                .wantedDays = from(1, 60),
                .rereadDays = from(0, 4) > 0 ? std::optional(from(1, 20)) : std::nullopt,
                .changedPercent = 25.0 * from(0, 4),
                .tidiedPercent = 25.0 * from(0, 4)};
    }

    /// Short enough for a generation to be one day.
    PurgeRule ageRule()
    {
        return {.clock = static_cast<PurgeClock>(from(0, 3)),
                .ageDays = from(1, 15),
                .sweepDays = from(1, 8),
                .graceDays = from(0, 5),
                .extensions = from(0, 2)};
    }

    PurgeRule anyRule(int tier, int tiers)
    {
        PurgeRule rule = ageRule();
        rule.ageDays = from(1, 90);
        if (rule.clock != Lease) {
            rule.highPercent = maybe(50, 100);
            rule.lowPercent = maybe(0, 50);
        }
        rule.minFileGb = maybe(1, 20);
        rule.exemptPercent = maybe(0, 100).value_or(0);
        rule.migrateTo = std::to_string(from(tier + 1, tiers));
        return rule;
    }

private:
    std::mt19937 m_engine;
};

std::vector<Problem> problemsOf(const Scenario &scenario)
{
    ProblemLog log;
    checkStorage(scenario, log);
    std::erase_if(log.problems, [](const Problem &problem) { return problem.path.ends_with("wattsPerTb"); });
    return log.problems;
}

} // namespace

class StorageLedgerTest : public QObject
{
    Q_OBJECT

private slots:
    void fullnessSwingsBetweenAgeAndAgePlusSweep_data()
    {
        QTest::addColumn<PurgeRule>("rule");
        QTest::newRow("daily") << PurgeRule{.ageDays = 30};
        QTest::newRow("weekly, by change") << PurgeRule{.clock = Modification, .ageDays = 60, .sweepDays = 7};
        QTest::newRow("monthly, by creation") << PurgeRule{.clock = Creation, .ageDays = 90, .sweepDays = 30};
        QTest::newRow("seldom") << PurgeRule{.ageDays = 5, .sweepDays = 45};
        QTest::newRow("everything") << PurgeRule{.ageDays = 0, .sweepDays = 10};
    }

    void fullnessSwingsBetweenAgeAndAgePlusSweep()
    {
        QFETCH(PurgeRule, rule);
        constexpr double rate = 2.5;
        StorageLedger ledger = ledgerOf({{.purge = {rule}}}, {.rereadDays = {}});
        run(ledger, 200, rate);
        double least = 1e9;
        double most = 0;
        for (int passed = 0; passed < 100; ++passed) {
            run(ledger, 1, rate);
            least = std::min(least, ledger.fillOf(0).tb);
            most = std::max(most, ledger.peakOf(0).tb);
        }
        QVERIFY(isRelativelyNear(least, rate * rule.ageDays));
        QVERIFY(isRelativelyNear(most, rate * (rule.ageDays + rule.sweepDays)));
        QCOMPARE(ledger.flowsOf(0).misses.totalTb(), 0);
    }

    /// Each TB is read (wanted − 1) / gap times, and a read misses if the 30 days before it had none.
    void missesFollowTheirClosedForm()
    {
        StorageLedger ledger(std::vector{StorageTier{.purge = {{.ageDays = 30}}}},
                             {{.life = {.wantedDays = 50, .rereadDays = 20}, .rerunCoreHoursPerTb = 1000}});
        run(ledger, 1, 100);
        run(ledger, 2000, 0);
        const double expected = 100 * 49.0 / 20 * std::pow(49.0 / 50 * 19 / 20, 30);
        const Flows &flows = ledger.flowsOf(0);
        QVERIFY(isRelativelyNear(flows.misses.rerunTb, expected));
        QVERIFY(isRelativelyNear(flows.misses.rerunCoreHours, 1000 * expected));
        QVERIFY(isRelativelyNear(flows.purgedTb, 100 + expected));
        QVERIFY(isRelativelyNear(flows.sweptFiles, flows.purgedTb * 1e6 / 20));
    }

    void migratedDataIsCopiedBackAndNeverRerun()
    {
        const std::vector<StorageTier> tiers{
            {.id = "flash", .purge = {{.clock = Creation, .ageDays = 10, .migrateTo = "tape"}}},
            {.id = "tape", .purge = {{.ageDays = 100}}}};
        StorageLedger ledger(tiers, {{.life = readDaily, .rerunCoreHoursPerTb = 1}});
        run(ledger, 1, 5);
        run(ledger, 11, 0);
        QVERIFY(isRelativelyNear(ledger.fillOf(1).tb, 5));
        QVERIFY(isRelativelyNear(ledger.flowsOf(0).misses.restagedTb, 5, 1e-3));
        QCOMPARE(ledger.flowsOf(0).misses.rerunTb, 0);
        run(ledger, 100, 0);
        QVERIFY(isRelativelyNear(ledger.flowsOf(1).purgedTb, 5));
    }

    void watermarksTakeTheOldestFirst()
    {
        const std::vector<StorageTier> tiers{{.purge = {{.ageDays = 0, .highPercent = 90, .lowPercent = 65}}}};
        StorageLedger ledger(tiers, {{.life = wantedForADay}, {.life = wantedForADay}});
        for (int passed = 0; passed < 9; ++passed)
            ledger.passDay(passed < 4 ? std::array{10.0, 0.0} : std::array{0.0, 10.1});
        QVERIFY(isRelativelyNear(ledger.peakOf(0).tb, 90.5));
        QVERIFY(isRelativelyNear(ledger.heldTb(0, 0), 14.5));
        QVERIFY(isRelativelyNear(ledger.heldTb(0, 1), 50.5));
    }

    void watermarksWatchTheFilesToo()
    {
        StorageLedger ledger = ledgerOf(
            {{.millionFiles = 1, .purge = {{.ageDays = 0, .highPercent = 80, .lowPercent = 50}}}}, wantedForADay);
        run(ledger, 6, 3);
        QVERIFY(isRelativelyNear(ledger.peakOf(0).files, 900'000));
        QVERIFY(isRelativelyNear(ledger.fillOf(0).files, 500'000));
    }

    void exemptDataPilesUp()
    {
        StorageLedger ledger = ledgerOf({{.purge = {{.ageDays = 10, .exemptPercent = 20}}}}, wantedForADay);
        run(ledger, 100, 1);
        QVERIFY(isRelativelyNear(ledger.fillOf(0).tb, 0.2 * 100 + 0.8 * 10));
    }

    /// NERSC's census of Cori's scratch, January 2019: 99.7% of files are under 1 GiB, and the rest hold 73% of the
    /// bytes.
    void theDefaultFileSizesFitACensus()
    {
        const LargeShare large = shareInFilesFrom(1.074, {});
        QVERIFY(std::abs(large.bytes - 0.73) < 0.03);
        QVERIFY(large.files > 0.003 / 2 && large.files < 0.003 * 2);
        QVERIFY(std::abs(shareInFilesFrom(1.049e-3, {}).files - 0.14) < 0.04);
        QVERIFY(std::abs(shareInFilesFrom(4.096e-6, {}).files - 0.75) < 0.03);
    }

    void publishedPoliciesCanBeExpressed_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<Lot>("lot");
        QTest::addColumn<int>("purgeDay");
        const auto row = [](const char *name, const Rules &rules, const Lot &lot, int purgeDay) {
            QTest::newRow(name) << rules << lot << purgeDay;
        };
        const auto inFilesOf = [](double mb) {
            DataLife life = wantedForADay;
            life.meanFileMb = mb;
            return Lot{life};
        };

        // OLCF's own example.
        row("OLCF", {{.ageDays = 90}}, {wantedForADay},
            static_cast<int>((startOf({2025, 3, 2}) - startOf({2024, 12, 1})) / day));
        row("OLCF, read", {{.ageDays = 90}}, {readDaily}, neverPurged);
        row("TACC", {{.ageDays = 10}}, {wantedForADay}, 11);
        const Rules ncar{{.ageDays = 180}, {.ageDays = 0, .highPercent = 90, .lowPercent = 90}};
        row("NCAR", ncar, {wantedForADay, 89}, 181);
        row("NCAR, far over 90%", ncar, {wantedForADay, 200}, 1);
        const Rules cscs{{.ageDays = 30, .exemptAccounts = {"uenv*"}},
                         {.ageDays = 0, .graceDays = 7, .highPercent = 60, .lowPercent = 20},
                         {.ageDays = 0, .highPercent = 80, .lowPercent = 20}};
        row("CSCS Capstor", cscs, {wantedForADay}, 31);
        row("CSCS, exempt", cscs, {wantedForADay, 1, "uenv-images"}, neverPurged);
        row("CSCS, asked at 60%", cscs, {wantedForADay, 70}, 8);
        row("CSCS, no notice at 80%", cscs, {wantedForADay, 85}, 1);
        row("CSCS Iopsstor", {{.ageDays = 14}}, {wantedForADay}, 15);
        // Sweeps fall on days 45, 135, 225 and so on.
        const Rules csc{{.ageDays = 90, .sweepDays = 90, .graceDays = 30, .accounts = {"large*"}},
                        {.ageDays = 180, .sweepDays = 90, .graceDays = 30}};
        row("CSC, large quota", csc, {wantedForADay, 1, "large1"}, 135);
        row("CSC, small quota", csc, {wantedForADay, 1, "small1"}, 225);
        row("Stanford, read", {{.clock = Modification, .ageDays = 90}}, {readDaily}, 91);
        row("Stanford, changed", {{.clock = Modification, .ageDays = 90}}, {changedDaily}, neverPurged);
        row("Alliance", {{.ageDays = 60, .sweepDays = 30, .graceDays = 14}}, {wantedForADay}, 75);
        row("Purdue", {{.ageDays = 60, .sweepDays = 7, .graceDays = 7}}, {wantedForADay}, 74);
        row("Purdue, changed", {{.ageDays = 60, .sweepDays = 7, .graceDays = 7}}, {changedDaily}, neverPurged);
        row("Iowa, changed", {{.clock = Creation, .ageDays = 60}}, {changedDaily}, 61);
        row("LLNL, room", {{.ageDays = 60, .highPercent = 80}}, {wantedForADay, 79}, neverPurged);
        row("LLNL, no room", {{.ageDays = 60, .highPercent = 80}}, {wantedForADay, 81}, 61);
        const Rules ncsa{{.ageDays = 4, .minFileGb = 10}, {.ageDays = 14}};
        row("NCSA, large", ncsa, inFilesOf(10'000), 5);
        row("NCSA, small", ncsa, inFilesOf(9'999), 15);
        const Rules dresden{{.clock = Lease, .ageDays = 100, .graceDays = 30, .extensions = 10}};
        row("Dresden, abandoned", dresden, {wantedForADay}, 131);
        row("Dresden, extended", dresden, {readDaily}, 1131);
        row("Dresden, long", {{.clock = Lease, .ageDays = 365, .graceDays = 60, .extensions = 2}}, {readDaily}, 1156);
        row("Dresden, short", {{.clock = Lease, .ageDays = 30, .graceDays = 30, .extensions = 2}}, {readDaily}, 121);
        row("bwUniCluster, abandoned", {{.clock = Lease, .ageDays = 60, .extensions = 3}}, {wantedForADay}, 61);
        row("bwUniCluster, 240 at most", {{.clock = Lease, .ageDays = 60, .extensions = 3}}, {readDaily}, 241);
        row("Roar and UBELIX", {{.ageDays = 30}}, {wantedForADay}, 31);
        row("Arizona", {{.clock = Lease, .ageDays = 300}}, {changedDaily}, 301);
    }

    void publishedPoliciesCanBeExpressed()
    {
        QFETCH(Rules, rules);
        QFETCH(Lot, lot);
        QFETCH(int, purgeDay);
        QVERIFY(problemsOf({.storage = {{.purge = rules}}}).empty());
        QCOMPARE(purgeDayOf(rules, lot), purgeDay);
    }

    void aLongAgeByBirthBesideOneByUseIsRightToTwoPerCent()
    {
        StorageLedger ledger = ledgerOf({{.purge = {{.ageDays = 30}, {.clock = Creation, .ageDays = 365}}}}, readDaily);
        while (ledger.flowsOf(0).purgedTb < 5)
            run(ledger, 1, 1);
        QVERIFY(isRelativelyNear(ledger.today(), 370, 0.02));
    }

    void combinedRulesAgreeWithTheReference()
    {
        for (unsigned seed = 1; seed <= 40; ++seed) {
            Dice dice(seed);
            StorageTier tier{.life = dice.life()};
            for (int count = dice.from(1, 3); count > 0; --count)
                tier.purge.push_back(dice.ageRule());
            StorageLedger ledger = ledgerOf({tier}, tier.life);
            ReferenceLedger reference(tier);
            for (int passed = 0; passed < 70; ++passed) {
                const double tb = dice.from(0, 9);
                run(ledger, 1, tb);
                reference.passDay(tb);
                const QByteArray where = fmt::format("seed {}, day {}", seed, passed).c_str();
                QVERIFY2(isRelativelyNear(ledger.fillOf(0).tb, reference.heldTb()), where);
                QVERIFY2(isRelativelyNear(ledger.flowsOf(0).purgedTb, reference.purgedTb), where);
                QVERIFY2(isRelativelyNear(ledger.flowsOf(0).misses.totalTb(), reference.missedTb), where);
            }
        }
    }

    void noByteIsLostOrMadeOnAnyDay()
    {
        constexpr int tierCount = 3;
        for (unsigned seed = 1; seed <= 60; ++seed) {
            Dice dice(seed);
            std::vector<StorageTier> tiers;
            std::vector<DataSource> sources;
            for (int index = 0; index < tierCount; ++index) {
                tiers.push_back({.id = std::to_string(index), .millionFiles = dice.maybe(1, 5)});
                for (int count = dice.from(0, 3); count > 0; --count)
                    tiers.back().purge.push_back(dice.anyRule(index, tierCount));
                sources.push_back({.tier = static_cast<TierIndex>(index), .life = dice.life()});
            }
            StorageLedger ledger(tiers, sources);
            double written = 0;
            for (int passed = 0; passed < 300; ++passed) {
                const std::array tb{1.0 * dice.from(0, 5), 1.0 * dice.from(0, 2), 1.0 * dice.from(0, 1)};
                ledger.passDay(tb);
                written += tb[0] + tb[1] + tb[2];
                double accounted = 0;
                for (TierIndex tier = 0; tier < tierCount; ++tier) {
                    const Flows &flows = ledger.flowsOf(tier);
                    const double held = ledger.fillOf(tier).tb;
                    QVERIFY(held >= 0);
                    QVERIFY(isRelativelyNear(held + flows.deletedTb + flows.sweptTb(),
                                             flows.writtenTb + flows.migratedInTb));
                    accounted += held + flows.deletedTb + flows.purgedTb - flows.misses.totalTb();
                }
                QVERIFY2(isRelativelyNear(accounted, written), fmt::format("seed {}, day {}", seed, passed).c_str());
            }
        }
    }

    void impossibleInputIsListedWithItsCause_data()
    {
        QTest::addColumn<Scenario>("scenario");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *path, const Scenario &scenario, const char *cause) {
            QTest::newRow(cause) << scenario << path << cause;
        };
        const auto with = [](PurgeRule rule) {
            rule.id = "r";
            return Scenario{.storage = {{.id = "a", .purge = {rule}},
                                        {.id = "b", .purge = {{.id = "r", .migrateTo = "c"}}},
                                        {.id = "c", .purge = {{.id = "r", .migrateTo = "a"}}},
                                        {.id = "disk", .kind = TierKind::NodeLocal}}};
        };
        row("storage.a.purge.r.low", with({.highPercent = 70, .lowPercent = 80}), "is above the high one");
        row("storage.a.purge.r.migrateTo", with({.migrateTo = "b"}), "a → b → c → a");
        row("storage.a.purge.r.migrateTo", with({.migrateTo = "a"}), "circle: a → a");
        row("storage.a.purge.r.migrateTo", with({.migrateTo = "disk"}), "is node-local");
        row("storage.a.purge.r.age", with({.clock = Lease, .ageDays = 0}), "needs a term");
        row("storage.a.purge.r.high", with({.clock = Lease, .highPercent = 80}), "however full");
        row("jobClasses.j.data.tier",
            {.storage = {{.id = "tape", .kind = TierKind::Archive}},
             .jobClasses = {{.id = "j", .data = {.tier = "tape"}}}},
            "is an archive");
        row("storage", {.storage = {{.purge = Rules(65)}}}, "at most 64");
    }

    void impossibleInputIsListedWithItsCause()
    {
        QFETCH(Scenario, scenario);
        QFETCH(QString, path);
        QFETCH(QString, cause);
        const std::vector<Problem> problems = problemsOf(scenario);
        QVERIFY(!problems.empty());
        QCOMPARE(problems[0].severity, Severity::Blocking);
        QCOMPARE(problems[0].path, path.toStdString());
        QVERIFY(contains(problems[0].text, cause.toStdString()));
    }

    void backupsAndBandwidthAreBoughtAndRentedSpaceIsNot()
    {
        const Scenario baseline{.storage = {{.id = "s",
                                             .owned = true,
                                             .pricePerTb = Money::fromAmount(100),
                                             .pricePerGbPerS = Money::fromAmount(3000),
                                             .wattsPerTb = 2,
                                             .tbPerRackUnit = 80,
                                             .backupPercent = 50,
                                             .bandwidthGbPerS = 10}}};
        Scenario option = baseline;
        StorageTier &tier = option.storage[0];
        tier.capacityTb = 200;
        tier.bandwidthGbPerS = 12;
        QCOMPARE(totalOf(storagePurchases(option, baseline)), Money::fromAmount(150 * 100 + 2 * 3000));
        QCOMPARE(footprintOf(tier).watts, 600);
        QCOMPARE(footprintOf(tier).rackUnits, 4);

        tier.rentPerTbYear = Money::fromAmount(47.35);
        QVERIFY(storagePurchases(option, baseline).empty());
        QCOMPARE(totalOf(storageRents(option)), Money::fromAmount(14'205));
        QCOMPARE(footprintOf(tier).watts, 0);
    }
};

COREHOUR_TEST(StorageLedgerTest)
#include "storage_ledger_test.moc"
