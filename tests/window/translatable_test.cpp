#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "tests/support/test_files.h"
#include "tests/window/pseudo_language.h"
#include "tests/window/shown_texts.h"
#include "tests/window/small_log.h"
#include "tests/window/window_driver.h"
#include "tests/window/window_tour.h"
#include "widgets/window/project_view.h"

#include <QLabel>
#include <QRegularExpression>
#include <QTest>

using namespace corehour;
using namespace corehour::test;

namespace {

/// Symbols and names that are the same in every language.
const QStringList universal =
    QString("Corehour English Deutsch UTC USD GB GiB MiB TB TiB PB PiB kW kWh MW MWh Gb GFLOPS TFLOPS PFLOPS swf small")
        .split(' ');

QStringList latinWordsIn(const QString &text)
{
    static const QRegularExpression word("[A-Za-z]{2,}");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(text))
        words.append(match.captured());
    return words;
}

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
    unmarked.removeIf([&data](QString text) {
        for (const QString &datum : data)
            text.replace(datum, " ");
        return std::ranges::all_of(latinWordsIn(text), [](const QString &word) { return universal.contains(word); });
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
        const QStringList missing = m_language.missingInGerman().values();
        QVERIFY2(missing.isEmpty(), qUtf8Printable(missing.join('\n')));
    }

private:
    PseudoLanguage m_language;
};

QTEST_MAIN(TranslatableTest)
#include "translatable_test.moc"
