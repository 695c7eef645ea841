#include "models/core/host_list.h"

#include "models/core/field.h"
#include "models/core/strings.h"
#include "tests/support/checks.h"

#include <rapidcheck.h>

using namespace corehour;
using namespace corehour::test;

namespace {

/// Few letters, so that names often share stems and runs of numbers.
rc::Gen<std::string> textOf(std::string letters)
{
    return rc::gen::resize(7, rc::gen::container<std::string>(rc::gen::elementOf(std::move(letters))));
}

rc::Gen<std::string> hostName()
{
    return rc::gen::nonEmpty(textOf("n-00199"));
}

} // namespace

class HostListTest : public QObject
{
    Q_OBJECT

private slots:
    /// The names are those that `scontrol show hostnames` gives.
    void expands_data()
    {
        QTest::addColumn<QString>("names");
        QTest::newRow("n1") << "n1";
        QTest::newRow("n[8-11]") << "n8 n9 n10 n11";
        QTest::newRow("n[08-11]") << "n08 n09 n10 n11";
        QTest::newRow("n[098-100,7]") << "n098 n099 n100 n7";
        QTest::newRow("r[1-2]n[01,03]") << "r1n01 r1n03 r2n01 r2n03";
        QTest::newRow("a[1-2]b[3]c[4-5]") << "a1b3c4 a1b3c5 a2b3c4 a2b3c5";
        QTest::newRow("login,n[1-2],,gpu7") << "login n1 n2 gpu7";
        QTest::newRow("a b") << "a b";
        QTest::newRow("[1-2]") << "1 2";
        QTest::newRow("n1[0-1]") << "n10 n11";
    }

    void expands()
    {
        QFETCH(QString, names);
        const auto expanded = expandHostList(QTest::currentDataTag());
        QVERIFY2(expanded, why(expanded));
        QCOMPARE(joined(*expanded, " "), names.toStdString());
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("cause");
        for (const char *list : {"n[1-2", "n1]", "n]1["})
            QTest::newRow(list) << "no partner";
        for (const char *list : {"n[]", "n[2-1]", "n[a-c]", "n[1-]", "n[-1]", "n[1,,2]", "n[[1]]", "n[1-2-3]",
                                 "n[1-99999999999999999999]"})
            QTest::newRow(list) << "rising range";
        for (const char *list : {"n[1-999999999]", "n[0-1000000]", "a[1-600000],b[1-600000]", "r[1-1001]n[1-1000]",
                                 "a[0-999999999999999999]b[0-999999999999999999]c[0-999999999999999999]"})
            QTest::newRow(list) << "limit of";
    }

    void refuses()
    {
        QFETCH(QString, cause);
        QVERIFY(failsWith(expandHostList(QTest::currentDataTag()), cause.toStdString()));
    }

    void refusesANameThatIsTooLongInAnyOfItsForms()
    {
        const std::string stem(250, 'n');
        QVERIFY(expandHostList(stem + "[1,12345]"));
        QVERIFY(failsWith(expandHostList(stem + "123456"), "longer"));
        QVERIFY(failsWith(expandHostList(stem + "[1,123456]"), "longer"));
        QVERIFY(failsWith(expandHostList(stem + "[99999-100000]"), "longer"));
    }

    void compressesRuns()
    {
        QCOMPARE(compressHostList(Names{"n08", "n09", "n10", "n12", "login", "g1"}), "n[08-10,12],login,g1");
        QCOMPARE(compressHostList(Names{"n9", "n10", "n011"}), "n[9-10,011]");
        QCOMPARE(compressHostList(Names()), "");
    }

    void aRangeIsItsNumbersPadded()
    {
        QVERIFY(rc::check([] {
            const int first = *rc::gen::inRange(0, 1100);
            const int last = first + *rc::gen::inRange(0, 120);
            const int width = *rc::gen::inRange(1, 6);
            const auto padded = [width](int number) {
                return QString::number(number).rightJustified(width, '0').toStdString();
            };
            Names names;
            for (int number = first; number <= last; ++number)
                names.push_back("cn" + padded(number) + "-ib");
            RC_ASSERT(expandHostList("cn[" + padded(first) + '-' + padded(last) + "]-ib").value() == names);
        }));
    }

    void compressingLosesNothing()
    {
        QVERIFY(rc::check([] {
            Names names = *rc::gen::container<Names>(hostName());
            RC_ASSERT(expandHostList(compressHostList(names)).value() == names);
            std::ranges::sort(names, isNaturallyBefore);
            RC_ASSERT(expandHostList(compressHostList(names)).value() == names);
        }));
    }

    void anyTextGivesPlainNamesOrACause()
    {
        QVERIFY(rc::check([] {
            const auto names = expandHostList(*textOf("n[[]]-,, 0129") + *textOf("n[]-,012"));
            RC_ASSERT(names || !names.error().cause.empty());
            for (const std::string &name : names.value_or(Names()))
                RC_ASSERT(!name.empty() && name.find_first_of("[], ") == std::string::npos);
        }));
    }

    void numbersCountByTheirValue()
    {
        QVERIFY(rc::check([](std::uint64_t a, std::uint64_t b) {
            RC_ASSERT(isNaturallyBefore(fmt::format("r{}n1", a), fmt::format("r{}n1", b)) == (a < b));
        }));
    }

    void naturalOrderIsStrictAndTotal()
    {
        QVERIFY(rc::check([] {
            Names names = *rc::gen::container<Names>(hostName());
            std::ranges::stable_sort(names, isNaturallyBefore);
            for (std::size_t i = 0; i < names.size(); ++i) {
                for (std::size_t j = i; j < names.size(); ++j) {
                    RC_ASSERT(isNaturallyBefore(names[i], names[j]) == (names[i] != names[j]));
                    RC_ASSERT(!isNaturallyBefore(names[j], names[i]));
                }
            }
        }));
    }
};

COREHOUR_TEST(HostListTest)
#include "host_list_test.moc"
