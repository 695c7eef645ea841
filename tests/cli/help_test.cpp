#include "tests/cli/run_cli.h"
#include "tests/support/checks.h"

#include <QDir>
#include <QRegularExpression>

using namespace corehour;
using namespace corehour::test;

namespace {

constexpr int badUsage = 2;

/// What the pattern's group matches, on each line that it does.
QStringList matchesIn(const QString &text, const QString &pattern)
{
    QStringList found;
    for (const auto &match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found.append(match.captured(1));
    return found;
}

} // namespace

class HelpTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        for (const QString &command : matchesIn(outputOf({"--help"}), "^  ([a-z-]+)  "))
            m_helpOf[command] = outputOf({command, "--help"});
        QVERIFY(m_helpOf.contains("new") && m_helpOf.contains("remove-option") && m_helpOf.contains("merge"));
    }

    void helpFitsATerminal()
    {
        QCOMPARE(matchesIn(outputOf({"--help"}) + m_helpOf.values().join(""), "^(.{81,})$"), QStringList());
    }

    void everyExampleIsGoodUsage()
    {
        const QStringList examples = matchesIn(m_helpOf.values().join(""), "^  corehour-cli (.*)$");
        QVERIFY(examples.size() > 10);
        for (const QString &example : examples) {
            // In an empty folder, most end at once for want of their files.
            const Scratch folder;
            QVERIFY(QDir::setCurrent(folder.path("")));
            QVERIFY2(cli(QProcess::splitCommand(example)).exitCode != badUsage, qPrintable(example));
            QVERIFY(QDir::setCurrent(QDir::tempPath()));
        }
    }

    void theManPageHasEveryCommandAndOption()
    {
        const Scratch files;
        const QString page = files.write("page.1", outputOf({"man"}).toStdString());
        const Finished set = runProgram("groff", {"-man", "-ww", "-Tascii", "-P-cbou", page});
        QCOMPARE(set.errors, "");
        for (const auto &[command, help] : m_helpOf.asKeyValueRange()) {
            QVERIFY2(set.output.contains("\n   " + command), qPrintable(command));
            for (const QString &option : matchesIn(help, "^  (--[a-z-]+)"))
                QVERIFY2(set.output.contains(option), qPrintable(option));
        }
    }

    void theManualHasEveryCommand()
    {
        const QString manual = QString::fromStdString(readFile(sourceFile("docs/command-line.md")));
        for (const QString &command : m_helpOf.keys())
            QVERIFY2(manual.contains(QRegularExpression('`' + command + "[ `]")), qPrintable(command));
    }

    void badUsageIsNamed_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("named");
        const auto add = [](const char *line, const char *named) { QTest::newRow(line) << line << named; };
        add("buy", "no command “buy”");
        add("simulate", "--jobs");
        add("simulate p --policy lottery", "lottery");
        add("report p", "--output");
        add("report p --output r.pdf --colour", "--colour");
        add("show ", "PROJECT: It is empty");
        add("cost p --option  --json", "--option: It is empty");
        add("logo p", "--remove");
        add("logo p crest.png --remove", "--remove");
        add("fabric --endpoints 10 --ports 3", "from 4 to 4096");
        add("fabric --endpoints 10 --ports 8 --blocking nan", "“nan” is not a number");
        add("new p --template puma --plan p.json", "--plan");
    }

    void badUsageIsNamed()
    {
        const QFETCH(QString, line);
        const QFETCH(QString, named);
        const Finished run = cli(line.split(' '));
        QCOMPARE(run.exitCode, badUsage);
        QCOMPARE(run.output, "");
        QVERIFY(contains(run.errors.section('\n', 0, 0).toStdString(), named.toStdString()));
    }

    void noArgumentsAreBadUsage() { QCOMPARE(cli({}).exitCode, badUsage); }

private:
    QMap<QString, QString> m_helpOf;
};

COREHOUR_TEST(HelpTest)
#include "help_test.moc"
