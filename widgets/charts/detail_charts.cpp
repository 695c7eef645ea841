#include "widgets/charts/detail_charts.h"

#include "models/project/qt_text.h"

#include <QCoreApplication>

namespace corehour {
namespace {

class DetailCharts
{
    Q_DECLARE_TR_FUNCTIONS(DetailCharts)

public:
    static QList<Chart> of(const ReplayDetails &details, int colour)
    {
        constexpr std::size_t accountsShown = 12;
        return {meanWaits(tr("Wait by node type"), details.byNodeType, colour),
                meanWaits(tr("Wait by account, for those that waited most in all"),
                          std::span(details.byAccount).first(std::min(accountsShown, details.byAccount.size())),
                          colour)};
    }

private:
    static Chart meanWaits(const QString &title, std::span<const JobGroupFigures> groups, int colour)
    {
        Chart chart{.kind = Chart::Kind::Bars,
                    .title = title,
                    .yLabel = tr("Mean wait, hours"),
                    .whenEmpty = tr("No job started.")};
        Chart::Series series{.colour = colour};
        for (const JobGroupFigures &figures : groups) {
            if (figures.jobs > 0) {
                chart.categories.append(toQString(figures.name));
                series.y.append(figures.meanWait() / hour);
            }
        }
        if (!series.y.isEmpty())
            chart.series.append(series);
        return chart;
    }
};

} // namespace

QList<Chart> detailCharts(const ReplayDetails &details, int colour)
{
    return DetailCharts::of(details, colour);
}

} // namespace corehour
