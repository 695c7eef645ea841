#include "widgets/charts/backtest_charts.h"

#include <QCoreApplication>

#include <limits>

namespace corehour {
namespace {

class BacktestCharts
{
    Q_DECLARE_TR_FUNCTIONS(BacktestCharts)

public:
    static QList<Chart> of(const Backtest &backtest)
    {
        constexpr double gap = std::numeric_limits<double>::quiet_NaN();
        Chart waits = emptyChart(tr("Mean wait, by when jobs were submitted"), tr("Hours"));
        Chart use = emptyChart(tr("Utilisation"), tr("Cores in use, %"));
        for (const auto &[begin, row] : backtest.weeks) {
            for (const auto &[index, side] : {std::pair(0, row.recorded), std::pair(1, row.replayed)}) {
                waits.series[index].x.append(static_cast<double>(begin));
                waits.series[index].y.append(row.jobs > 0 ? side.meanWait / hour : gap);
                use.series[index].x.append(static_cast<double>(begin));
                use.series[index].y.append(100 * side.utilisation.value_or(gap));
            }
        }
        return {waits, use};
    }

private:
    static Chart emptyChart(const QString &title, const QString &unit)
    {
        // The replay is the baseline's, and has its colour.
        return {.kind = Chart::Kind::Timeline,
                .title = title,
                .yLabel = unit,
                .series = {{tr("Recorded"), Chart::grey}, {tr("Replayed"), 0}}};
    }
};

} // namespace

QList<Chart> backtestCharts(const Backtest &backtest)
{
    return BacktestCharts::of(backtest);
}

} // namespace corehour
