#include "models/formats/quotes/quote_sheet.h"
#include "models/formats/text/whole_file.h"
#include "tests/cli/run_cli.h"
#include "tests/formats/history_text.h"
#include "tests/input/archives.h"

#include <QStringEncoder>

using namespace corehour;
using namespace corehour::test;

namespace {

std::string textOfBytes(std::string_view bytes)
{
    const ScratchFolder folder;
    return readWholeText(folder.write("text", bytes), 16).value_or("not read");
}

} // namespace

/// Encodings and pipes.
class EncodingTest : public QObject
{
    Q_OBJECT

private slots:
    void unicodeComesInAnyForm()
    {
        // Long enough for the ends of blocks to cut characters in two.
        const QString text = "name,price\n" + QString::fromUtf8("Zürich 𝄞 €5\n").repeated(40'000);
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            for (const auto mark : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom}) {
                const QByteArray bytes = QStringEncoder(encoding, mark)(text);
                QVERIFY(textOfBytes(bytes.toStdString()) == text.toStdString());
            }
        }
    }

    void theFirstAccentMayComeAnywhere()
    {
        for (const std::size_t length : {0, 1, 131'070, 131'071, 131'072, 500'000}) {
            const std::string start(length, '\n');
            QVERIFY(textOfBytes(start + "\xE9") == start + "é\n");
            QVERIFY(textOfBytes(start + "\xFCr \x80 \xA3 \x93\n") == start + "ür € £ “\n");
            QVERIFY(textOfBytes(start + "€ é\n") == start + "€ é\n");
        }
    }

    void filesFromWindowsAreRead()
    {
        const auto powerShell = readHistory(std::vector{inputSample("powershell_utf16.txt")});
        QVERIFY2(powerShell, why(powerShell));
        QCOMPARE(powerShell->reconciliation.jobs, 9);
        QVERIFY(isNear(powerShell->reconciliation.usage.coreHours, 8.21, 0.01));
        const Workload jobs = readHistory(std::vector{inputSample("jobs_cp1252.csv")}).value().workload;
        QCOMPARE(jobs.strings[jobs.job(0).account], "müller");
        QCOMPARE(jobs.strings[jobs.job(1).account], "möller");
        QCOMPARE(readQuoteFile(inputSample("quotes_cp1252.csv")).value(),
                 "Name;Kerne;Speicher;Preis\nBid;192;768 GB;46.071,00 €\n");
    }

    void aPipeGivesWhatItsFileDoes_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command :
             {R"(cat "$1" | "$0" inspect - --json)", R"("$0" inspect - --json <"$1")",
              R"(gzip <"$1" | "$0" inspect /dev/stdin --json)", R"("$0" inspect <(cat "$1") --json)"})
            QTest::newRow(command) << command;
    }

    void aPipeGivesWhatItsFileDoes()
    {
        QFETCH(QString, command);
        const QString file = QString::fromStdString(inputSample("jobs_cp1252.csv"));
        const Finished piped = runProgram("bash", {"-c", command, COREHOUR_CLI, file});
        QCOMPARE(piped.errors, "");
        QCOMPARE(QJsonDocument::fromJson(piped.output.toUtf8())["months"], jsonOf({"inspect", file})["months"]);
    }

    void anEmptyPipeIsRefused()
    {
        QVERIFY(
            runProgram("sh", {"-c", R"(true | "$0" inspect -)", COREHOUR_CLI}).errors.contains("-: The file is empty"));
    }
};

COREHOUR_TEST(EncodingTest)
#include "encoding_test.moc"
