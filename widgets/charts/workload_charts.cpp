#include "widgets/charts/workload_charts.h"

#include "models/project/qt_text.h"

#include <QCoreApplication>

#include <numeric>

namespace corehour {
namespace {

class WorkloadCharts
{
    Q_DECLARE_TR_FUNCTIONS(WorkloadCharts)

public:
    static QList<Chart> of(const WorkloadProfile &profile)
    {
        return {chart(tr("Job sizes"), tr("Cores"), profile.cores),
                chart(tr("Run times"), {}, profile.runTimes),
                chart(tr("Memory per core"), {}, profile.memoryPerCore),
                chart(tr("Arrivals by hour"), tr("Hour of the day, %1").arg(toQString(profile.timeZone)),
                      profile.hourOfDay, {}, Chart::Kind::Columns),
                chart(tr("Top accounts"), {}, profile.accounts),
                chart(tr("Limit accuracy"), tr("Run time over limit"), profile.limitAccuracy,
                      tr("No job has a time limit."))};
    }

private:
    static constexpr int jobsColour = Chart::grey;
    static constexpr int coreHoursColour = Chart::topic(0);

    static Chart chart(const QString &title, const QString &bands, const Distribution &distribution,
                       const QString &whenEmpty = {}, Chart::Kind kind = Chart::Kind::Bars)
    {
        Chart chart{.kind = kind,
                    .title = title,
                    .xLabel = bands,
                    .yLabel = tr("Share, %"),
                    .categories = toQStringList(distribution.bands),
                    .whenEmpty = whenEmpty};
        addShares(chart, {tr("Jobs"), jobsColour}, distribution.jobs);
        addShares(chart, {tr("Core-hours"), coreHoursColour}, distribution.coreHours);
        return chart;
    }

    static void addShares(Chart &chart, Chart::Series series, const std::vector<double> &amounts)
    {
        const double total = std::accumulate(amounts.begin(), amounts.end(), 0.0);
        if (total == 0)
            return;
        for (const double amount : amounts)
            series.y.append(100 * amount / total);
        chart.series.append(series);
    }
};

} // namespace

QList<Chart> workloadCharts(const WorkloadProfile &profile)
{
    return WorkloadCharts::of(profile);
}

} // namespace corehour
