#include "widgets/charts/decision_sections.h"

#include "models/analysis/gainer_tables.h"
#include "models/analysis/study/assessment_text.h"
#include "models/project/qt_text.h"
#include "models/scenario/hardware/totals.h"
#include "widgets/charts/cost_section.h"

#include <QCoreApplication>

#include <array>

namespace corehour {

namespace {

class Decisions
{
    Q_DECLARE_TR_FUNCTIONS(Decisions)
};

Chart costAgainstLoad(const Comparison &comparison)
{
    const Study &study = comparison.study();
    Chart chart{.kind = Chart::Kind::Points,
                .title = Decisions::tr("Cost against sustainable load"),
                .xLabel = Decisions::tr("%1-year cost beyond the baseline's, %2")
                              .arg(QString::number(study.years), toQString(study.currency)),
                .yLabel = Decisions::tr("Load, × today's demand"),
                .whenEmpty = unknownCostText()};
    for (int option = 0; option < std::ssize(comparison.options); ++option) {
        const Outcome &outcome = comparison.options[option];
        if (const auto &today = comparison.baseline().cost.total; today && outcome.cost.total)
            addPoint(chart.series.emplace_back(Chart::Series{toQString(outcome.design.name), option}),
                     (*outcome.cost.total - *today).amount(), comparison.assessment->options[option].appraisal.loads);
    }
    return chart;
}

Chart::Series demandLine(Growth growth, const Scenario &baseline)
{
    constexpr std::array styles{Qt::DotLine, Qt::SolidLine, Qt::DashLine};
    Chart::Series line{.name = toQString(growthLabel(baseline.demand, growth)),
                       .colour = Chart::grey,
                       .line = styles.at(static_cast<std::size_t>(growth))};
    for (Seconds time = startOf(replayDayOf(baseline.study)); time < startOf(baseline.study.endDay()); time += week) {
        line.x.append(static_cast<double>(time));
        line.y.append(demandOn(dateOf(time), growth, baseline));
    }
    return line;
}

Chart loadAgainstDemand(const Comparison &comparison)
{
    const Scenario &baseline = comparison.baseline().design.scenario;
    Chart chart{.kind = Chart::Kind::Timeline,
                .title = Decisions::tr("Sustainable load against growing demand"),
                .yLabel = Decisions::tr("× today's demand")};
    for (int option = 0; option < std::ssize(comparison.options); ++option) {
        Chart::Series steps{toQString(comparison.options[option].design.name), option};
        const std::vector<Stage> &stages = comparison.assessment->options[option].stages;
        for (std::size_t index = 0; index < stages.size(); ++index) {
            const Date until = index + 1 < stages.size() ? stages[index + 1].from : baseline.study.endDay();
            steps.x << static_cast<double>(startOf(stages[index].from)) << static_cast<double>(startOf(until) - 1);
            steps.y << stages[index].load.mean << stages[index].load.mean;
        }
        chart.series.append(steps);
    }
    for (const Growth growth : growthCases)
        chart.series.append(demandLine(growth, baseline));
    return chart;
}

Chart gainChart(const Comparison &comparison, const QString &title, std::vector<GroupWaits> Gainers::*groups)
{
    const std::vector<std::size_t> shown = notableGroups(comparison, groups);
    Chart chart{.kind = Chart::Kind::Bars,
                .title = title,
                .yLabel = Decisions::tr("Change in mean wait, hours"),
                .whenEmpty = Decisions::tr("There is nothing to compare.")};
    for (const std::size_t index : shown)
        chart.categories.append(toQString((comparison.baseline().metrics.gainers.*groups)[index].name));
    for (int option = 1; option < std::ssize(comparison.options) && !shown.empty(); ++option) {
        Chart::Series &series =
            chart.series.emplace_back(Chart::Series{toQString(comparison.options[option].design.name), option});
        for (const std::size_t index : shown)
            series.y.append((comparison.options[option].metrics.gainers.*groups)[index].change.mean / hour);
    }
    return chart;
}

} // namespace

ResultSection decisionSection(const Comparison &comparison)
{
    const Decision decision(comparison);
    return {.title = Decisions::tr("Decision"),
            .charts = {costAgainstLoad(comparison)},
            .tables = {assessmentTable(decision), priceFlipTable(decision)},
            .advice = adviceOn(decision),
            .note = toQString(assessmentBasis(comparison))};
}

ResultSection growthSection(const Comparison &comparison)
{
    return {Decisions::tr("Growth"),
            Decisions::tr("Sustainable load is the most demand that a design carries within the wait target. The "
                          "target is missed from where a grey line of demand rises above an option's. Planned demand "
                          "and retirements show as steps down."),
            {loadAgainstDemand(comparison)},
            {breachTable(comparison)}};
}

ResultSection gainersSection(const Comparison &comparison)
{
    return {Decisions::tr("Who gains"),
            Decisions::tr("The same jobs, before and after, in the history's replay. The accounts are the largest, and "
                          "then those that lose or gain the most."),
            {gainChart(comparison, Decisions::tr("By job class"), &Gainers::classes),
             gainChart(comparison, Decisions::tr("By account"), &Gainers::accounts)},
            {classGainTable(comparison), accountGainTable(comparison), classWaitTable(comparison)}};
}

void addPoint(Chart::Series &series, double x, std::span<const double> values, double unit)
{
    const Estimate estimate = estimateOf(values).times(1 / unit);
    series.x.append(x);
    series.y.append(estimate.mean);
    series.margins.append(estimate.margin.value_or(0));
}

} // namespace corehour
