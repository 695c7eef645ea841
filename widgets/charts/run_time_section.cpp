#include "widgets/charts/run_time_section.h"

#include "models/analysis/fabric/run_time_text.h"
#include "models/project/qt_text.h"

#include <QCoreApplication>

namespace corehour {
namespace {

class RunTimeCharts
{
    Q_DECLARE_TR_FUNCTIONS(RunTimeCharts)

public:
    static ResultSection section(const Comparison &comparison)
    {
        ResultSection section{
            tr("Run times"),
            tr("Jobs took their recorded time on the baseline's hardware. On other nodes, interconnects or storage "
               "they take more or less, by a model that rests on the node speeds and job classes as entered. A slowed "
               "job is not killed: its time limit stretches too, and it counts as no more work."),
            {byReason(comparison)}};
        if (TextTable table = runTimeTable(comparison); !table.rows.empty())
            section.tables.push_back(std::move(table));
        return section;
    }

private:
    static Chart byReason(const Comparison &comparison)
    {
        Chart chart{.title = tr("Change in run time, by reason"),
                    .yLabel = tr("Core-hours against the record, %"),
                    .whenEmpty = tr("No option changes the run times by as much as 0.1%.")};
        for (const RunTimeReason &reason : runTimeReasons())
            chart.categories.append(toQString(reason.heading));
        int colour = 0;
        for (const Outcome &outcome : comparison.options) {
            const RunTimeEffect &effect = outcome.metrics.runTimes.all;
            Chart::Series series{toQString(outcome.design.name), colour++};
            for (const RunTimeReason &reason : runTimeReasons())
                series.y.append(100 * effect.shareOf(effect.*reason.coreHours));
            // Alone on its axis, a change of nothing much would fill the chart.
            if (std::ranges::any_of(series.y, [](double percent) { return std::abs(percent) >= 0.1; }))
                chart.series.append(series);
        }
        return chart;
    }
};

} // namespace

ResultSection runTimeSection(const Comparison &comparison)
{
    return RunTimeCharts::section(comparison);
}

} // namespace corehour
