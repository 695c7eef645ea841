#include "models/core/field_path.h"
#include "models/core/field_text.h"
#include "models/core/language.h"
#include "models/core/parallel.h"
#include "models/core/quantity_text.h"
#include "models/formats/plan/plan_json.h"
#include "models/project/site_templates.h"
#include "models/project/translation.h"

#include "tests/support/checks.h"

#include <QThread>

using namespace corehour;
using namespace corehour::test;

namespace {

const Member &fieldAt(const QString &path)
{
    return *memberAt(Scenario::describe(), path.toStdString());
}

void expectValuesToComeBack(RecordView record)
{
    for (const Member &member : record.schema()) {
        if (member.holdsValue()) {
            const std::string text = formatValue(member, record.value(member));
            QVERIFY2(parseValue(member, text) == record.value(member), (std::string(member.key) + ": " + text).c_str());
        } else if (member.type == MemberType::Record) {
            expectValuesToComeBack(record.record(member));
        } else {
            for (std::size_t index = 0; index < record.itemCount(member); ++index)
                expectValuesToComeBack(record.item(member, index));
        }
    }
}

} // namespace

class LocaleTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { installLanguage(QLocale::c()); }

    void figuresFollowTheLocale()
    {
        installLanguage(QLocale("de_DE"));
        QCOMPARE(formatFixed(-1234567.891, 2), "-1.234.567,89");
        QCOMPARE(withCurrency(formatMoney(Money{123450}), "€"), "1.234,50\u00A0€");
        QCOMPARE(formatDay({2027, 3, 1}), "01.03.2027");
        QCOMPARE(formatMonth({2027, 3, 1}), "März 2027");
        QCOMPARE(displayValue(fieldAt("nodeTypes.a.memory"), std::int64_t{3095568}), "3.095.568 MiB");
        QCOMPARE(displayValue(fieldAt("storage.a.capacityTb"), 12500.5), "12.500,5 TB");
        QCOMPARE(formatDuration(day), "1 Tag");
        QCOMPARE(formatDuration(1400 * day), "1.400 Tage");

        installLanguage(QLocale("de_CH"));
        QCOMPARE(withCurrency(formatMoney(Money{123450}), "CHF"), "CHF 1’234.50");

        installLanguage(QLocale::c());
        QCOMPARE(withCurrency(formatMoney(Money{123450}), "$"), "$1,234.50");

        // There is no translation, so only the numbers change.
        installLanguage(QLocale("it_IT"));
        QCOMPARE(formatDuration(14000 * day), "14.000 days");
    }

    void typedValuesAreRead_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("exactly");
        const auto row = [](const char *locale, const char *path, const char *typed, const char *exactly) {
            QTest::addRow("%s %s %s", locale, path, typed) << locale << path << typed << exactly;
        };
        const char *refused = "refused";
        row("en_US", "nodeTypes.a.price", "$46,071", "4607100");
        row("en_US", "nodeTypes.a.price", "46,071 $", "4607100");
        row("en_US", "nodeTypes.a.price", "€46,071", refused);
        row("en_US", "nodeTypes.a.price", "46.071", refused);
        row("de_DE", "nodeTypes.a.price", "46.071", "4607100");
        row("de_DE", "nodeTypes.a.price", "8.037,50 $", "803750");
        row("de_DE", "nodeTypes.a.price", "8037.50", "803750");
        row("de_DE", "nodeTypes.a.price", "46,071", refused);
        row("de_DE", "nodeTypes.a.price", "8,037.50", refused);
        row("en_US", "facility.pue", "1,5", refused);
        row("de_DE", "facility.pue", "1,5", "1.5");
        row("de_DE", "facility.pue", "1.5", "1.5");
        row("de_DE", "nodeTypes.a.memory", "1,5 TB", "1572864");
        row("de_DE", "study.warmUp", "2 Wochen", "1209600");
        row("de_DE", "study.warmUp", "14 days", "1209600");
        row("de_DE", "study.warmUp", "1,5 Std", "5400");
        row("de_DE", "study.replayFrom", "1.3.2027", "2027-03-01");
        row("de_DE", "study.replayFrom", "2027-03-01", "2027-03-01");
        row("en_US", "study.replayFrom", "3/1/2027", refused);
        row("de_DE", "report.namesUsers", "Ja", "yes");
        row("en_US", "nodeTypes.a.localScratch", "1.5 TB", "1500");
        row("en_US", "nodeTypes.a.localScratch", "1 TiB", "1099.511627776");
        row("en_US", "nodeTypes.a.localScratch", "2 kW", refused);
        row("en_US", "nodeTypes.a.busyWatts", "1.2 kW", "1200");
        row("en_US", "nodeTypes.a.busyWatts", "1 week", refused);
        row("en_US", "generator.weeks", "14 days", "2");
        row("en_US", "generator.weeks", "10 days", refused);
    }

    void typedValuesAreRead()
    {
        QFETCH(QString, locale);
        QFETCH(QString, path);
        QFETCH(QString, typed);
        QFETCH(QString, exactly);
        installLanguage(QLocale(locale));
        const auto value = parseValue(fieldAt(path), typed.toStdString(), "$");
        QCOMPARE(value ? exactText(*value) : "refused", exactly.toStdString());
    }

    void whatAFormShowsCanBeTypedBack()
    {
        for (const char *locale : {"en_US", "de_DE", "de_CH", "fr_FR"}) {
            installLanguage(QLocale(locale));
            for (const char *name : {"tscc", "ubelix"})
                expectValuesToComeBack(templatePlan(name).value().baseline);
        }
    }

    void aPlanIsStoredTheSameInEveryLocale()
    {
        Plan plan = templatePlan("puma").value();
        plan.baseline.facility.pue = 1.125;
        plan.baseline.reservations.push_back({.id = "service", .start = startOf({2027, 3, 1}), .duration = 1500 * day});
        const std::string english = writePlanJson(plan);
        installLanguage(QLocale("de_DE"));
        QCOMPARE(writePlanJson(plan), english);
        QVERIFY(readPlanJson(english) == plan);
    }

    void plainEnglishCoversItsThreadAndThoseThatWorkForIt()
    {
        installLanguage(QLocale("de_DE"));
        const auto spokenInParallel = [] {
            Names texts(16);
            const auto speak = [&texts](std::size_t index, const Progress &) {
                QThread::msleep(1);
                texts[index] = formatDuration(1400 * day)
                               + QCoreApplication::translate("corehour::TaskBar", "Cancel").toStdString();
                return Status();
            };
            return forEachInParallel(texts.size(), speak, {}, 4) ? texts : Names();
        };
        {
            const PlainEnglish english;
            QCOMPARE(spokenInParallel(), Names(16, "1,400 daysCancel"));
        }
        QCOMPARE(spokenInParallel(), Names(16, "1.400 TageAbbrechen"));
    }
};

COREHOUR_TEST(LocaleTest)
#include "locale_test.moc"
