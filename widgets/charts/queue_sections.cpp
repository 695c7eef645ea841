#include "widgets/charts/queue_sections.h"

#include "models/project/qt_text.h"
#include "widgets/charts/detail_charts.h"

#include <QCoreApplication>

namespace corehour {
namespace {

class QueueSections
{
    Q_DECLARE_TR_FUNCTIONS(QueueSections)

public:
    explicit QueueSections(const Comparison &comparison)
    {
        for (const Outcome &outcome : comparison.options)
            m_options.push_back({outcome.design.name, outcome.design.scenario, outcome.metrics.queueing});
    }

    ResultSection causes() const
    {
        NamedFigures wholes;
        for (const OptionQueue &option : m_options)
            wholes.emplace_back(option.name, option.figures.waits.all);
        const OptionQueue &baseline = m_options.front();
        const WaitBreakdown &waits = baseline.figures.waits;
        const QString verdict = toQString(causeVerdict(waits.all));
        const QString reading =
            tr("Each second of a wait goes to the first cause that applies. More hardware shortens the wait for GPUs, "
               "memory and cores, and with it the wait for priority, in which there was room but other jobs came "
               "first. It does not lift a limit or fill a budget.");
        ResultSection section{
            tr("Causes"),
            verdict.isEmpty() ? reading : tr("%1. %2 %3").arg(toQString(baseline.name), verdict, reading),
            {causeChart(tr("Wait by cause"), wholes),
             causeChart(ofBaseline(tr("Wait by node type")), waits.namedNodeTypes(baseline.scenario))},
            withRows({causeTable(userText("Option"), wholes), nodeTypeCauseTable(m_options),
                      causeTable(userText("Account ({})", baseline.name), waits.byAccount), lossTable(m_options)})};
        for (Chart chart : monthCharts(baseline)) {
            chart.title = ofBaseline(chart.title);
            section.charts.append(chart);
        }
        return section;
    }

    ResultSection owners() const
    {
        return {
            tr("Owners and budgets"),
            tr("Hours are those of the scored period. An owner receives the work that its account finishes on any "
               "node; others scavenge what they finish on its nodes. A promise counts as kept if the job started in "
               "time but for its own dependencies, limits and funds."),
            m_options.front().figures.owners.empty() ? QList<Chart>() : QList{received(), scavenged()},
            withRows({ownerTable(m_options), promiseTable(m_options), allocationTable(m_options)})};
    }

private:
    QString ofBaseline(const QString &title) const
    {
        return tr("%1 (%2)").arg(title, toQString(m_options.front().name));
    }

    Chart received() const
    {
        return ownerChart(tr("What owners bought and received"),
                          {{tr("Bought"), &OwnerFigures::bought}, {tr("Received"), &OwnerFigures::received}});
    }

    Chart scavenged() const
    {
        return ownerChart(
            tr("What others got from owners' idle nodes"),
            {{tr("Scavenged"), &OwnerFigures::scavenged}, {tr("Lost to preemption"), &OwnerFigures::preempted}});
    }

    Chart ownerChart(const QString &title,
                     const QList<std::pair<QString, ResourceHours OwnerFigures::*>> &figures) const
    {
        Chart chart{.kind = Chart::Kind::Bars, .title = title, .yLabel = tr("Core-hours")};
        for (const OptionQueue &option : m_options)
            chart.categories.append(toQString(option.name));
        for (const auto &[name, hours] : figures) {
            Chart::Series series{name, chart.series.isEmpty() ? Chart::grey : Chart::topic(0)};
            for (const OptionQueue &option : m_options) {
                double total = 0;
                for (const OwnerFigures &owner : option.figures.owners)
                    total += (owner.*hours).cores;
                series.y.append(total);
            }
            chart.series.append(series);
        }
        return chart;
    }

    std::vector<OptionQueue> m_options;
};

} // namespace

ResultSection waitCausesSection(const Comparison &comparison)
{
    return QueueSections(comparison).causes();
}

ResultSection ownersSection(const Comparison &comparison)
{
    return QueueSections(comparison).owners();
}

} // namespace corehour
