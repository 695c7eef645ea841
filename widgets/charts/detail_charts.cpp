#include "widgets/charts/detail_charts.h"

#include "models/project/qt_text.h"

#include <QCoreApplication>

namespace corehour {
namespace {

class DetailCharts
{
    Q_DECLARE_TR_FUNCTIONS(DetailCharts)

public:
    static Chart causes(const QString &title, const NamedFigures &groups)
    {
        // The first colours go to what money can buy, and grey to priority.
        constexpr std::array<int, waitCauseCount> colours{Chart::topic(7), Chart::topic(5), Chart::topic(4),
                                                          Chart::topic(9), Chart::topic(3), Chart::topic(2),
                                                          Chart::topic(1), Chart::topic(0), Chart::grey};
        Chart chart{.kind = Chart::Kind::StackedBars,
                    .title = title,
                    .yLabel = tr("Mean wait, hours"),
                    .whenEmpty = tr("No job waited.")};
        for (const auto &[name, figures] : groups)
            chart.categories.append(toQString(name));
        for (const WaitCause cause : causesIn(groups)) {
            Chart::Series series{toQString(causeName(cause)), colours.at(indexOf(cause))};
            for (const auto &[name, figures] : groups)
                series.y.append(figures.meanWait(cause) / hour);
            chart.series.append(series);
        }
        return chart;
    }

    static QList<Chart> months(const OptionQueue &option)
    {
        if (option.figures.months.size() < 2)
            return {};
        return {byMonth({.title = tr("Use by node type and month"),
                         .yLabel = tr("GPUs, or else cores, in use, %"),
                         .yMax = 100},
                        option, 100, [](const TypeMonth &use) { return use.gpus ? use.gpus : use.cores; }),
                byMonth({.title = tr("Wait by node type and month"), .yLabel = tr("Mean wait, hours")}, option,
                        1.0 / hour, [](const TypeMonth &use) { return use.meanWait(); })};
    }

private:
    static Chart byMonth(Chart chart, const OptionQueue &option, double scale,
                         std::optional<double> (*figure)(const TypeMonth &))
    {
        constexpr double gap = std::numeric_limits<double>::quiet_NaN();
        const std::vector<MonthlyUse> &months = option.figures.months;
        for (const MonthlyUse &month : months)
            chart.categories.append(toQString(month.label()));
        for (std::size_t type = 0; type < option.scenario.nodeTypes.size(); ++type) {
            if (std::ranges::none_of(months,
                                     [type](const MonthlyUse &month) { return month.types[type].cores.has_value(); }))
                continue;
            Chart::Series series{toQString(nameOf(option.scenario.nodeTypes[type])),
                                 Chart::topic(static_cast<int>(chart.series.size()))};
            for (const MonthlyUse &month : months)
                series.y.append(scale * figure(month.types[type]).value_or(gap));
            chart.series.append(series);
        }
        return chart;
    }
};

} // namespace

Chart causeChart(const QString &title, const NamedFigures &groups)
{
    return DetailCharts::causes(title, groups);
}

QList<Chart> monthCharts(const OptionQueue &option)
{
    return DetailCharts::months(option);
}

} // namespace corehour
