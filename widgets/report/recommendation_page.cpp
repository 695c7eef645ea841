#include "widgets/report/recommendation_page.h"

#include "models/analysis/backtest_text.h"
#include "models/analysis/design_tables.h"
#include "models/analysis/findings.h"
#include "models/analysis/money/cost_text.h"
#include "models/analysis/study/assessment_text.h"
#include "models/analysis/study/choice.h"
#include "models/analysis/study/recommendation.h"
#include "models/analysis/study/study_text.h"
#include "models/core/quantity_text.h"
#include "models/project/qt_text.h"
#include "widgets/report/chapter_parts.h"
#include "widgets/report/table_printer.h"

#include <QCoreApplication>

namespace corehour {
namespace {

/// What the page says under each of its headings.
struct Case {
    QString headline;
    QString why;
    QString price;
    QString runnerUp;
    QString doingNothing;
    QStringList whatWouldChange;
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
        , m_findings(toQStringList(findingsOf(facts.comparison)))
    {
    }

    void addTo(PageFlow &flow) const
    {
        const Case made = m_comparison.assessment ? fromReplicas() : fromOneReplay();
        flow.addOnOnePage([&](PageFlow &page) { addCase(page, made); });
        // The author's notes have the first claim on what is left of the page.
        addNotes(flow, m_facts, Chapter::Recommendation);
        flow.addIfItFits([&](PageFlow &page) {
            page.take(6);
            addTable(page, optionTable());
            page.addText(made.basis, TextStyle::Note);
        });
    }

private:
    void addCase(PageFlow &page, const Case &made) const
    {
        page.addChapter(tr("Recommendation"));
        page.addHeading(made.headline, TextStyle::Headline);
        page.addText(made.why);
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
    }

    Case fromReplicas() const
    {
        const Reasons reasons = reasonsFor(m_comparison);
        const std::optional<std::size_t> runnerUp = recommend(m_comparison).runnerUp;
        const bool baselineWins = m_facts.favourite == 0;
        const QString growth = toQString(reasons.growth);
        return {
            .headline = toQString(reasons.headline),
            .why = sentences({toQString(reasons.why), baselineWins ? "" : growth, toQString(reasons.lifeOfWinner)}),
            .price = priceOf(m_facts.favourite),
            .runnerUp = runnerUp ? sentences({toQString(reasons.runnerUp), quoteFor(*runnerUp)}) : QString(),
            .doingNothing = sentences({baselineWins ? growth : "", toQString(reasons.lifeOfBaseline), m_findings.first()}),
            .whatWouldChange = whatWouldChange(reasons),
            .basis = sentences({tr("Sustainable load is the most demand that a design carries within the wait target, "
                                   "as a multiple of today's."),
                                toQString(assessmentBasis(m_comparison))})};
    }

    Case fromOneReplay() const
    {
        if (m_comparison.options.size() == 1) {
            return {.headline = tr("There is nothing to choose yet"),
                    .why = tr("The plan has no option beside “%1”, so this report only describes it.").arg(nameAt(0)),
                    .doingNothing = m_findings.first(),
                    .basis = toQString(scopeOf(m_comparison))};
        }
        const std::vector<std::size_t> ranking = rankOnReplay(m_comparison);
        const std::size_t leader = ranking.front();
        const QString caveat = tr("The history was replayed only once, without the replicas that show whether a lead is "
                                  "more than chance.");
        const QString rule =
            tr("Of the designs that are not known to be over the budget, it runs the most jobs and then has the lowest "
               "mean wait. Its cost was not weighed against that.");
        const auto second = ranking.size() > 1 && ranking[1] > 0 ? std::optional(ranking[1]) : std::nullopt;
        return {.headline = tr("No recommendation yet: “%1” leads").arg(nameAt(leader)),
                .why = sentences({caveat, rule, leader > 0 ? findingAt(leader) : ""}),
                .price = priceOf(leader),
                .runnerUp = second ? sentences({tr("“%1” comes second.").arg(nameAt(*second)), findingAt(*second)}) : "",
                .doingNothing = m_findings.first(),
                .whatWouldChange = {tr("The replicas may give another order. They also show how long each option lasts, "
                                       "and at what prices the choice changes.")},
                .basis = toQString(scopeOf(m_comparison))};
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
        const auto all = static_cast<qsizetype>(std::max<std::size_t>(1, reasons.flips.size()) + reasons.exclusions.size());
        if (all > points.size() && m_facts.settings().chapters.ranges)
            points.append(tr("The chapter “How sure this is” has %n more.", nullptr, static_cast<int>(all - points.size())));
        return points;
    }

    QString trust() const
    {
        if (m_facts.jobsAreGenerated)
            return tr("These results rest on generated jobs, not on this site's own history. Read them as an illustration.");
        return m_facts.backtest ? toQString(backtestVerdict(*m_facts.backtest))
                                : tr("The replay could not be held against recorded waits, so its error is unknown.");
    }

    QString priceOf(std::size_t option) const
    {
        const Study &study = m_comparison.study();
        const std::optional<Money> &total = m_comparison.options[option].cost.total;
        const std::optional<Money> &today = m_comparison.baseline().cost.total;
        if (option == 0 || !total || !today)
            return quoteFor(option);
        return sentences({quoteFor(option),
                          tr("With its running costs it comes to about %1 over %n year(s), against %2 for doing nothing.",
                             nullptr, study.years)
                              .arg(toQString(roughMoneyText(total, study)), toQString(roughMoneyText(today, study)))});
    }

    /// A row for each option, so that ten fit.
    TextTable optionTable() const
    {
        const Study &study = m_comparison.study();
        const Assessment *assessment = m_comparison.assessment.get();
        TextTable table{.headings = {"", userText("Price"), userText("{}-year cost, rounded", study.years),
                                     userText("Jobs that cannot run"),
                                     waitLabel(assessment ? m_facts.baseline().demand.waitMeasure : WaitMeasure::Mean)}};
        if (assessment)
            table.headings.push_back(userText("Sustainable load"));
        for (std::size_t option = 0; option < m_comparison.options.size(); ++option) {
            const Outcome &outcome = m_comparison.options[option];
            Names cells{outcome.design.name, moneyText(budgetedPrice(outcome.design.scenario, m_facts.baseline()), study),
                        roughMoneyText(outcome.cost.total, study), formatCount(outcome.metrics.unrunnable().jobs)};
            if (assessment) {
                const Appraisal &appraisal = assessment->options[option].appraisal;
                cells.insert(cells.end(), {durationText(estimateOf(appraisal.waits)), loadText(appraisal.loads)});
            } else {
                cells.push_back(outcome.metrics.waits ? formatRoughDuration(outcome.metrics.waits->mean) : noFigure);
            }
            table.add(cells, option == m_facts.favourite ? TextTable::RowStyle::Total : TextTable::RowStyle::Plain);
        }
        return table;
    }

    QString nameAt(std::size_t option) const { return toQString(m_comparison.options[option].design.name); }
    QString findingAt(std::size_t option) const { return m_findings[static_cast<qsizetype>(option)]; }
    QString quoteFor(std::size_t option) const { return toQString(priceSentence(m_comparison, option)); }

    const ReportFacts &m_facts;
    const Comparison &m_comparison;
    QStringList m_findings;
};

} // namespace

void addRecommendation(PageFlow &flow, const ReportFacts &facts)
{
    RecommendationPage(facts).addTo(flow);
}

} // namespace corehour
