#include "widgets/report/recommendation_page.h"

#include "models/analysis/backtest_text.h"
#include "models/analysis/design_tables.h"
#include "models/analysis/findings.h"
#include "models/analysis/gainer_tables.h"
#include "models/analysis/money/cost_text.h"
#include "models/analysis/room/room_comparison.h"
#include "models/analysis/study/assessment_text.h"
#include "models/analysis/study/choice.h"
#include "models/analysis/study/recommendation.h"
#include "models/analysis/study/study_text.h"
#include "models/core/quantity_text.h"
#include "models/project/qt_text.h"
#include "widgets/charts/decision_sections.h"
#include "widgets/report/chapter_parts.h"
#include "widgets/report/table_printer.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace corehour {
namespace {

constexpr std::size_t mostRowsOnThePage = 13;
constexpr qsizetype longestTitle = 150;

/// What the page says under each of its headings.
struct Case {
    QString headline;
    QString why;
    QString outlook;
    QString price;
    QString runnerUp;
    QString doingNothing;
    QStringList whatWouldChange;
    /// What the figures rest on, and the small print on that.
    QString method;
    QString basis;
};

QString sentences(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(' ');
}

class RecommendationPage
{
    Q_DECLARE_TR_FUNCTIONS(RecommendationPage)

public:
    explicit RecommendationPage(const ReportFacts &facts)
        : m_facts(facts)
        , m_comparison(facts.comparison)
    {
    }

    void addTo(PageFlow &flow) const
    {
        const Case made = m_comparison.assessment ? fromReplicas() : fromOneReplay();
        const bool tableFits = m_comparison.options.size() <= mostRowsOnThePage;
        flow.addOnOnePage([&](PageFlow &page) {
            addCase(page, made);
            if (tableFits)
                addOptions(page, made);
        });
        if (!tableFits)
            addOptions(flow, made);
        addNotes(flow, m_facts, Chapter::Recommendation);
        if (m_comparison.assessment)
            flow.addIfItFits([this](PageFlow &page) { page.addChart(decisionSection(m_comparison).charts.first()); });
    }

private:
    void addCase(PageFlow &page, const Case &made) const
    {
        page.addChapter(tr("Recommendation"));
        page.addHeading(made.headline, TextStyle::Headline);
        if (const QString title = toQString(m_facts.titles[m_facts.favourite]); title != nameAt(m_facts.favourite))
            page.addText(cutTo(longestTitle, title), TextStyle::Heading);
        page.addText(made.why);
        page.addText(made.outlook);
        for (const auto &[heading, text] :
             {std::pair(tr("Price"), made.price), std::pair(tr("The runner-up"), made.runnerUp),
              std::pair(tr("Doing nothing"), made.doingNothing)}) {
            page.addHeading(heading);
            page.addText(text);
        }
        page.addHeading(tr("What would change the choice"));
        page.addBullets(made.whatWouldChange);
        page.addHeading(tr("How far to trust this"));
        page.addText(trust());
        page.addText(made.method);
    }

    void addOptions(PageFlow &page, const Case &made) const
    {
        page.take(6);
        addTable(page, optionTable());
        page.addText(sentences({onLaterPurchases(), made.basis}), TextStyle::Note);
    }

    QString onLaterPurchases() const
    {
        const std::optional<Money> &all = m_comparison.baseline().cost.purchase;
        const std::optional<Money> now = budgetedPrice(m_facts.baseline(), m_facts.baseline());
        if (!all || !now || *all <= *now)
            return {};
        return tr("Later purchases of %1 are planned anyway. The costs include them, and the prices do not.")
            .arg(toQString(moneyText(*all - *now, m_comparison.study())));
    }

    Case fromReplicas() const
    {
        const Decision decision(m_comparison);
        const Reasons reasons = reasonsFor(decision);
        const std::optional<std::size_t> runnerUp = decision.choice.runnerUp;
        const bool changes = m_facts.favourite > 0;
        const QString growth = toQString(reasons.growth);
        return {.headline = toQString(reasons.headline),
                .why = sentences({toQString(reasons.why),
                                  changes ? sentences({doubtOnWait(), drawbacksOf(m_facts.favourite)}) : ""}),
                .outlook = changes ? sentences({growth, toQString(reasons.lifeOfWinner)}) : "",
                .price = priceOf(m_facts.favourite),
                .runnerUp = runnerUp ? sentences({toQString(reasons.runnerUp), quoteFor(*runnerUp)}) : "",
                .doingNothing = sentences({doingNothing(), changes ? "" : growth, toQString(reasons.lifeOfBaseline)}),
                .whatWouldChange = whatWouldChange(reasons),
                .method = sentences({tr("Every design was tried on the same replicas: other histories that the same "
                                        "users might have had. A figure after ± says how much is left to chance."),
                                     meaningOfWait()}),
                .basis = sentences({tr("Sustainable load is the most demand that a design carries within the wait "
                                       "target, as a multiple of today's."),
                                    toQString(assessmentBasis(m_comparison))})};
    }

    Case fromOneReplay() const
    {
        Case made{.doingNothing = doingNothing(), .method = meaningOfWait(), .basis = toQString(scopeOf(m_comparison))};
        if (m_comparison.options.size() == 1) {
            made.headline = tr("There is nothing to choose yet");
            made.why = tr("The plan has no option beside “%1”, so this report only describes it.").arg(nameAt(0));
            return made;
        }
        const std::vector<std::size_t> ranking = rankOnReplay(m_comparison);
        const std::size_t leader = ranking.front();
        made.headline = tr("No recommendation yet: “%1” leads").arg(nameAt(leader));
        made.why = sentences(
            {tr("The designs that are not over a budget were ranked by the jobs that they can run and then by their "
                "wait, not by their cost."),
             leader > 0 ? sentences({waitOf(leader), drawbacksOf(leader)}) : ""});
        made.outlook = tr("The history was replayed only once, without the replicas that show whether a lead is more "
                          "than chance.");
        made.price = priceOf(leader);
        if (ranking.size() > 1 && ranking[1] > 0)
            made.runnerUp =
                sentences({tr("“%1” comes second.").arg(nameAt(ranking[1])), waitOf(ranking[1]), quoteFor(ranking[1])});
        made.whatWouldChange = {tr("The replicas may give another order. They also show how long each option lasts, "
                                   "and at what prices the choice changes.")};
        return made;
    }

    QString waitOf(std::size_t option) const
    {
        const std::optional<double> before = replayedWait(m_comparison, 0);
        const std::optional<double> after = replayedWait(m_comparison, option);
        if (!before || !after)
            return {};
        return tr("The wait goes from %1 to %2.")
            .arg(toQString(formatRoughDuration(*before)), toQString(formatRoughDuration(*after)));
    }

    QString doubtOnWait() const
    {
        const std::vector<OptionAssessment> &options = m_comparison.assessment->options;
        const Estimate change =
            differenceOf(options[m_facts.favourite].appraisal.waits, options.front().appraisal.waits);
        return change.margin > std::abs(change.mean)
                   ? tr("The change in the wait is smaller than its range, so it may be chance.")
                   : QString();
    }

    QString meaningOfWait() const
    {
        const WaitMeasure measure = m_facts.baseline().demand.waitMeasure;
        if (measure == WaitMeasure::WorkWeighted)
            return tr(
                "The wait is a mean in which each job counts by its core-hours, so that large jobs weigh the most.");
        return measure == WaitMeasure::Mean ? tr("The wait is the mean of all jobs.")
                                            : tr("The wait is the time within which 19 jobs in 20 start.");
    }

    QString drawbacksOf(std::size_t option) const
    {
        const Outcome &outcome = m_comparison.options[option];
        const std::int64_t unrunnable = outcome.metrics.unrunnable().jobs;
        return sentences({unrunnable > 0
                              ? tr("It cannot run %1 of the %2 jobs.")
                                    .arg(toQString(formatCount(unrunnable)), toQString(formatCount(m_comparison.jobs)))
                              : "",
                          toQString(roomFinding(outcome)), toQString(losersText(outcome))});
    }

    QString doingNothing() const
    {
        const Assessment *assessment = m_comparison.assessment.get();
        const std::optional<double> wait =
            assessment ? estimateOf(assessment->options.front().appraisal.waits).mean : replayedWait(m_comparison, 0);
        return sentences(
            {wait ? tr("If nothing changes, the wait is about %1.").arg(toQString(formatRoughDuration(*wait))) : "",
             drawbacksOf(0)});
    }

    QStringList whatWouldChange(const Reasons &reasons) const
    {
        constexpr qsizetype mostOfEach = 3;
        QStringList points = toQStringList(reasons.flips).mid(0, mostOfEach);
        if (points.isEmpty() && m_comparison.options[m_facts.favourite].cost.total)
            points.append(tr("No node's price changes it, from a tenth of the present price to ten times that."));
        else if (points.isEmpty())
            points.append(tr("Prices or power figures are missing, and may change it once they are entered."));
        points += toQStringList(reasons.exclusions).mid(0, mostOfEach);
        const auto all =
            static_cast<qsizetype>(std::max<std::size_t>(1, reasons.flips.size()) + reasons.exclusions.size());
        if (all > points.size() && m_facts.settings().chapters.ranges)
            points.append(tr("The chapter “How sure this is” has more."));
        return points;
    }

    QString trust() const
    {
        if (m_facts.jobsAreGenerated)
            return tr(
                "These results rest on generated jobs, not on this site's own history. Read them as an illustration.");
        if (!m_facts.backtest)
            return tr("The replay could not be held against recorded waits, so its error is unknown.");
        return sentences({tr("As a test, this site's own jobs were replayed and held against their record."),
                          toQString(backtestVerdict(*m_facts.backtest))});
    }

    QString priceOf(std::size_t option) const
    {
        const Study &study = m_comparison.study();
        const std::optional<Money> &total = m_comparison.options[option].cost.total;
        const std::optional<Money> &today = m_comparison.baseline().cost.total;
        const std::optional<Money> &budget = m_facts.baseline().search.budget;
        QStringList parts{quoteFor(option)};
        if (budget)
            parts.append(tr("The budget is %1.").arg(toQString(moneyText(budget, study))));
        else if (option > 0)
            parts.append(tr("No budget is set, so no option was ruled out by its price."));
        if (option > 0 && total && today) {
            parts.append(tr("With running costs, its %1-year cost is about %2, against %3 for doing nothing.")
                             .arg(QString::number(study.years), toQString(roughMoneyText(total, study)),
                                  toQString(roughMoneyText(today, study))));
        }
        return sentences(parts);
    }

    /// A row for each option, so that ten fit.
    TextTable optionTable() const
    {
        const Study &study = m_comparison.study();
        const Assessment *assessment = m_comparison.assessment.get();
        TextTable table{.headings = {"", userText("Price"), userText("{}-year cost, rounded", study.years),
                                     waitLabel(m_facts.baseline().demand.waitMeasure)}};
        if (assessment)
            table.headings.push_back(userText("Sustainable load"));
        const bool allRun = std::ranges::all_of(
            m_comparison.options, [](const Outcome &outcome) { return outcome.metrics.unrunnable().jobs == 0; });
        if (!allRun)
            table.headings.push_back(userText("Jobs that cannot run"));
        for (std::size_t option = 0; option < m_comparison.options.size(); ++option) {
            const Outcome &outcome = m_comparison.options[option];
            Names cells{cutTo(longestTitle, toQString(m_facts.titles[option])).toStdString(),
                        moneyText(budgetedPrice(outcome.design.scenario, m_facts.baseline()), study),
                        roughMoneyText(outcome.cost.total, study)};
            if (assessment) {
                const Appraisal &appraisal = assessment->options[option].appraisal;
                cells.insert(cells.end(), {durationText(estimateOf(appraisal.waits)), loadText(appraisal.loads)});
            } else {
                const std::optional<double> wait = replayedWait(m_comparison, option);
                cells.push_back(wait ? formatRoughDuration(*wait) : noFigure);
            }
            if (!allRun)
                cells.push_back(formatCount(outcome.metrics.unrunnable().jobs));
            table.add(cells, option == m_facts.favourite ? TextTable::RowStyle::Total : TextTable::RowStyle::Plain);
        }
        return table;
    }

    QString nameAt(std::size_t option) const { return toQString(m_comparison.options[option].design.name); }
    QString quoteFor(std::size_t option) const { return toQString(priceSentence(m_comparison, option)); }

    const ReportFacts &m_facts;
    const Comparison &m_comparison;
};

} // namespace

void addRecommendation(PageFlow &flow, const ReportFacts &facts)
{
    RecommendationPage(facts).addTo(flow);
}

} // namespace corehour
