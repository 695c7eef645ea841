#include "tests/cli/run_cli.h"
#include "tests/support/bid_sheets.h"
#include "tests/support/checks.h"

#include <QJsonArray>

using namespace corehour;
using namespace corehour::test;

namespace {

std::map<QString, QJsonObject> bidsByName(const QJsonObject &sheet)
{
    std::map<QString, QJsonObject> bids;
    for (const auto &bid : sheet["bids"].toArray())
        bids.emplace(bid.toObject()["name"].toString(), bid.toObject());
    return bids;
}

} // namespace

class TenderTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_files = {};
        m_project = newTender("tender.corehour");
    }

    void threeBidsScoreTheSameInAnyOrderAndOneFailsOnItsPrice()
    {
        const QString plain = m_files.write("a.csv", bidSheet("Plain"));
        const QString wide = m_files.write("b.csv", bidSheet("Wide", {{"Compute nodes: Count", "4"},
                                                                      {"Compute nodes: Cores", "128"},
                                                                      {"Compute nodes: Memory", "512"},
                                                                      {"Compute nodes: Price", "18000"},
                                                                      {"Interconnect: Kind", "Omni-Path"},
                                                                      {"Storage: Capacity", "80"}}));
        const QString dear = m_files.write("c.csv", bidSheet("Dear", {{"Compute nodes: Count", "10"},
                                                                      {"Interconnect: Kind", "InfiniBand NDR"},
                                                                      {"Storage: Capacity", "200"}}));
        const QJsonObject sheet = jsonOf({"tender", m_project, "--bids", plain, wide, dear});
        const auto bids = bidsByName(sheet);
        QCOMPARE(bids.size(), 3);
        QVERIFY(bids == bidsByName(jsonOf({"tender", newTender("other.corehour"), "--bids", dear, plain, wide})));

        QVERIFY(bids.at("Plain")["passes"].toBool() && bids.at("Wide")["passes"].toBool());
        QVERIFY(!bids.at("Dear")["passes"].toBool() && bids.at("Dear")["score"].isNull());
        QVERIFY(contains(bids.at("Dear")["reasons"].toArray().first().toString().toStdString(), "over the budget"));
        // A third more cores for an eighth more money, in fewer nodes that draw less power over their life.
        QCOMPARE(sheet["winner"].toString(), "wide");
        QCOMPARE(bids.at("Wide")["points"]["throughput"].toDouble(), 100.0);
        QCOMPARE(bids.at("Wide")["points"]["cost"].toDouble(), 100.0);
        QVERIFY(isNear(bids.at("Plain")["points"]["throughput"].toDouble(), 75, 15));
        QVERIFY(outputOf({"compare", m_project}).contains("Award the order to “Wide”"));
    }

    void withMpiWorkTheSlowerInterconnectLosesThroughput()
    {
        outputOf({"edit", m_project, "--set", "generator.classes.large.share=100", "--set",
                  "generator.classes.large.users=30", "--set", "jobClasses.mpi.communication=30"});
        const auto bids = bidsByName(jsonOf(
            {"tender", m_project, "--bids", m_files.write("a.csv", bidSheet("Fast", {{"Compute nodes: Count", "7"}})),
             m_files.write("b.csv",
                           bidSheet("Slow", {{"Compute nodes: Count", "7"}, {"Interconnect: Kind", "Ethernet"}}))}));
        QCOMPARE(bids.at("Fast")["points"]["throughput"].toDouble(), 100.0);
        QVERIFY(bids.at("Slow")["points"]["throughput"].toDouble(100) < 80);
    }

    void aBadSheetNamesItsCellAndChangesNothing_data()
    {
        QTest::addColumn<QString>("sheet");
        QTest::addColumn<QString>("message");
        const QString good = QString::fromStdString(bidSheet("A"));
        QTest::newRow("no answer") << QString(good).replace("Cores,\"64\"", "Cores,")
                                   << "Cell B7, “Compute nodes: Cores”: It needs an answer";
        QTest::newRow("no row") << QString(good).remove("Compute nodes: Cores,\"64\"\n")
                                << "Cell A7: the item “Compute nodes: Cores” is missing";
        QTest::newRow("doubled") << good + "Support,10\n" << "Cell A29: “Support” is in cell A5 already";
        QTest::newRow("unknown") << good + "Training,5000\n" << "Cell A29: “Training” is not an item";
        QTest::newRow("currency") << QString(good).replace("USD", "EUR") << "Cell B3, “Currency”: The bid is in EUR";
        QTest::newRow("one price") << QString(good).replace("\"10000\"", "\"€10,000\"") << "Cell B13";
        QTest::newRow("both prices") << good + "Lump sum,90000\n" << "The bid has a lump sum too";
    }

    void aBadSheetNamesItsCellAndChangesNothing()
    {
        QFETCH(const QString, sheet);
        QFETCH(const QString, message);
        const QString before = outputOf({"plan", m_project});
        const Finished run = cli({"tender", m_project, "--bids", m_files.write("good.csv", bidSheet("Good")),
                                  m_files.write("bad.csv", sheet.toStdString())});
        QCOMPARE(run.exitCode, 1);
        QVERIFY(contains(run.errors.toStdString(), "bad.csv")
                && contains(run.errors.toStdString(), message.toStdString()));
        QCOMPARE(outputOf({"plan", m_project}), before);
    }

    void theBlankSheetCanBeFilledAndAVendorsTextStaysText()
    {
        outputOf({"tender", m_project, "--blank", m_files.path("blank.csv")});
        QString sheet = QString::fromStdString(readFile(m_files.path("blank.csv").toStdString()));
        for (const QString &row : QString::fromStdString(bidSheet("=1+1 <b>{0}")).split('\n').mid(1)) {
            const QString item = '"' + row.section(',', 0, 0) + "\",";
            sheet.replace(item + "\"\"", item + row.section(',', 1));
        }
        QVERIFY(outputOf({"tender", m_project, "--bids", m_files.write("filled.csv", sheet.toStdString())})
                    .contains("=1+1 <b>{0}"));

        outputOf({"report", m_project, "--output", m_files.path("report.pdf")});
        QVERIFY(textOfPdf(m_files.path("report.pdf")).contains("Award the order to “=1+1 <b>{0}”"));
        outputOf({"export", m_project, "--output", m_files.path("tables.xlsx")});
        const QString parts = runProgram("unzip", {"-p", m_files.path("tables.xlsx")}).output;
        QVERIFY(parts.contains("Score sheet") && parts.contains(">=1+1 &lt;b&gt;{0}<") && !parts.contains("<f>1+1"));
    }

    void theReferenceDesignHoldsTheTargetOrIsCutToTheBudget()
    {
        outputOf({"edit", m_project, "--set", "search.budget=5M"});
        outputOf({"tender", m_project, "--size"});
        const QJsonValue ample = jsonOf({"compare", m_project})["options"].toArray().at(0);
        QCOMPARE(ample["months_within_target"].toInt(), 60);

        outputOf({"edit", m_project, "--set", "search.budget=150k"});
        outputOf({"tender", m_project, "--size"});
        const double price = jsonOf({"show", m_project})["options"].toArray().at(0)["purchase_cost"].toDouble();
        QVERIFY(price > 100'000 && price <= 150'000);
    }

private:
    /// For work that keeps about 230 cores busy, with $100,000 to spend.
    QString newTender(std::string_view name) const
    {
        QString path = m_files.path(name);
        outputOf({"new", path, "--template", "tender"});
        outputOf({"edit", path, "--set", "generator.coreHoursPerYear=2M", "--set", "generator.gpuHoursPerYear=0",
                  "--set", "tender.terabytesPerYear=50", "--set", "search.budget=100k"});
        return path;
    }

    Scratch m_files;
    QString m_project;
};

COREHOUR_TEST(TenderTest)
#include "tender_test.moc"
