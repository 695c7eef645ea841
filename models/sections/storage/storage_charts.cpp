#include "models/sections/storage/storage_section.h"

#include "models/core/user_text.h"

namespace corehour {
namespace {

/// More would not show on a page.
constexpr std::size_t mostPoints = 400;
constexpr qsizetype sweepsInCloseUp = 12;

/// The charts of one tier, with a series for each design that has it.
class TierCharts
{
public:
    TierCharts(const SectionInput &input, const TierForecast &first)
        : m_input(input)
        , m_forecast(input.results.storage)
        , m_first(first)
        , m_name(nameOf(first.tier))
    {
    }

    std::vector<Chart> all() const
    {
        std::vector<Chart> charts;
        if (m_first.outlook.saysAnything())
            charts.push_back(fullness());
        if (const TierOutlook *swept = firstSwept()) {
            charts.insert(
                charts.end(),
                {closeUp(*swept), total(userText("{}: data swept", m_name), userText("TB so far"), &Midnight::sweptTb),
                 total(userText("{}: files swept", m_name), userText("Millions so far"), &Midnight::sweptFiles, 1e-6),
                 total(userText("{}: swept data that was wanted again", m_name), userText("TB so far"),
                       &Midnight::missedTb)});
        }
        return charts;
    }

    static Chart tradeOff(const PurgeStudy &study, const Study &terms)
    {
        Chart::Series needed{.name = userText("Space needed by {}", terms.endDay().year), .colour = Chart::topic(0)};
        Chart::Series missed{.name = userText("Missed in a year"), .colour = Chart::grey, .line = Qt::DashLine};
        Chart chart{.kind = Chart::Kind::Lines,
                    .title = userText("{}: purge age against space and missed data", nameOf(study.tier)),
                    .xLabel = userText("Purge age, days"),
                    .yLabel = userText("TB")};
        for (const PurgeChoice &choice : study.choices) {
            needed.x.append(choice.ageDays);
            needed.y.append(choice.neededTb);
            missed.y.append(choice.missedTbPerYear);
            if (choice.isInDesign)
                chart.marks.append({static_cast<double>(choice.ageDays), userText("Now")});
        }
        missed.x = needed.x;
        chart.series = {needed, missed};
        chart.levels = {{study.tier.capacityTb, userText("Capacity")}};
        return chart;
    }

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

    Chart timeline(const std::string &title, const std::string &yLabel, const AddPoints &addPoints) const
    {
        Chart chart{.kind = Chart::Kind::Timeline, .title = title, .yLabel = yLabel};
        for (std::size_t index = 0; index < m_forecast.designs.size(); ++index) {
            const DesignForecast &design = m_forecast.designs[index];
            if (const TierForecast *tier = design.find(m_first.tier.id)) {
                chart.series.append({.name = m_input.nameOf(index), .colour = static_cast<int>(index)});
                addPoints(tier->outlook, chart.series.back());
            }
        }
        return chart;
    }

    Chart total(const std::string &title, const std::string &yLabel, double Midnight::*figure, double scale = 1) const
    {
        return timeline(title, yLabel, highest(figure, 1, scale));
    }

    Chart fullness() const
    {
        // Over the years, sweeps up to monthly ones would only blur the line.
        Chart chart =
            timeline(userText("{}: what it must hold", m_name), userText("TB"), highest(&Midnight::beforeSweepTb, 31));
        for (std::size_t index = 0; index < m_forecast.designs.size(); ++index) {
            const TierForecast *tier = m_forecast.designs[index].find(m_first.tier.id);
            if (!tier)
                continue;
            const TierOutlook &outlook = tier->outlook;
            if (std::ranges::count(chart.levels, outlook.limits.tb, &Chart::Mark::at) == 0) {
                chart.levels.append({outlook.limits.tb, chart.levels.isEmpty()
                                                            ? userText("Full")
                                                            : userText("Full: {}", m_input.nameOf(index))});
            }
        }
        if (const auto date = m_first.outlook.fillsOn; date >= m_first.outlook.firstDay)
            chart.marks.append({static_cast<double>(startOf(*date)), userText("Fills")});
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
                sweeps.append(
                    {static_cast<double>(swept.timeOf(index)), sweeps.isEmpty() ? userText("Sweeps") : std::string()});
        }
        const double margin = std::max<double>(day, (sweeps.back().at - sweeps.front().at) / sweepsInCloseUp);
        Chart chart = timeline(userText("{}: the first sweeps", m_name), userText("TB"),
                               [&](const TierOutlook &outlook, Chart::Series &series) {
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

    const SectionInput &m_input;
    const StorageForecast &m_forecast;
    const TierForecast &m_first;
    std::string m_name;
};

} // namespace

std::vector<Chart> storageCharts(const SectionInput &input)
{
    std::vector<Chart> charts;
    charts.reserve(input.results.storage.purgeStudies.size());
    for (const PurgeStudy &study : input.results.storage.purgeStudies)
        charts.push_back(TierCharts::tradeOff(study, input.study()));
    for (const TierForecast *tier : input.results.storage.tiers())
        std::ranges::move(TierCharts(input, *tier).all(), std::back_inserter(charts));
    return charts;
}

} // namespace corehour
