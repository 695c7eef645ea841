#include "models/project/translation.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/sections/report/user_name_mask.h"
#include "tests/report/read_pdf.h"
#include "tests/study/mixed_site.h"
#include "tests/support/checks.h"
#include "tests/support/full_disk.h"
#include "tests/support/programs.h"
#include "tests/support/sample_plans.h"
#include "widgets/report/logo.h"
#include "widgets/report/report.h"
#include "widgets/report/table_printer.h"

#include <QRegularExpression>

using namespace corehour;
using namespace corehour::test;

namespace {

/// Short of GPUs, with $8,000 to spend. A GPU node costs $4,000 and a CPU node $1,000.
Plan siteWithOptions()
{
    Plan plan = mixedSite(1, 0, 0.3, 40);
    plan.baseline.search.budget = Money::fromAmount(8000);
    plan.baseline.demand.replicas = 4;
    plan.baseline.report.paper = Paper::A4;
    for (const auto &[name, group, nodes] :
         {std::tuple("Two GPU nodes", "gpu", 2), std::tuple("Eight CPU nodes", "cpu", 8),
          std::tuple("Three GPU nodes", "gpu", 3)})
        addOptionMaking(plan, name, {{ChangeKind::Adjust, fmt::format("groups.{}.count", group), std::int64_t{nodes}}});
    return plan;
}

Plan withWholeAppendix(Plan plan)
{
    for (const Member &section : ReportAppendix::describe())
        RecordEditor(plan.baseline.report.appendix).set(section, true);
    return plan;
}

/// Twenty weeks from 1 January 2024 of two jobs a day, which waited 1 h in the first five weeks and then 3 h.
Workload recordedJobs(const std::vector<std::pair<const char *, const char *>> &usersAndAccounts)
{
    WorkloadBuilder builder;
    for (Seconds since = 0; since < 20 * week; since += 12 * hour) {
        const auto &[user, account] = usersAndAccounts[builder.size() % usersAndAccounts.size()];
        builder.add({.number = std::ssize(builder) + 1,
                     .request = builder.intern(Request{.cores = 10}),
                     .submit = startOf({2024, 1, 1}) + since,
                     .runTime = hour,
                     .timeLimit = hour,
                     .user = builder.intern(user),
                     .account = builder.intern(account),
                     .recordedWait = since < 5 * week ? hour : 3 * hour});
    }
    return std::move(builder).finish();
}

/// With the replicas only if the project holds their trials.
Status writeReport(const Project &project, const QString &path)
{
    return runProject(project)
        .and_then([](const Results &results) { return layOutReport(results); })
        .and_then([&path](const PrintedReport &report) { return writePdf(report, path); });
}

bool has(const QString &text, std::initializer_list<const char *> parts)
{
    return std::ranges::all_of(parts, [&text](const char *part) { return contains(text.toStdString(), part); });
}

} // namespace

class ReportTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_site = simulated(siteWithOptions());
        evaluated(m_site);
    }

    void init() { installLanguage(QLocale(QLocale::English)); }

    void theDecisionAndItsReasonsComeFirst()
    {
        Project project = m_site;
        project.plan.baseline.study.title = "<b>R&D</b> %1";
        project.plan.baseline.report.institution = "Example University";
        project.plan.baseline.report.author = "Research Computing";
        const QList<QStringList> pages = pagesOf(project);
        QVERIFY(has(pages[0].join(' '), {"Example University", "<b>R&D</b> %1", "Prepared by Research Computing",
                                         "Buy two servers with two", "$8,000", "the jobs are generated"}));
        QVERIFY(has((pages[2] + pages[3]).join(' '),
                    {"Recommended: “Two GPU nodes”", "$8,000", "2026", "The runner-up", "Doing nothing",
                     "Next to nothing of the budget is left", "“Three GPU nodes” is ruled out", "generated jobs"}));
        QCOMPARE(pages[1].first(), "Contents");
        for (qsizetype page = 0; page < pages.size(); ++page)
            QCOMPARE(pages[page].last(),
                     QString("<b>R&D</b> %1 Page ") + QString("%1 of %2").arg(page + 1).arg(pages.size()));
        QVERIFY(!textOfPdf(m_pdf).contains(QRegularExpression(R"(\b(nan|inf)\b)")));
        QCOMPARE(runProgram("pdfimages", {"-list", m_pdf}).output.count('\n'), 2);
    }

    void theRecommendationSaysWhenNoBudgetBindsIt()
    {
        Project project = m_site;
        QVERIFY(textOf(project).contains("The budget is $8,000."));
        project.plan.baseline.search.budget.reset();
        const QString text = textOf(project);
        QVERIFY(text.contains("No budget is set") && !text.contains("is ruled out"));
    }

    void withoutReplicasNothingIsRecommended()
    {
        const QString text = textOf(simulated(siteWithOptions()));
        // Three GPU nodes would wait less, but are over the budget.
        QVERIFY(has(text, {"No recommendation yet: “Two GPU nodes” leads", "without the full study", "$8,000"}));
        QVERIFY(!text.contains("Recommended"));
    }

    void withoutReplicasTheRoomStillRulesOut()
    {
        // The 15 nodes and 4 GPUs peak at 5.7 kW, and two more GPU nodes would add 1.8.
        Plan plan = siteWithOptions();
        plan.baseline.facility.powerKw = 7;
        addOptionMaking(plan, "One GPU node", {{ChangeKind::Adjust, "groups.gpu.count", std::int64_t{1}}});
        QVERIFY(
            has(textOf(simulated(plan)), {"“One GPU node” leads", "“Two GPU nodes” is ruled out", "7.5 kW of power"}));
    }

    void theContentsLeadToEveryHeadingAndFigure()
    {
        Project project = m_site;
        project.plan = withWholeAppendix(project.plan);
        project.plan.baseline.report.notes = {{"long", "Long", Chapter::Recommendation, std::string(40, '\n') + "End"}};
        const QList<QStringList> pages = pagesOf(project);
        QVERIFY(pages[1].contains("End"));

        const QRegularExpression entry(R"(^([\dA][\d.]*) (.+) (\d+)$)");
        bool isFigure = false;
        int headings = 0;
        int figures = 0;
        for (const QString &line : pages[2].mid(1).first(pages[2].size() - 2) + pages[3]) {
            if (line.startsWith("Cluster plan"))
                break;
            isFigure |= line == "Figures";
            if (const QRegularExpressionMatch match = entry.match(line); match.hasMatch()) {
                const QString printed = isFigure ? QString("Figure %1. %2").arg(++figures).arg(match.captured(2))
                                                 : match.captured(1) + ' ' + match.captured(2);
                headings += isFigure ? 0 : 1;
                QVERIFY2(pages.at(match.captured(3).toInt() - 1).contains(printed), qPrintable(line));
            }
        }
        QVERIFY(headings > 25);

        int captions = 0;
        for (const QRegularExpressionMatch &match :
             QRegularExpression(R"(Figure (\d+)\. )").globalMatch(textOfPdf(m_pdf)))
            QCOMPARE(match.captured(1).toInt(), ++captions);
        QCOMPARE(captions, figures);
        QVERIFY(figures > 15);
    }

    void theMainFiguresSayWhereTheyComeFrom()
    {
        Project project = m_site;
        project.plan.baseline.finance.inflationPercent = 4;
        project.plan.baseline.facility.pue = 1.2;
        project.plan.sources = {{Basis::Measured, "At the meter.", {"facility.pue"}}};
        QStringList lines;
        for (const QStringList &page : pagesOf(project))
            lines += page;
        QVERIFY(has(lines.join('\n'), {"PUE measured 1.2", "Inflation entered 4", "Discount rate default 3"}));
    }

    void aLongTableRepeatsItsHeadings()
    {
        Project project = m_site;
        for (int row = 100; row < 220; ++row)
            project.plan.sources.push_back({Basis::Quoted, fmt::format("Offer {}", row), {"facility.pue"}});
        int rows = 0;
        for (const QStringList &page : pagesOf(project)) {
            const QStringList offers = page.filter("Offer ");
            QVERIFY(offers.isEmpty() || page.at(page.indexOf(offers.first()) - 1) == "Basis Values Source or reason");
            rows += static_cast<int>(offers.size());
        }
        QCOMPARE(rows, 120);
    }

    void aWideTableKeepsEveryFigureWholeAndInItsPlace_data()
    {
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("columns");
        QTest::addColumn<QString>("line");
        QTest::newRow("smaller type") << 9 << 7
                                      << "row2 2,000,000 $ 2,001,000 $ 2,002,000 $ 2,003,000 $ 2,004,000 $ "
                                         "2,005,000 $ 2,006,000 $";
        QTest::newRow("turned") << 2 << 20 << "column17 1,017,000 $ 2,017,000 $";
        QTest::newRow("in parts") << 30 << 10 << "row2 2,005,000 $ 2,006,000 $ 2,007,000 $ 2,008,000 $ 2,009,000 $";
    }

    void aWideTableKeepsEveryFigureWholeAndInItsPlace()
    {
        QFETCH(int, rows);
        QFETCH(int, columns);
        QFETCH(QString, line);
        Table table{.headings = {"A heading of some length"}};
        for (int row = 1; row <= rows; ++row)
            table.add({fmt::format("row{}", row)});
        for (int column = 0; column < columns; ++column) {
            table.headings.push_back(fmt::format("column{}", column));
            for (int row = 1; row <= rows; ++row)
                table.rows[row - 1].cells.emplace_back(fmt::format("{},{:03},000 $", row, column));
        }
        PageFlow flow{QPageSize(QPageSize::A4)};
        addTable(flow, table);
        QVERIFY(writePdf({{}, QPageSize(QPageSize::A4), flow.pages()}, m_pdf));
        QVERIFY(
            std::ranges::any_of(linesByPage(m_pdf), [&line](const QStringList &page) { return page.contains(line); }));
        QCOMPARE(textOfPdf(m_pdf).count(QRegularExpression(R"(\d,\d{3},000 \$)")), rows * columns);
    }

    void tenOptionsWithLongNamesFit_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<Paper>("paper");
        QTest::addColumn<QSizeF>("points");
        QTest::newRow("English on A4") << "en" << Paper::A4 << QSizeF(595, 842);
        QTest::newRow("German on Letter") << "de" << Paper::Letter << QSizeF(612, 792);
    }

    void tenOptionsWithLongNamesFit()
    {
        QFETCH(QString, language);
        QFETCH(Paper, paper);
        QFETCH(QSizeF, points);
        Project project = m_site;
        project.plan = withWholeAppendix(project.plan);
        project.plan.baseline.report.paper = paper;
        // Options that repeat others need no simulation of their own.
        for (std::size_t place = 0; place < 10; ++place) {
            if (place >= 3)
                project.plan.options.push_back(m_site.plan.options[place % 3]);
            project.plan.options[place].id = fmt::format("bid{}", place);
            project.plan.options[place].name = fmt::format("Hochleistungsrechnererweiterungsbeschaffungsvorschlag with "
                                                           "liquid cooling and five years of care, Bid{}",
                                                           place);
        }
        installLanguage(QLocale(language));
        const QList<QStringList> pages = pagesOf(project);
        QVERIFY(pages[1].at(1).endsWith(" 1"));
        QVERIFY(pages[0].join(' ').contains(language == "de" ? "8.000" : "8,000"));
        // The first table says what each letter stands for, and the others go by the letters.
        QVERIFY(has(textOfPdf(m_pdf), {" A: Hochleistung", " J: Hochleistung", "Bid9"}));
        QVERIFY(textOfPdf(m_pdf).contains(QRegularExpression(R"((\w+) A \1 B \1 C)")));
        QVERIFY(runProgram("pdfinfo", {m_pdf})
                    .output.contains(QString("%1 x %2 pts").arg(points.width()).arg(points.height())));

        const QRectF text = QRectF({}, points).marginsRemoved({53, 47, 53, 58});
        for (const QList<PlacedWord> &words : wordsByPage(m_pdf)) {
            QVERIFY(!words.isEmpty());
            for (const PlacedWord &word : words) {
                const bool isInFooter = word.box.top() > points.height() - 42;
                QVERIFY2((isInFooter ? text.adjusted(0, 0, 0, 30) : text).contains(word.box), qPrintable(word.text));
            }
        }
    }

    void chaptersFollowTheSettings_data()
    {
        QTest::addColumn<QString>("flag");
        QTest::addColumn<QString>("mark");
        QTest::newRow("backtest") << "chapters.backtest" << "no record to hold";
        QTest::newRow("gainers") << "chapters.gainers" << "Each design in brief";
        QTest::newRow("money") << "chapters.money" << "Paid from";
        QTest::newRow("ranges") << "chapters.ranges" << "Parts of the history in which";
        QTest::newRow("designs") << "chapters.designs" << "Bill of materials";
        QTest::newRow("assumptions") << "chapters.assumptions" << "The main figures";
        QTest::newRow("throughput") << "appendix.throughput" << "Utilisation by node type";
        QTest::newRow("waits") << "appendix.waits" << "Wait distribution";
        QTest::newRow("cost") << "appendix.cost" << "Capacity on 1 January";
        QTest::newRow("bids") << "appendix.bids" << "Work for the price";
    }

    void chaptersFollowTheSettings()
    {
        QFETCH(QString, flag);
        QFETCH(QString, mark);
        Project project = m_site;
        project.plan.baseline.report.chapters = {false, false, false, false, false, false};
        QVERIFY(!textOf(project).contains(mark));
        const qsizetype fewestEntries = linesByPage(m_pdf).at(1).size();
        QVERIFY(setValue(project.plan, baselineId, "report." + flag.toStdString(), true));
        QVERIFY(pagesOf(project).at(1).size() > fewestEntries);
        QVERIFY(textOfPdf(m_pdf).contains(mark));
    }

    void studiesAppearOnlyWhileTheyFitThePlan()
    {
        Project project = m_site;
        project.trials = std::make_shared<TrialStore>();
        evaluated(project);
        QVERIFY(searchProject(project, Effort::Replicas));
        QVERIFY(withExtras(evaluated(project), {{Extra::WaitSwings}, 1, true}));
        const QRegularExpression search(R"(A\.1 The search)");
        const QRegularExpression tornado(R"(Figure \d+\. Change in the wait)");
        QVERIFY(textOf(project).contains(search) && textOfPdf(m_pdf).contains(tornado));

        project.plan.baseline.search.budget = Money::fromAmount(30'000);
        QVERIFY(!textOf(project).contains(search) && !textOfPdf(m_pdf).contains(tornado));
    }

    void aLongBacktestGoesByMonth()
    {
        // With nothing learned, the replay starts every job at once.
        Plan plan = smallPlan();
        plan.baseline.inferred.isLearned = true;
        const QString text = textOf(simulated(plan, recordedJobs({{"", ""}})));
        // The first job is left out, as it is submitted before any has ended. February's weeks begin on the 5th.
        QVERIFY(text.contains(QRegularExpression(R"(2024-02-05 56 3\.0 h 0 ?s 2% 2% 2024-03-04 56 )")));
        QVERIFY(has(linesByPage(m_pdf).at(0).join(' '), {"nothing to choose", "poor", "100% off"}));
    }

    void usersAreNamedOnlyWhenAsked()
    {
        Plan plan = withWholeAppendix(smallPlan());
        Scenario &site = plan.baseline;
        site.study.title = "Nodes for hopper";
        site.groups.front().name = "Bought by Hopper";
        site.groups.front().owner = "hopperlab";
        site.partitions.front().name = "pi_lovelace";
        site.associations = {{.id = "physics"},
                             {.id = "k-zuse", .name = "k.zuse", .isUser = true, .parent = "physics"}};
        site.qos = {{.id = "lovelace"}};
        site.report.notes = {{"n", "", Chapter::Money, "We will see."}};
        plan.importNotes = {"The limits of k.zuse are left out."};
        plan.sources = {{Basis::Quoted, "As lovelace says.", {"associations.k-zuse.shares"}}};
        const std::string option = addOption(plan, "More for Lovelace", 50);
        QVERIFY(setTypedValue(plan, option, "associations.k-zuse.shares", "5"));
        Workload jobs =
            recordedJobs({{"hopper", "hopperlab"}, {"lovelace", "lovelace"}, {"will", "physics"}, {"to", ""}});
        jobs.origin.files = {"hopper-jobs.txt"};
        Project project = simulated(plan, std::move(jobs));

        const QRegularExpression name("hopper|lovelace|zuse", QRegularExpression::CaseInsensitiveOption);
        const QString hidden = textOf(project);
        QCOMPARE(name.match(hidden + runProgram("pdfinfo", {m_pdf}).output).captured(), QString());
        QVERIFY(has(hidden, {"Bought by [user 1]", "[account 1]", "physics", "We will see.", "The rate to charge"}));

        project.plan.baseline.report.namesUsers = true;
        const QString named = textOf(project);
        QVERIFY(has(named, {"Nodes for hopper", "Bought by Hopper", "hopperlab", "k.zuse", "More for Lovelace"}));
        const auto amountsIn = [](const QString &text) {
            QStringList amounts = text.split(' ').filter("$");
            amounts.sort();
            return amounts;
        };
        QCOMPARE(amountsIn(hidden), amountsIn(named));
    }

    void theMaskTellsNamesFromOtherWords()
    {
        const UserNameMask mask(
            recordedJobs({{"gpu", "a"}, {"17", "b"}, {"root", "c"}, {"ada", "canada"}, {"ada.l", "d"}}), {});
        QCOMPARE(mask("17 GPU nodes under root in canada"), "17 GPU nodes under root in canada");
        QCOMPARE(mask("gpu, Ada's and ada.l."), "[user 1], [user 2]'s and [user 3].");
    }

    void aLogoIsScaledDownAndStandsOnTheFirstPage()
    {
        QImage large(3200, 800, QImage::Format_RGB32);
        large.fill(Qt::red);
        QVERIFY(large.save(m_files.path("logo.png")) && large.save(m_files.path("logo.jpg")));
        m_files.write("logo.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1">)"
                                  R"(<rect width="4" height="1" fill="red"/></svg>)");
        Project project = m_site;
        for (const char *file : {"logo.png", "logo.jpg", "logo.svg"}) {
            project.plan.logo = readLogo(m_files.path(file)).value();
            QCOMPARE(logoImage(project.plan.logo).size(), QSize(800, 200));
            QVERIFY(logoImage(project.plan.logo).pixelColor(400, 100).red() > 250);
        }
        pagesOf(project);
        QVERIFY(runProgram("pdfimages", {"-list", m_pdf}).output.simplified().contains("1 0 image 800 200"));
    }

    void aBadLogoIsRefused()
    {
        QVERIFY(QImage(8000, 4000, QImage::Format_Mono).save(m_files.path("huge.png")));
        QImage small(300, 300, QImage::Format_RGB32);
        small.fill(Qt::red);
        QVERIFY(small.save(m_files.path("cut.png")) && QFile::resize(m_files.path("cut.png"), 200));
        QVERIFY(failsWith(readLogo(m_files.path("huge.png")), "30 million pixels"));
        QVERIFY(failsWith(readLogo(m_files.path("cut.png")), "cut.png: The picture is damaged"));
        QVERIFY(failsWith(readLogo(m_files.write("letter.png", "Dear committee")), "PNG, JPEG or SVG"));
        QVERIFY(failsWith(readLogo(m_files.write("long.png", std::string(10'000'001, ' '))), "10 MB"));
        QVERIFY(failsWith(readLogo(m_files.path("absent.png")), "cannot be read"));
    }

    void aFullDiskLeavesTheOldFile()
    {

        const QString path = m_files.write("old.pdf", "old");
        const Status written = [&] {
            const FullDisk disk(20'000);
            return writeReport(m_site, path);
        }();
        QVERIFY(failsWith(written, "old.pdf: It cannot be written"));
        QCOMPARE(readFile(path.toStdString()), "old");
    }

private:
    QList<QStringList> pagesOf(const Project &project) const
    {
        if (const Status written = writeReport(project, m_pdf); !written)
            qFatal("%s", why(written).constData());
        return linesByPage(m_pdf);
    }

    QString textOf(const Project &project) const
    {
        pagesOf(project);
        return textOfPdf(m_pdf);
    }

    Scratch m_files;
    QString m_pdf = m_files.path("report.pdf");
    Project m_site;
};

COREHOUR_WIDGET_TEST(ReportTest)
#include "report_test.moc"
