
#include "tests/support/checks.h"
#include "tests/support/test_files.h"

#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace corehour;
using namespace corehour::test;

namespace {

struct Message {
    QString source;
    QString pluralSource;
    QStringList forms;
    bool isFinished = true;
};

QList<Message> messagesOf(const QString &language)
{
    QXmlStreamReader xml(
        QByteArray::fromStdString(readFile(sourceFile("translations/corehour_" + language.toStdString() + ".ts"))));
    QList<Message> messages;
    bool hasForms = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message") {
            messages.emplace_back();
            hasForms = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            messages.last().source = xml.readElementText();
        } else if (xml.name() == u"extra-po-msgid_plural") {
            messages.last().pluralSource = xml.readElementText();
        } else if (xml.name() == u"translation") {
            messages.last().isFinished = !xml.attributes().hasAttribute("type");
            if (!hasForms)
                messages.last().forms.append(xml.readElementText());
        } else if (xml.name() == u"numerusform") {
            messages.last().forms.append(xml.readElementText());
        }
    }
    return xml.hasError() ? QList<Message>() : messages;
}

/// Qt's %1 and %n, and fmt's {} with the number that it has or is due. fmt refuses a mix of the two, and a lone brace.
QSet<QString> placeholdersOf(QString text)
{
    static const QRegularExpression placeholder(R"(%L?(?:\d|n\b)|\{(\d*)(:[^{}]*)?\}|[{}])");
    QSet<QString> found;
    int counted = 0;
    bool isNumbered = false;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text.remove("{{").remove("}}"))) {
        if (!match.hasCaptured(1)) {
            found.insert(match.captured());
            continue;
        }
        isNumbered = isNumbered || !match.captured(1).isEmpty();
        found.insert((match.captured(1).isEmpty() ? QString::number(counted++) : match.captured(1))
                     + match.captured(2));
    }
    if (isNumbered && counted > 0)
        found.insert("both numbered and not");
    return found;
}

bool isTranslated(const Message &message)
{
    const QSet<QString> wanted = placeholdersOf(message.pluralSource.isEmpty() ? message.source : message.pluralSource);
    // The form for one may do without the count.
    const auto fits = [&wanted](const QString &form) {
        return !form.isEmpty() && wanted.contains(placeholdersOf(form));
    };
    return message.isFinished && !message.forms.isEmpty() && std::ranges::all_of(message.forms, fits)
           && placeholdersOf(message.forms.last()) == wanted;
}

} // namespace

class TranslationTest : public QObject
{
    Q_OBJECT

private slots:
    void everyTextIsTranslatedWithItsPlaceholders_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("German") << "de";
        QTest::newRow("English plurals") << "en";
    }

    void everyTextIsTranslatedWithItsPlaceholders()
    {
        QFETCH(QString, language);
        const QList<Message> messages = messagesOf(language);
        QVERIFY(!messages.isEmpty());
        QStringList faulty;
        for (const Message &message : messages) {
            if (!isTranslated(message))
                faulty.append(message.source);
        }
        QVERIFY2(faulty.isEmpty(), qPrintable(faulty.join('\n')));
    }

    void aFaultyTranslationIsFound()
    {
        QVERIFY(isTranslated({"{} of {:.60}", {}, {"{1:.60}: {0}"}}));
        QVERIFY(isTranslated({"{} day", "{} days", {"ein Tag", "{} Tage"}}));
        QVERIFY(!isTranslated({"Nodes", {}, {"Knoten"}, false}));
        for (const char *faulty : {"", "{}", "{} {} {}", "{} {1}", "{} {} {"})
            QVERIFY2(!isTranslated({"{} of {}", {}, {faulty}}), faulty);
        QVERIFY(!isTranslated({"%1 of %2", {}, {"%1"}}));
    }
};

COREHOUR_TEST(TranslationTest)
#include "translation_test.moc"
