#include "models/core/calendar.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/core/typed_quantity.h"

#include "tests/support/checks.h"

#include <rapidcheck.h>

using namespace corehour;

class TypedTextTest : public QObject
{
    Q_OBJECT

private slots:
    void readsDurationsAsPeopleTypeThem()
    {
        QCOMPARE(parseTypedDuration("14 days"), 1'209'600);
        QCOMPARE(parseTypedDuration("3-00:00:00"), 259'200);
        QCOMPARE(parseTypedDuration("2-12"), 216'000);
        QCOMPARE(parseTypedDuration("08:30:05"), 30'605);
        QCOMPARE(parseTypedDuration(" 1.5H "), 5400);
        QCOMPARE(parseTypedDuration("2h 30min"), 9000);
        QCOMPARE(parseTypedDuration("0"), 0);
    }

    void aLeadingBangMakesAnException()
    {
        QVERIFY(matchesAny({"!open"}, "lab") && !matchesAny({"!open"}, "open"));
        QVERIFY(matchesAny({"lab*", "!*2"}, "lab1") && !matchesAny({"lab*", "!*2"}, "lab2"));
        QVERIFY(!matchesAny({"lab*", "!*2"}, "other"));
    }

    void refusesDurationsThatCouldMeanTwoThings()
    {
        for (const char *text :
             {"30", "8:00", "1,5 h", "", "h", "-1 h", "1 month", "1e300 s", "99999999999999999999 s"})
            QVERIFY2(!parseTypedDuration(text), text);
    }

    void readsMemoryInPowersOfTwo()
    {
        QCOMPARE(parseTypedMemory("1.5 TB"), 1'572'864);
        QCOMPARE(parseTypedMemory("256g"), 262'144);
        QCOMPARE(parseTypedMemory("4,000 MiB"), 4000);
        QVERIFY(!parseTypedMemory("256"));
    }

    void tellsGroupedThousandsFromADecimalComma()
    {
        QCOMPARE(parseTypedNumber("1,234,567.5"), 1'234'567.5);
        for (const char *text : {"1,5", "0,125", "12,34,567", "1.234,5", "nan", "inf", "1 2"})
            QVERIFY2(!parseTypedNumber(text), text);
    }

    void exactSpellingsReadBack()
    {
        QVERIFY(rc::check([] {
            const auto amount =
                *rc::gen::inRange<std::int64_t>(0, 1'000'000) * *rc::gen::element<std::int64_t>(1, 60, 1024, 86'400);
            RC_ASSERT(parseTypedDuration(formatDuration(amount)).value() == amount);
            RC_ASSERT(parseTypedMemory(formatMemory(amount)).value() == amount);
            RC_ASSERT(parseInstant(formatInstant(amount)).value() == amount);
        }));
    }

    void roundsForReading()
    {
        QCOMPARE(formatSignificant(431'249), "431,000");
        QCOMPARE(formatSignificant(9.996), "10.0");
        QCOMPARE(formatSignificant(0.003349, 2), "0.0033");
        QCOMPARE(formatRoughDuration(3599), "1.0 h");
        QCOMPARE(formatRoughDuration(2460), "41 min");
        QCOMPARE(formatPercent(0.001), "<1%");
        QCOMPARE(withCurrency(formatMoney({-803'750}), "CHF"), "-CHF 8,037.50");
        QCOMPARE(withCurrency(formatMoney({4'607'100}), "$"), "$46,071");
    }

    void knowsTheCalendar()
    {
        QCOMPARE(parseInstant("2024-02-29T12:00"), 1'709'208'000);
        QCOMPARE(weekdayOf(1'709'208'000), 3);
        for (const char *text : {"2023-02-29", "2026-13-01", "01-02-2026", "2026-257-01"})
            QVERIFY2(!parseDate(text), text);
    }
};

COREHOUR_TEST(TypedTextTest)
#include "typed_text_test.moc"
