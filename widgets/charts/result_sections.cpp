#include "widgets/charts/result_sections.h"

#include "models/analysis/comparison_tables.h"
#include "models/analysis/workload_profile.h"
#include "models/project/qt_text.h"
#include "widgets/charts/cost_section.h"
#include "widgets/charts/decision_sections.h"
#include "widgets/charts/queue_sections.h"
#include "widgets/charts/room_section.h"
#include "widgets/charts/run_time_section.h"
#include "widgets/charts/storage_section.h"

#include <QCoreApplication>

#include <functional>

namespace corehour {
namespace {

constexpr double gap = std::numeric_limits<double>::quiet_NaN();

class ResultCharts
{
    Q_DECLARE_TR_FUNCTIONS(ResultCharts)

public:
    explicit ResultCharts(const Comparison &comparison)
        : m_comparison(comparison)
    {
    }

    ResultSection throughput() const
    {
        return {tr("Throughput"),
                tr("Every option is given the same jobs, so all that keep up finish about the same work. More capacity "
                   "then shows as lower utilisation and shorter waits, not as more throughput."),
                {timeline(tr("Jobs finished"), tr("Jobs a day"),
                          [](const Metrics &metrics) { return metrics.use.dailyJobs; }),
                 timeline(tr("Core-hours delivered"), tr("Core-hours a day"),
                          [](const Metrics &metrics) { return metrics.use.dailyCoreHours; }),
                 utilisation()},
                {utilisationTable(m_comparison)}};
    }

    ResultSection waits() const
    {
        return {
            tr("Waits"),
            tr("A wait runs from when a job could first start until it does. Compare the options with the simulated "
               "baseline, not with the waits that users report: a replay is not the real system."),
            {timeline(tr("Queue length"), tr("Jobs waiting, mean"),
                      [](const Metrics &metrics) { return metrics.queue; }),
             waitDistribution()}};
    }

    ResultSection cost() const
    {
        ResultSection section = costSection(m_comparison);
        section.charts.insert(2, againstCost(tr("Cost against throughput"), tr("Core-hours a day"),
                                             [](const Metrics &metrics) { return metrics.use.coreHoursPerDay; }));
        return section;
    }

    Chart headline() const
    {
        if (std::ranges::none_of(m_comparison.options,
                                 [](const Outcome &outcome) { return outcome.cost.total.has_value(); }))
            return {};
        return againstCost(tr("Cost against wait"), tr("Mean wait, hours"),
                           [](const Metrics &metrics) { return metrics.waits ? metrics.waits->mean / hour : gap; });
    }

private:
    /// Adds a series for each option that `fill` gives values.
    Chart forEachOption(Chart chart, const std::function<void(const Outcome &, Chart::Series &)> &fill) const
    {
        int colour = 0;
        for (const Outcome &outcome : m_comparison.options) {
            Chart::Series series{toQString(outcome.design.name), colour++};
            fill(outcome, series);
            if (!series.y.isEmpty())
                chart.series.append(series);
        }
        return chart;
    }

    Chart timeline(const QString &title, const QString &unit,
                   const std::function<TimeSeries(const Metrics &)> &seriesOf) const
    {
        return forEachOption({.kind = Chart::Kind::Timeline, .title = title, .yLabel = unit},
                             [&](const Outcome &outcome, Chart::Series &series) {
                                 const TimeSeries steps = seriesOf(outcome.metrics);
                                 for (const double value : steps.values()) {
                                     series.x.append(
                                         static_cast<double>(steps.begin() + series.y.size() * steps.step()));
                                     series.y.append(value);
                                 }
                             });
    }

    Chart utilisation() const
    {
        const std::vector<TypeUse> types = typesIn(m_comparison);
        Chart chart{.kind = Chart::Kind::Bars,
                    .title = tr("Utilisation by node type"),
                    .yLabel = tr("Cores or GPUs in use, %"),
                    .yMax = 100};
        for (const TypeUse &type : types) {
            chart.categories.append(type.gpus ? tr("%1, cores").arg(toQString(type.name)) : toQString(type.name));
            if (type.gpus)
                chart.categories.append(tr("%1, GPUs").arg(toQString(type.name)));
        }
        return forEachOption(chart, [&types](const Outcome &outcome, Chart::Series &series) {
            for (const TypeUse &type : types) {
                const TypeUse *use = findById(outcome.types, type.id);
                series.y.append(use ? 100 * use->cores : gap);
                if (type.gpus)
                    series.y.append(use ? 100 * use->gpus.value_or(gap) : gap);
            }
        });
    }

    Chart waitDistribution() const
    {
        return forEachOption({.title = tr("Wait distribution"),
                              .xLabel = tr("Wait"),
                              .yLabel = tr("Share of jobs, %"),
                              .categories = toQStringList(durationBandNames(waitBands)),
                              .whenEmpty = tr("No job starts in every option.")},
                             [](const Outcome &outcome, Chart::Series &series) {
                                 if (!outcome.metrics.waits)
                                     return;
                                 for (const double share : outcome.metrics.waits->shareInBand)
                                     series.y.append(100 * share);
                             });
    }

    Chart againstCost(const QString &title, const QString &unit,
                      const std::function<double(const Metrics &)> &figure) const
    {
        return forEachOption(
            {.kind = Chart::Kind::Points,
             .title = title,
             .xLabel = tr("%1-year cost, %2").arg(QString::number(m_comparison.study().years), currency()),
             .yLabel = unit,
             .whenEmpty = unknownCostText()},
            [&figure](const Outcome &outcome, Chart::Series &series) {
                if (outcome.cost.total && !std::isnan(figure(outcome.metrics))) {
                    series.x = {outcome.cost.total->amount()};
                    series.y = {figure(outcome.metrics)};
                }
            });
    }

    QString currency() const { return toQString(m_comparison.study().currency); }
    const Comparison &m_comparison;
};

} // namespace

Chart headlineChart(const Comparison &comparison)
{
    return ResultCharts(comparison).headline();
}

ResultSection throughputSection(const Comparison &comparison)
{
    return ResultCharts(comparison).throughput();
}

ResultSection waitsSection(const Comparison &comparison)
{
    return ResultCharts(comparison).waits();
}

std::vector<ResultSection> resultSections(const Comparison &comparison, CostSection cost)
{
    std::vector sections{throughputSection(comparison), waitsSection(comparison),   waitCausesSection(comparison),
                         gainersSection(comparison),    runTimeSection(comparison), storageSection(comparison)};
    if (cost == CostSection::Included)
        sections.push_back(ResultCharts(comparison).cost());
    sections.push_back(roomSection(comparison));
    if (comparison.assessment)
        sections.insert(sections.begin(), growthSection(comparison));
    if (ResultSection owners = ownersSection(comparison); !owners.tables.empty())
        sections.push_back(std::move(owners));
    return sections;
}

} // namespace corehour
