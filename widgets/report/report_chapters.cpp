#include "widgets/report/report_chapters.h"

#include "models/analysis/backtest_text.h"
#include "models/analysis/comparison_tables.h"
#include "models/analysis/design_tables.h"
#include "models/analysis/findings.h"
#include "models/analysis/gainer_tables.h"
#include "models/analysis/money/cost_comparison.h"
#include "models/analysis/money/cost_notes.h"
#include "models/analysis/money/cost_tables.h"
#include "models/analysis/room/room_comparison.h"
#include "models/analysis/storage/storage_tables.h"
#include "models/analysis/study/assessment_text.h"
#include "models/project/qt_text.h"
#include "models/scenario/plan/change_text.h"
#include "widgets/charts/backtest_charts.h"
#include "widgets/charts/cost_section.h"
#include "widgets/charts/decision_sections.h"
#include "widgets/charts/sensitivity_sections.h"
#include "widgets/diagram/cluster_picture.h"
#include "widgets/diagram/rack_picture.h"
#include "widgets/report/chapter_parts.h"
#include "widgets/report/table_printer.h"

#include <QCoreApplication>

#include <algorithm>
#include <iterator>

namespace corehour {
namespace {

class Chapters
{
    Q_DECLARE_TR_FUNCTIONS(Chapters)

public:
    Chapters(PageFlow &flow, const ReportFacts &facts)
        : m_flow(flow)
        , m_facts(facts)
        , m_comparison(facts.comparison)
        , m_favourite(facts.comparison.options[facts.favourite])
    {
    }

    void addChosen()
    {
        const ReportChapters &chosen = m_facts.settings().chapters;
        add(chosen.backtest, Chapter::Backtest, tr("The replay against the record"), &Chapters::addBacktest);
        add(chosen.gainers, Chapter::Gainers, tr("Who gains and who loses"), &Chapters::addGainers);
        add(chosen.money, Chapter::Money, tr("Money and the machine room"), &Chapters::addMoney);
        add(chosen.ranges, Chapter::Ranges, tr("How sure this is"), &Chapters::addRanges);
        add(chosen.designs, Chapter::Designs, tr("The designs"), &Chapters::addDesigns);
        add(chosen.assumptions, Chapter::Assumptions, tr("Assumptions"), &Chapters::addAssumptions);
    }

private:
    void add(bool isChosen, Chapter chapter, const QString &title, void (Chapters::*addBody)())
    {
        if (!isChosen)
            return;
        m_flow.addChapter(title);
        addNotes(m_flow, m_facts, chapter);
        (this->*addBody)();
    }

    void addBacktest()
    {
        constexpr std::size_t mostSteps = 14;
        if (!m_facts.backtest) {
            m_flow.addText(m_facts.jobsAreGenerated
                               ? tr("The jobs are generated, so there is no record to hold the replay against. How "
                                    "close the simulated waits are to this site's is unknown.")
                               : toQString(m_facts.backtest.error().message()));
            return;
        }
        const Backtest &backtest = *m_facts.backtest;
        m_flow.addText(tr("To test the simulation, the site's own jobs were replayed on the cluster that ran them, and "
                          "the result was held against what really happened."));
        m_flow.addText(toQString(backtestVerdict(backtest)));
        addTable(m_flow, backtestSummaryTable(backtest));
        m_flow.addText(tr("This test starts from the jobs that were really running and queued. The comparison of the "
                          "designs does not, so its waits for the baseline differ from these."),
                       TextStyle::Note);
        m_flow.addChart(backtestCharts(backtest).first());
        addTable(m_flow, backtestWeekTable(backtest.weeks.size() > mostSteps ? byMonth(backtest) : backtest));
        addTable(m_flow, backtestPartitionTable(backtest));
    }

    void addGainers()
    {
        m_flow.addSection(tr("Work that cannot run"));
        const TextTable unfinished = unfinishedTable(m_comparison);
        m_flow.addText(unfinished.rows.empty()
                           ? tr("Every job runs to its end in every design.")
                           : tr("Some jobs do not run to their end. Waits count only the jobs that start in every "
                                "design, so that none looks better for dropping hard work."));
        addTable(m_flow, unfinished);

        m_flow.addSection(tr("Each design in brief"));
        const Names findings = findingsOf(m_comparison);
        for (std::size_t option = 0; option < findings.size(); ++option) {
            m_flow.addHeading(toQString(m_facts.titles[option]));
            m_flow.addText(toQString(findings[option]));
        }
        addTable(m_flow, summaryTable(m_comparison));
        m_flow.addText(toQString(scopeOf(m_comparison)), TextStyle::Note);

        const ResultSection gainers = gainersSection(m_comparison);
        m_flow.addSection(tr("Waits by job class and account"));
        m_flow.addIntroduction(gainers.introduction);
        if (Chart byClass = gainers.charts.first(); byClass.categories.size() > 1) {
            byClass.title = tr("Change in the mean wait, by job class");
            m_flow.addChart(byClass);
        }
        addTable(m_flow, classGainTable(m_comparison));
        addTable(m_flow, accountGainTable(m_comparison));
    }

    void addMoney()
    {
        const std::vector<DesignCost> costs = designCosts(m_comparison);
        m_flow.addSection(tr("Cash by year and funding source"));
        if (std::ranges::any_of(m_comparison.options, [](const Outcome &one) { return one.cost.total.has_value(); })) {
            addCashAndRates(costs);
        } else {
            m_flow.addText(tr("Prices or power figures are missing, so no design's cost is known yet, and no rate to "
                              "charge."));
        }
        m_flow.addText(toQStringList(costNotes(costs)).join('\n'), TextStyle::Note);

        m_flow.addSection(tr("The machine room"));
        m_flow.addIntroduction(
            tr("Each limit is held against the day of the plan that needs the most of it, with every "
               "core and GPU busy."));
        addTable(m_flow, roomVerdictTable(m_comparison));
        const RackCards racks = rackCardsOf(m_favourite.design.scenario);
        m_flow.addDiagram(tr("The racks of “%1”").arg(toQString(m_favourite.design.name)),
                          [&racks](double width) { return rackPicture(racks, width); });
    }

    void addCashAndRates(std::span<const DesignCost> costs)
    {
        m_flow.addChart(costSection(m_comparison).charts.first());
        addTable(m_flow, wholeLifeTable(costs));
        addTable(m_flow, oneUnderAnother(costs, fundingTable));

        m_flow.addSection(tr("The rate to charge, and the cloud"));
        m_flow.addIntroduction(
            tr("The break-even rate recovers a year's cost from the use that is forecast, not from a "
               "full machine."));
        addTable(m_flow, unitCostTable(costs));
        m_flow.addText(toQString(costMethod(m_facts.baseline())), TextStyle::Note);
    }

    void addRanges()
    {
        if (m_comparison.assessment) {
            const Decision decision(m_comparison);
            m_flow.addSection(tr("Ranges, and how often each design won"));
            m_flow.addIntroduction(
                tr("Every design was run on the same replicas: other histories that the same users might "
                   "have had. A difference that is larger than its range is unlikely to be chance."));
            addTable(m_flow, assessmentTable(decision));
            m_flow.addText(toQString(assessmentBasis(m_comparison)), TextStyle::Note);
            m_flow.addBullets(toQStringList(reasonsFor(decision).exclusions));
            // The first page has this chart if it had room.
            const Chart chart = decisionSection(m_comparison).charts.first();
            if (std::ranges::count(m_flow.contents(), chart.title, &ContentsEntry::title) == 0)
                m_flow.addChart(chart);
            m_flow.addSection(tr("Prices that would change the choice"));
            addTable(m_flow, priceFlipTable(decision));
            addResults(m_flow, growthSection(m_comparison));
        } else {
            m_flow.addText(tr("The replicas were not run, so there are no ranges from them and no count of wins. Every "
                              "figure in this report comes from one replay of the history."));
            m_flow.addChart(headlineChart(m_comparison));
        }
        // The charts say all that the tables do.
        ResultSection tornado = tornadoSection(m_favourite, m_facts.baseline(), m_facts.waitSwings);
        tornado.tables.clear();
        addResults(m_flow, tornado);
    }

    void addDesigns()
    {
        std::vector<Design> designs;
        std::ranges::transform(m_comparison.options, std::back_inserter(designs), &Outcome::design);
        addTable(m_flow, totalsTable(designs));
        const auto keepsCores = [](const NodeType &type) { return type.reservedCores > 0; };
        if (std::ranges::any_of(m_facts.baseline().nodeTypes, keepsCores))
            m_flow.addText(tr("These cores include those that are kept for the system, which jobs cannot use."),
                           TextStyle::Note);
        addDesign(m_flow, 0);
        for (std::size_t option = 1; option < designs.size(); ++option)
            m_flow.addTogether([&](PageFlow &flow) { addDesign(flow, option); });
    }

    void addDesign(PageFlow &flow, std::size_t option) const
    {
        const Outcome &outcome = m_comparison.options[option];
        const Scenario &scenario = outcome.design.scenario;
        flow.addSection(toQString(m_facts.titles[option]));
        if (option == 0) {
            addTable(flow, hardwareTable(scenario));
            addTable(flow, storageTable(scenario, scenario));
        } else {
            const Names &changes = m_facts.changes[option];
            flow.addHeading(tr("Changes"));
            flow.addBullets(changes.empty() ? QStringList(tr("The same as the baseline.")) : toQStringList(changes));
        }
        if (!m_facts.billsOfMaterials[option].rows.empty())
            flow.addHeading(tr("Bill of materials"));
        addTable(flow, m_facts.billsOfMaterials[option]);
        const ClusterBoxes boxes = boxesOf({.scenario = scenario,
                                            .baseline = option > 0 ? &m_facts.baseline() : nullptr,
                                            .metrics = &outcome.metrics,
                                            .shading = Shading::Utilisation});
        flow.addDiagram(tr("“%1”, coloured by use").arg(toQString(outcome.design.name)),
                        [&boxes](double width) { return clusterPicture(boxes, width); });
    }

    void addAssumptions()
    {
        m_flow.addSection(tr("The main figures"));
        addTable(m_flow, m_facts.mainFigures);
        m_flow.addSection(tr("The jobs"));
        m_flow.addBullets(toQStringList(m_facts.jobNotes));
        m_flow.addSection(tr("The model"));
        m_flow.addBullets(modelNotes() + toQStringList(m_facts.clusterNotes));
        m_flow.addSection(tr("Open points"));
        m_flow.addBullets(toQStringList(m_facts.warnings));
        m_flow.addSection(tr("Where the figures come from"));
        m_flow.addIntroduction(tr("Values not listed were entered or imported by the author, or are defaults."));
        addTable(m_flow, m_facts.sources);
    }

    QStringList modelNotes() const
    {
        const Scenario &baseline = m_facts.baseline();
        const std::string policy = displayField(baseline, *locate(baseline, "scheduling.policy"));
        return {
            tr("The baseline's scheduler is: %1. It plans with each job's time limit, never with its true run time.")
                .arg(toQString(policy)),
            tr("A job takes its recorded time on the baseline's hardware. Other nodes change that only by a stated "
               "speed or benchmark, never by their peak FLOPS."),
            tr("Demand grows by more users like today's, in the same accounts and under the same limits and "
               "budgets. Users who would come because waits fall are not counted."),
            tr("Power rises in a straight line from idle to busy with the cores and GPUs in use.")};
    }

    PageFlow &m_flow;
    const ReportFacts &m_facts;
    const Comparison &m_comparison;
    const Outcome &m_favourite;
};

} // namespace

void addChapters(PageFlow &flow, const ReportFacts &facts)
{
    Chapters(flow, facts).addChosen();
}

} // namespace corehour
