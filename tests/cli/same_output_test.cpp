#include "tests/cli/run_cli.h"
#include "tests/support/checks.h"

#include <QDirIterator>

#include <array>

using namespace corehour;
using namespace corehour::test;

namespace {

/// What a session printed and wrote, each by a name.
using Products = QMap<QString, QByteArray>;

constexpr std::string_view slurmConf = "NodeName=n[1-4] CPUs=2 RealMemory=16000\n"
                                       "PartitionName=p Nodes=ALL Default=YES TRESBillingWeights=CPU=1.5\n";

constexpr std::string_view sacct = "JobID|User|Account|Partition|Submit|Start|Elapsed|NCPUS|ReqMem\n"
                                   "1|ada|optics|p|2026-03-02T08:00:00|2026-03-02T08:00:00|20:30:00|8|1.5G\n"
                                   "2|max|optics|p|2026-03-02T09:00:00|2026-03-03T04:30:00|1-01:10:00|3|2G\n"
                                   "3|ada|theory|p|2026-03-04T10:00:00|2026-03-04T10:00:07|00:45:00|1|512M\n";

/// From a site's files to every kind of output but the report.
constexpr std::array session{
    "new p",
    "import p slurm.conf sacct.txt",
    "edit p --set facility.pue=1.25 nodeTypes.2-cores-16-gib.price=12345.67",
    "edit p --set nodeTypes.2-cores-16-gib.idleWatts=80.5 nodeTypes.2-cores-16-gib.busyWatts=1200",
    "edit p --add storage=Group --set storage.group.capacityTb=1500.5",
    "calibrate p --tier group --used 1200.25 --growth 10.5 --json",
    "add-option p More --more-nodes 37.5",
    "inspect slurm.conf sacct.txt --json",
    "simulate p --schedule schedule.csv --json",
    "backtest p --json",
    "compare p --json",
    "compare p",
    "details p --job 2 --json",
    "cost p --json",
    "room p --json",
    "storage p --json",
    "show p --json",
    "sweep p --vary facility.pue=1.2,1.5 --json",
    "plan p",
    "export p --output tables",
    "export p --output tables.xlsx",
    "export-slurm p --output slurm",
};

QByteArray contentOf(const QString &path)
{
    // The archive and its properties hold the time of writing.
    if (path.endsWith(".xlsx"))
        return runProgram("unzip", {"-p", path, "xl/*"}).output.toUtf8();
    return QByteArray::fromStdString(readFile(path.toStdString()));
}

} // namespace

class SameOutputTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QCOMPARE(runProgram("localedef", {"-i", "de_DE", "-f", "UTF-8", m_locales.path("de_DE.UTF-8")}).exitCode, 0);
        m_german = {"LOCPATH=" + m_locales.path(""), "LC_ALL=de_DE.UTF-8", "LANGUAGE=de", "TZ=Europe/Berlin"};
        QCOMPARE(runProgram("locale", {"decimal_point"}, m_german).output, ",\n");
    }

    void init()
    {
        m_files = {};
        m_files.write("slurm.conf", slurmConf);
        m_files.write("sacct.txt", sacct);
        QVERIFY(QDir::setCurrent(m_files.path("")));
    }

    void outputAndFilesAreTheSameInGerman()
    {
        const Products plain = productsOfSession({"LC_ALL=C", "LANGUAGE=", "TZ=UTC"});
        QVERIFY(plain["plan p"].contains("\"pue\": 1.25"));
        QVERIFY(plain["./p"].contains("12345.67"));
        QVERIFY(plain["./tables.xlsx"].contains("<v>12345.67</v>"));
        QVERIFY(plain["./slurm/slurm.conf"].contains("CPU=1.5"));

        init();
        const Products german = productsOfSession(m_german);
        QCOMPARE(german.keys(), plain.keys());
        for (const auto &[name, content] : plain.asKeyValueRange())
            QVERIFY2(german[name] == content, qPrintable(name));
    }

    void onlyTheReportFollowsTheLocale()
    {
        outputOf({"new", "p"});
        outputOf({"import", "p", "slurm.conf", "sacct.txt"});
        outputOf({"edit", "p", "--set", "nodeTypes.2-cores-16-gib.price=12345.67"});
        outputOf({"add-option", "p", "More", "--more-nodes", "25"});
        QVERIFY(QFile::copy("p", "plain"));

        const Finished plain = cli({"report", "plain", "--output", "plain.pdf"}, {"LC_ALL=C", "LANGUAGE="});
        const Finished german = cli({"report", "p", "--output", "german.pdf"}, m_german);
        QCOMPARE(german.errors, plain.errors);
        QVERIFY(contentOf("p") == contentOf("plain"));
        QVERIFY(textOfPdf("plain.pdf").contains("12,345.67"));
        QVERIFY(textOfPdf("german.pdf").contains("12.345,67"));
        QVERIFY(contains(cli({"report", "p", "--output", "absent/r.pdf"}, m_german).errors.toStdString(),
                         "No such file or directory"));
    }

private:
    static Products productsOfSession(const QStringList &settings)
    {
        Products products;
        for (const QString line : session) {
            const Finished run = successfulRun(line.split(' '), settings);
            products[line] = (run.output + run.errors).toUtf8();
        }
        for (QDirIterator files(".", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            products[path] = contentOf(path);
        }
        return products;
    }

    Scratch m_locales;
    QStringList m_german;
    Scratch m_files;
};

COREHOUR_TEST(SameOutputTest)
#include "same_output_test.moc"
