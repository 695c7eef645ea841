#include "models/formats/slurm/slurm_values.h"

#include "models/core/calendar.h"
#include "models/formats/text/named_time_zone.h"
#include "models/formats/text/written_time.h"
#include "tests/support/checks.h"

#include <rapidcheck.h>

using namespace corehour;
using namespace corehour::test;

namespace {

constexpr qint64 refused = -1;

rc::Gen<std::string> textOver(const std::string &alphabet)
{
    return rc::gen::container<std::string>(rc::gen::elementOf(alphabet));
}

std::int64_t anyBelow(std::int64_t limit)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::int64_t>(0, limit));
}

void addRows(std::initializer_list<std::pair<const char *, qint64>> rows)
{
    QTest::addColumn<qint64>("value");
    for (const auto &[text, value] : rows)
        QTest::newRow(text) << value;
}

} // namespace

/// A row's name is the text that it reads.
class SlurmValuesTest : public QObject
{
    Q_OBJECT

private slots:
    void readsDurations_data()
    {
        addRows({{"90", 5400},
                 {"5:30", 330},
                 {"26:00:01", 93'601},
                 {"2-12", 216'000},
                 {"1-00:30", 88'200},
                 {"37-14:00:00", 3'247'200},
                 {"01:02.345", 62},
                 {"1.5", refused},
                 {"-5", refused},
                 {"1:2:3:4", refused},
                 {"1-", refused},
                 {"1::2", refused},
                 {"99999999999999999999", refused},
                 {"UNLIMITED", refused}});
    }
    void readsDurations() { QTEST(qint64{parseSlurmDuration(QTest::currentDataTag()).value_or(refused)}, "value"); }

    void readsMemory_data()
    {
        addRows({{"4000", 4000},
                 {"4000M", 4000},
                 {"62.50G", 64'000},
                 {"1.5t", 1'572'864},
                 {"2048K", 2},
                 {"16gb", 16'384},
                 {"4 GiB", 4096},
                 {"0", 0},
                 {"G", refused},
                 {"-4G", refused},
                 {"4X", refused},
                 {"1e300P", refused}});
    }
    void readsMemory() { QTEST(qint64{parseSlurmMemory(QTest::currentDataTag()).value_or(refused)}, "value"); }

    void readsCounts_data() { addRows({{"12", 12}, {"2K", 2048}, {"1.50K", 1536}, {"12.0", 12}, {"1.5", refused}}); }
    void readsCounts() { QTEST(qint64{parseSlurmCount(QTest::currentDataTag()).value_or(refused)}, "value"); }

    void countsGpusInTres_data()
    {
        addRows({{"cpu=4,gres/gpu:a100=4,gres/gpu=4", 4},
                 {"gres/gpu:a100=1,gres/gpu:1g.10gb=2", 3},
                 {"gres/gpumem=40G,gres/gpuutil=90,gres/shard=2,gres/mps=50", 0},
                 {"gres/gpu=-1", 0},
                 {"gres/gpu=two", refused},
                 {"cpu", refused}});
    }
    void countsGpusInTres()
    {
        const auto tres = parseTres(QTest::currentDataTag());
        QTEST(qint64{tres ? tres->gpus.value_or(0) : refused}, "value");
    }

    void readsGresLists()
    {
        using Gpus = std::vector<GpuCount>;
        QVERIFY(parseGresGpus("gpu:a100:4(S:0,1),mps:400,gpu:2") == (Gpus{{"a100", 4}, {"", 2}}));
        QVERIFY(parseGresGpus("gpu,gres/gpu:1g.5gb=7,gpu:v100") == (Gpus{{"", 1}, {"1g.5gb", 7}, {"v100", 1}}));
        QVERIFY(parseGresGpus("(null)") == Gpus());
        QVERIFY(!parseGresGpus("gpu:a100:many"));
    }

    void durationsSurviveWritingAndReading()
    {
        QVERIFY(rc::check([] {
            const Seconds duration = anyBelow(400 * day);
            RC_ASSERT(parseSlurmDuration(formatSlurmDuration(duration)) == duration);
            RC_ASSERT(parseSlurmDuration(fmt::format("{}:{}", duration / 60, duration % 60)) == duration);
        }));
    }

    void memoryIsTheSameInAnyUnit()
    {
        QVERIFY(rc::check([] {
            const Mebibytes amount = anyBelow(100'000) * 256;
            for (const std::string &text : {fmt::format("{}", amount), fmt::format("{}K", amount * 1024),
                                            fmt::format("{:.2f}G", static_cast<double>(amount) / 1024)})
                RC_ASSERT(parseSlurmMemory(text) == amount);
        }));
    }

    void tresItemsMayComeInAnyOrder()
    {
        QVERIFY(rc::check([] {
            const Tres expected{anyBelow(1'000'000), anyBelow(1'000'000'000), anyBelow(10'000), anyBelow(64), {},
                                {"billing"}};
            std::vector<std::string> items{
                fmt::format("cpu={}", *expected.cpus), fmt::format("mem={}M", *expected.memoryMib),
                fmt::format("node={}", *expected.nodes), fmt::format("gres/gpu={}", *expected.gpus), "billing=7"};
            std::string text;
            while (!items.empty()) {
                const auto item = items.begin() + anyBelow(std::ssize(items));
                text += (text.empty() ? "" : ",") + *item;
                items.erase(item);
            }
            RC_ASSERT(parseTres(text) == expected);
        }));
    }

    void noTextGivesANegativeOrEndlessAmount()
    {
        QVERIFY(rc::check([] {
            const auto isSane = [](std::optional<std::int64_t> amount) {
                return amount.value_or(0) >= 0 && amount.value_or(0) <= 1'000'000'000'000'000;
            };
            const std::string whole = *textOver("0199999:-.eKGP");
            const std::string text = whole.substr(0, anyBelow(24));
            RC_ASSERT(isSane(parseSlurmDuration(text)) && isSane(parseSlurmMemory(text))
                      && isSane(parseSlurmCount(text)));
            const Tres tres = parseTres(fmt::format("mem={0},gres/gpu:a={0},gres/gpu:b={0}", text)).value_or(Tres());
            RC_ASSERT(isSane(tres.memoryMib) && isSane(tres.gpus));
        }));
    }

    void readsWrittenTimes_data()
    {
        // date -u -d '2025-02-03 20:05' +%s
        constexpr qint64 instant = 1'738'613'100;
        addRows({{"2025-02-03T20:05:00", instant},
                 {"2025/02/03 20:05", instant},
                 {"03.02.2025 20:05:00", instant},
                 {"2/3/25 8:05 PM", instant},
                 {"3 Feb 2025 20:05", instant},
                 {"Mon Feb  3 20:05:00 2025", instant},
                 {"2025-02-03T20:05:00.250Z", instant},
                 {"2025-02-04T01:35:00+05:30", instant},
                 {"2025-02-03 15:05:00 -0500", instant},
                 {"2/3/2025 12:05 AM", instant - 20 * hour},
                 {"2025-02-30T08:00:00", refused},
                 {"2025-02-03T25:00:00", refused},
                 {"3 Feb 20:05", refused},
                 {"Ystday 20:05", refused},
                 {"2025-02-03 20:05 CET", refused}});
    }
    void readsWrittenTimes()
    {
        const auto time = parseWrittenTime(QTest::currentDataTag()).under(DateOrder::MonthFirst);
        QTEST(qint64{time ? time->wallTime - time->offset.value_or(0) : refused}, "value");
    }

    void readsWrittenDurations_data()
    {
        addRows({{"14 days 00:00:00", 1'209'600}, {"1 day, 2:00:00", 93'600}, {"1h 30min", 5400}, {"soon", refused}});
    }
    void readsWrittenDurations()
    {
        QTEST(qint64{parseWrittenDuration(QTest::currentDataTag()).value_or(refused)}, "value");
    }

    void zoneFollowsChangesOfTheClock()
    {
        const TimeZone zurich = namedTimeZone("Europe/Zurich").value();
        const auto utcOf = [&zurich](const char *wallTime, const char *notBefore = "2000-01-01") {
            return formatInstant(zurich.instantAt(*parseInstant(wallTime), *parseInstant(notBefore)));
        };
        QCOMPARE(utcOf("2025-01-10 12:00"), "2025-01-10 11:00:00");
        QCOMPARE(utcOf("2025-03-30 03:00"), "2025-03-30 01:00:00");
        QCOMPARE(utcOf("2025-10-26 02:10"), "2025-10-26 00:10:00");
        QCOMPARE(utcOf("2025-10-26 02:10", "2025-10-26 00:40"), "2025-10-26 01:10:00");
        QCOMPARE(utcOf("2025-10-26 03:00"), "2025-10-26 02:00:00");
        QVERIFY(failsWith(namedTimeZone("Europe/Zurch"), "no time zone “Europe/Zurch”"));
    }
};

COREHOUR_TEST(SlurmValuesTest)
#include "slurm_values_test.moc"
