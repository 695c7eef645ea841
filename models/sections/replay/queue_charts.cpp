#include "models/sections/replay/queue_tables.h"

#include "models/core/user_text.h"

namespace corehour {
namespace {

Chart chartByMonth(Chart chart, const OptionQueue &option, double scale,
                   std::optional<double> (*figure)(const TypeMonth &))
{
    const std::vector<MonthlyUse> &months = option.figures.months;
    std::ranges::transform(months, std::back_inserter(chart.categories), monthName);
    for (std::size_t type = 0; type < option.scenario.nodeTypes.size(); ++type) {
        if (std::ranges::none_of(months,
                                 [type](const MonthlyUse &month) { return month.types[type].cores.has_value(); }))
            continue;
        Chart::Series series{nameOf(option.scenario.nodeTypes[type]),
                             Chart::topic(static_cast<int>(chart.series.size()))};
        for (const MonthlyUse &month : months)
            series.y.append(scale * figure(month.types[type]).value_or(Chart::gap));
        chart.series.append(series);
    }
    return chart;
}

} // namespace

Chart causeChart(std::string title, const NamedFigures &groups)
{
    // The first colours go to what money can buy, and grey to priority.
    constexpr std::array<int, waitCauseCount> colours{Chart::topic(7), Chart::topic(5), Chart::topic(4),
                                                      Chart::topic(9), Chart::topic(3), Chart::topic(2),
                                                      Chart::topic(1), Chart::topic(0), Chart::grey};
    Chart chart{.kind = Chart::Kind::StackedBars,
                .title = std::move(title),
                .yLabel = userText("Mean wait, hours"),
                .whenEmpty = userText("No job waited.")};
    for (const auto &[name, figures] : groups)
        chart.categories.push_back(name);
    for (const WaitCause cause : causesIn(groups)) {
        Chart::Series series{causeName(cause), colours.at(indexOf(cause))};
        for (const auto &[name, figures] : groups)
            series.y.append(figures.meanWait(cause) / hour);
        chart.series.append(series);
    }
    return chart;
}

std::vector<Chart> monthCharts(const OptionQueue &option)
{
    if (option.figures.months.size() < 2)
        return {};
    return {chartByMonth({.title = userText("Use by node type and month"),
                          .yLabel = userText("GPUs, or else cores, in use, %"),
                          .yMax = 100},
                         option, 100, [](const TypeMonth &use) { return use.gpus ? use.gpus : use.cores; }),
            chartByMonth({.title = userText("Wait by node type and month"), .yLabel = userText("Mean wait, hours")},
                         option, 1.0 / hour, [](const TypeMonth &use) { return use.meanWait(); })};
}

} // namespace corehour
