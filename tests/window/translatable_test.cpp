#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "tests/support/checks.h"
#include "tests/support/programs.h"
#include "tests/window/pseudo_language.h"
#include "tests/window/shown_texts.h"
#include "tests/window/small_log.h"
#include "tests/window/window_driver.h"
#include "tests/window/window_tour.h"
#include "widgets/window/project_view.h"

#include <QLabel>
#include <QRegularExpression>
#include <QTest>
#include <QTimeZone>

using namespace corehour;
using namespace corehour::test;

namespace {

/// Symbols and names that are the same in every language.
const QStringList universal =
    QString("Corehour English Deutsch UTC USD GB GiB MiB TB TiB PB PiB kW kWh MW MWh Gb GFLOPS TFLOPS PFLOPS small.swf")
        .split(' ');

/// The texts that a project holds, longest first. They are the user's, and stay as they are.
QStringList dataOf(const Document &document)
{
    QStringList data;
    for (const Design &design : document.designs()) {
        data.append(toQString(design.name));
        Scenario scenario = design.scenario;
        forEachValue(scenario, [&data](const std::string &, const Location &at) {
            if (at.member->type == MemberType::Text && !isEmpty(at.value()))
                data.append(toQString(std::get<std::string>(at.value())));
            else if (at.member->type == MemberType::NameList)
                data.append(toQStringList(std::get<Names>(at.value())));
        });
    }
    data.removeIf([](const QString &text) { return text.size() < 2; });
    data.removeDuplicates();
    std::ranges::sort(data, std::greater(), &QString::size);
    return data;
}

QStringList unmarkedTextsIn(const QWidget &window, const QStringList &data)
{
    QStringList unmarked = textsShownIn(window);
    QStringList patterns;
    for (const QString &datum : data + universal)
        patterns.append(QRegularExpression::escape(datum));
    const QRegularExpression known("(?<![A-Za-z])(?:" + patterns.join('|') + ")(?![A-Za-z])");
    const QRegularExpression word("[A-Za-z]{2}");
    unmarked.removeIf([&](QString text) {
        return !text.remove(known).contains(word) || QTimeZone::isTimeZoneIdAvailable(text.toUtf8());
    });
    return unmarked;
}

} // namespace

class TranslatableTest : public QObject
{
    Q_OBJECT

private slots:
    void unmarkedTextIsFoundEvenInsideMarkedText()
    {
        QWidget window;
        for (const QString &text : {QLabel::tr("Nodes"), QString("Cores"), QLabel::tr("Add %1").arg("storage"),
                                    QLabel::tr("Add %1").arg("hotel")})
            new QLabel(text, &window);
        window.show();
        QCOMPARE(unmarkedTextsIn(window, {"hotel"}), (QStringList{"Cores", QLabel::tr("Add %1").arg("storage")}));
    }

    void everyTextShownIsMarkedForTranslation()
    {
        const Scratch files;
        WindowDriver user;
        QMap<QString, QString> placeOfUnmarked;
        const Visit read = [&](const QString &name, const QWidget &window) {
            if (name == "dialog-manual")
                return;
            const auto *view = user.find<ProjectView>();
            for (const QString &text : unmarkedTextsIn(window, view ? dataOf(view->document()) : QStringList()))
                placeOfUnmarked.insert(text, placeOfUnmarked.value(text, name));
        };
        read("welcome", user.window());
        user.drop({files.write("small.swf", smallLog())});
        QVERIFY(user.finishes());
        user.addOption(25);
        tourPages(user.window(), read);
        tourDialogs(user.window(), read);
        user.click("simulate");
        QVERIFY(user.finishes());
        tourPages(user.window(), read, {"diagram", "money", "results", "details", "report"});

        for (const auto &[text, place] : placeOfUnmarked.asKeyValueRange())
            qWarning("%s: %s", qPrintable(place), qUtf8Printable(text));
        QVERIFY(placeOfUnmarked.isEmpty());
    }

    void everyTextAskedForIsInGerman()
    {
        const QSet<QString> missing = m_language.missingInGerman();
        for (const QString &text : missing)
            qWarning("%s", qUtf8Printable(text));
        QVERIFY(missing.isEmpty());
    }

private:
    PseudoLanguage m_language;
};

COREHOUR_WIDGET_TEST(TranslatableTest)
#include "translatable_test.moc"
