#include "widgets/charts/cost_section.h"

#include "models/analysis/money/cost_comparison.h"
#include "models/analysis/money/cost_notes.h"
#include "models/analysis/money/cost_tables.h"
#include "models/analysis/money/cost_text.h"
#include "models/project/qt_text.h"

#include <QCoreApplication>

namespace corehour {
namespace {

QList<double> numbersOf(const YearAmounts &amounts)
{
    QList<double> numbers;
    for (const std::optional<Money> &amount : amounts)
        numbers.append(numberOf(amount).value_or(std::numeric_limits<double>::quiet_NaN()));
    return numbers;
}

class CostCharts
{
    Q_DECLARE_TR_FUNCTIONS(CostCharts)

public:
    explicit CostCharts(std::span<const DesignCost> costs)
        : m_costs(costs)
        , m_study(costs.front().study())
    {
    }

    static QString title() { return tr("Cost"); }
    static QString unknownCost()
    {
        return tr("Cost is unknown until the missing prices and power figures are entered.");
    }

    QList<Chart> ofAll() const { return QList{cashByDesign(), wholeLife(), coresByDesign()} + againstTheCloud(); }
    QList<Chart> ofOne() const { return QList{cashByKind(), coresByAge()} + againstTheCloud(); }

private:
    QStringList years() const { return toQStringList(yearHeadings({}, m_study)).mid(1); }

    Chart moneyChart(Chart::Kind kind, const QString &title) const
    {
        return {.kind = kind,
                .title = title,
                .yLabel = tr("Cost, %1").arg(toQString(m_study.currency)),
                .whenEmpty = unknownCost()};
    }

    Chart cashByDesign() const
    {
        Chart chart = moneyChart(Chart::Kind::Columns, tr("Cash by year"));
        chart.categories = years();
        for (int index = 0; index < std::ssize(m_costs); ++index) {
            if (m_costs[index].cost.total)
                chart.series.append(
                    {toQString(m_costs[index].design.name), index, {}, numbersOf(m_costs[index].cost.byYear)});
        }
        return chart;
    }

    /// A series for each kind that `amountsOf` finds any cash of.
    static Chart stackedByKind(Chart chart, const std::function<YearAmounts(CashKind)> &amountsOf)
    {
        for (const CashKind kind : cashKinds) {
            if (const YearAmounts amounts = amountsOf(kind); sumOf(amounts) != Money())
                chart.series.append(
                    {toQString(cashKindName(kind)), Chart::topic(static_cast<int>(kind)), {}, numbersOf(amounts)});
        }
        return chart;
    }

    Chart wholeLife() const
    {
        Chart chart = moneyChart(Chart::Kind::StackedBars, tr("What the money goes on"));
        std::vector<const CostLedger *> known;
        for (const DesignCost &costed : m_costs) {
            if (costed.cost.total) {
                chart.categories.append(toQString(costed.design.name));
                known.push_back(&costed.cost.ledger);
            }
        }
        return stackedByKind(chart, [&](CashKind kind) {
            YearAmounts sums;
            for (const CostLedger *ledger : known)
                sums.push_back(sumOf(ledger->cashFor(kind, m_study)));
            return sums;
        });
    }

    Chart cashByKind() const
    {
        const Cost &cost = m_costs.front().cost;
        Chart chart = moneyChart(Chart::Kind::Stacked, tr("Cash by year"));
        chart.categories = years();
        if (!cost.total)
            return chart;
        chart.whenEmpty = tr("Nothing is paid for.");
        return stackedByKind(chart, [&](CashKind kind) { return cost.ledger.cashFor(kind, m_study); });
    }

    Chart coresChart() const
    {
        return {.title = tr("Capacity on 1 January"), .yLabel = tr("Cores"), .categories = years()};
    }

    static QList<double> coresOf(const Cost &cost, NodeCapacity CapacityYear::*part)
    {
        QList<double> cores;
        for (const CapacityYear &each : cost.capacity.years)
            cores.append(static_cast<double>((each.*part).cores));
        return cores;
    }

    Chart coresByDesign() const
    {
        Chart chart = coresChart();
        for (int index = 0; index < std::ssize(m_costs); ++index)
            chart.series.append(
                {toQString(m_costs[index].design.name), index, {}, coresOf(m_costs[index].cost, &CapacityYear::all)});
        return chart;
    }

    Chart coresByAge() const
    {
        const Cost &cost = m_costs.front().cost;
        Chart chart = coresChart();
        chart.series = {{tr("In service"), Chart::topic(0), {}, coresOf(cost, &CapacityYear::all)},
                        {tr("Under warranty"), Chart::topic(1), {}, coresOf(cost, &CapacityYear::underWarranty)},
                        {tr("If nothing is bought"), Chart::grey, {}, coresOf(cost, &CapacityYear::owned)}};
        return chart;
    }

    /// Two straight lines for each design, which cross at the break-even use.
    Chart againstTheCloud(CostPool pool) const
    {
        Chart chart = moneyChart(Chart::Kind::Lines, tr("%1 against the cloud").arg(toQString(serviceName(pool))));
        chart.xLabel = tr("In use, %");
        for (int index = 0; index < std::ssize(m_costs); ++index) {
            const ServiceAgainstCloud *match = m_costs[index].cost.cloud.service(pool);
            if (!match || !match->breakEvenUse)
                continue;
            const QString name = toQString(m_costs[index].design.name);
            chart.series.append({name, index, {0, 100}, {match->ownedAt(0), match->ownedAt(1)}});
            chart.series.append({.name = tr("%1, in the cloud").arg(name),
                                 .colour = index,
                                 .x = {0, 100},
                                 .y = {match->cloudAt(0), match->cloudAt(1)},
                                 .line = Qt::DashLine});
            if (m_costs.size() == 1)
                chart.marks.append({100 * match->use, tr("Forecast")});
        }
        return chart;
    }

    QList<Chart> againstTheCloud() const
    {
        QList charts{againstTheCloud(CostPool::Cores), againstTheCloud(CostPool::Gpus)};
        charts.removeIf([](const Chart &chart) { return chart.series.isEmpty(); });
        return charts;
    }

    std::span<const DesignCost> m_costs;
    const Study &m_study;
};

} // namespace

ResultSection costSection(const Comparison &comparison)
{
    const std::vector<DesignCost> costs = designCosts(comparison);
    ResultSection section{.title = CostCharts::title(),
                          .introduction = toQStringList(costNotes(costs)).join('\n'),
                          .charts = CostCharts(costs).ofAll(),
                          .tables = {wholeLifeTable(costs), cashByYearTable(costs), unitCostTable(costs)},
                          .note = toQString(costMethod(costs.front().scenario()))};
    const auto add = [&section](const DesignCost &costed, TextTable table) {
        if (table.rows.empty())
            return;
        table.headings.front() = userText("{} · {}", costed.design.name, table.headings.front());
        section.tables.push_back(std::move(table));
    };
    for (const auto tableOf : {fundingTable, incomeTable, newNodeCloudTable}) {
        for (const DesignCost &costed : costs)
            add(costed, tableOf(costed));
    }
    add(costs.front(), capacityTable(costs.front()));
    return section;
}

QList<Chart> designCostCharts(const DesignCost &costed)
{
    return CostCharts({&costed, 1}).ofOne();
}

QString unknownCostText()
{
    return CostCharts::unknownCost();
}

} // namespace corehour
