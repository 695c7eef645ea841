#include "widgets/charts/storage_section.h"

#include "models/analysis/storage/storage_tables.h"
#include "models/project/qt_text.h"

#include <QCoreApplication>

#include <functional>

namespace corehour {
namespace {

/// More would not show on a page.
constexpr std::size_t mostPoints = 400;
constexpr qsizetype sweepsInCloseUp = 12;

/// The charts of one tier, with a series for each design that has it.
class TierCharts
{
    Q_DECLARE_TR_FUNCTIONS(TierCharts)

public:
    TierCharts(const StorageForecast &forecast, const TierForecast &first)
        : m_forecast(forecast)
        , m_first(first)
        , m_name(toQString(nameOf(first.tier)))
    {
    }

    QList<Chart> all() const
    {
        QList<Chart> charts;
        if (m_first.outlook.saysAnything())
            charts.append(fullness());
        if (const TierOutlook *swept = firstSwept()) {
            charts.append({closeUp(*swept), total(tr("%1: data swept"), tr("TB so far"), &Midnight::sweptTb),
                           total(tr("%1: files swept"), tr("Millions so far"), &Midnight::sweptFiles, 1e-6),
                           total(tr("%1: swept data that was wanted again"), tr("TB so far"), &Midnight::missedTb)});
        }
        return charts;
    }

    static Chart tradeOff(const PurgeStudy &study, const Study &terms)
    {
        Chart::Series needed{.name = tr("Space needed by %1").arg(terms.endDay().year), .colour = Chart::topic(0)};
        Chart::Series missed{.name = tr("Missed in a year"), .colour = Chart::grey, .line = Qt::DashLine};
        Chart chart{.kind = Chart::Kind::Lines,
                    .title = tr("%1: purge age against space and missed data").arg(toQString(nameOf(study.tier))),
                    .xLabel = tr("Purge age, days"),
                    .yLabel = tr("TB")};
        for (const PurgeChoice &choice : study.choices) {
            needed.x.append(choice.ageDays);
            needed.y.append(choice.neededTb);
            missed.y.append(choice.missedTbPerYear);
            if (choice.isInDesign)
                chart.marks.append({static_cast<double>(choice.ageDays), tr("Now")});
        }
        missed.x = needed.x;
        chart.series = {needed, missed};
        chart.levels = {{study.tier.capacityTb, tr("Capacity")}};
        return chart;
    }

    static QString sectionTitle() { return tr("Storage"); }

private:
    using Midnight = TierOutlook::Midnight;
    using AddPoints = std::function<void(const TierOutlook &, Chart::Series &)>;

    static void addPoint(Chart::Series &series, const TierOutlook &outlook, std::size_t midnight, double value)
    {
        series.x.append(static_cast<double>(outlook.timeOf(midnight)));
        series.y.append(value);
    }

    /// The highest value of each stretch of days, where it occurs.
    static AddPoints highest(double Midnight::*figure, std::size_t leastDays, double scale = 1)
    {
        return [=](const TierOutlook &outlook, Chart::Series &series) {
            const std::span all(outlook.midnights);
            const std::size_t step = std::max(leastDays, divideRoundingUp(all.size(), mostPoints));
            for (std::size_t first = 0; first < all.size(); first += step) {
                const auto stretch = all.subspan(first, std::min(step, all.size() - first));
                const auto top = std::ranges::max_element(stretch, {}, figure);
                if (first == 0 && top != stretch.begin())
                    addPoint(series, outlook, 0, all.front().*figure * scale);
                addPoint(series, outlook, first + static_cast<std::size_t>(top - stretch.begin()),
                         (*top).*figure * scale);
            }
        };
    }

    Chart timeline(const QString &title, const QString &yLabel, const AddPoints &addPoints) const
    {
        Chart chart{.kind = Chart::Kind::Timeline, .title = title.arg(m_name), .yLabel = yLabel};
        for (std::size_t index = 0; index < m_forecast.designs.size(); ++index) {
            const DesignForecast &design = m_forecast.designs[index];
            if (const TierForecast *tier = design.find(m_first.tier.id)) {
                chart.series.append({.name = toQString(design.name), .colour = static_cast<int>(index)});
                addPoints(tier->outlook, chart.series.back());
            }
        }
        return chart;
    }

    Chart total(const QString &title, const QString &yLabel, double Midnight::*figure, double scale = 1) const
    {
        return timeline(title, yLabel, highest(figure, 1, scale));
    }

    Chart fullness() const
    {
        // Over the years, sweeps up to monthly ones would only blur the line.
        Chart chart = timeline(tr("%1: what it must hold"), tr("TB"), highest(&Midnight::beforeSweepTb, 31));
        for (const DesignForecast &design : m_forecast.designs) {
            const TierForecast *tier = design.find(m_first.tier.id);
            if (!tier)
                continue;
            const TierOutlook &outlook = tier->outlook;
            if (std::ranges::count(chart.levels, outlook.limits.tb, &Chart::Mark::at) == 0) {
                chart.levels.append({outlook.limits.tb,
                                     chart.levels.isEmpty() ? tr("Full") : tr("Full: %1").arg(toQString(design.name))});
            }
        }
        if (const auto date = m_first.outlook.fillsOn; date >= m_first.outlook.firstDay)
            chart.marks.append({static_cast<double>(startOf(*date)), tr("Fills")});
        return chart;
    }

    const TierOutlook *firstSwept() const
    {
        for (const DesignForecast &design : m_forecast.designs) {
            if (const TierForecast *tier = design.find(m_first.tier.id); tier && tier->outlook.flows.sweptTb() > 0)
                return &tier->outlook;
        }
        return nullptr;
    }

    /// The first sweeps of one design, each marked, from a little before them.
    Chart closeUp(const TierOutlook &swept) const
    {
        QList<Chart::Mark> sweeps;
        for (std::size_t index = 1; index < swept.midnights.size() && sweeps.size() < sweepsInCloseUp; ++index) {
            if (swept.midnights[index].sweptTb > swept.midnights[index - 1].sweptTb)
                sweeps.append({static_cast<double>(swept.timeOf(index)), sweeps.isEmpty() ? tr("Sweeps") : QString()});
        }
        const double margin = std::max<double>(day, (sweeps.back().at - sweeps.front().at) / sweepsInCloseUp);
        Chart chart =
            timeline(tr("%1: the first sweeps"), tr("TB"), [&](const TierOutlook &outlook, Chart::Series &series) {
                for (std::size_t index = 0; index < outlook.midnights.size(); ++index) {
                    const auto time = static_cast<double>(outlook.timeOf(index));
                    if (time < sweeps.front().at - margin || time > sweeps.back().at + margin)
                        continue;
                    addPoint(series, outlook, index, outlook.midnights[index].beforeSweepTb);
                    addPoint(series, outlook, index, outlook.midnights[index].afterSweepTb);
                    series.x.back() += 1;
                }
            });
        chart.marks = sweeps;
        return chart;
    }

    const StorageForecast &m_forecast;
    const TierForecast &m_first;
    QString m_name;
};

} // namespace

ResultSection storageSection(const Comparison &comparison)
{
    const StorageForecast forecast = forecastStorage(storageCasesOf(comparison));
    ResultSection section{.title = TierCharts::sectionTitle(),
                          .introduction = toQString(forecastBasis(forecast)),
                          .tables = forecastTables(forecast)};
    for (const PurgeStudy &study : forecast.purgeStudies)
        section.charts.append(TierCharts::tradeOff(study, forecast.study));
    for (const TierForecast *tier : forecast.tiers())
        section.charts.append(TierCharts(forecast, *tier).all());
    return section;
}

} // namespace corehour
