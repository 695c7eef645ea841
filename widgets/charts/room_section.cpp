#include "widgets/charts/room_section.h"

#include "models/analysis/room/room_comparison.h"
#include "models/project/qt_text.h"
#include "models/scenario/room/room_needs.h"

#include <QCoreApplication>

namespace corehour {
namespace {

class RoomCharts
{
    Q_DECLARE_TR_FUNCTIONS(RoomCharts)

public:
    static ResultSection section(const Comparison &comparison)
    {
        QStringList sentences = toQStringList(roomFindings(comparison));
        sentences.append(tr("Each limit is held against the day of the plan that needs the most of it, with every core "
                            "and GPU busy. Energy and carbon are means over the plan's years."));
        return {tr("Room"),
                sentences.join(' '),
                {peakPower(comparison), carbon(comparison)},
                {roomVerdictTable(comparison), footprintTable(comparison)}};
    }

private:
    static Chart peakPower(const Comparison &comparison)
    {
        const Study &study = comparison.study();
        Chart chart{.title = tr("Peak power by year"), .yLabel = tr("Peak power, kW"), .whenEmpty = unknownPower()};
        for (int offset = 0; offset < study.years; ++offset)
            chart.categories.append(QString::number(study.firstYear + offset));
        int colour = 0;
        for (const Outcome &outcome : comparison.options) {
            const Chart::Series series{
                .name = toQString(outcome.design.name), .colour = colour++, .y = peakKwByYear(outcome.design.scenario)};
            if (!series.y.isEmpty())
                chart.series.append(series);
        }
        if (const auto supply = comparison.baseline().design.scenario.facility.powerKw) {
            chart.title = tr("Peak power by year, against the baseline's supply");
            chart.levels.append({*supply, tr("Supply")});
        }
        return chart;
    }

    /// Empty where it is unknown.
    static QList<double> peakKwByYear(const Scenario &scenario)
    {
        const Study &study = scenario.study;
        QList<double> peaks(study.years, 0);
        for (const RoomNeeds &needs : roomNeedsOf(scenario)) {
            if (!needs.load.isKnown)
                return {};
            for (int calendarYear = needs.from.year; Date{calendarYear, 1, 1} < needs.until; ++calendarYear) {
                double &peak = peaks[calendarYear - study.firstYear];
                peak = std::max(peak, needs.load.powerKw);
            }
        }
        return peaks;
    }

    static Chart carbon(const Comparison &comparison)
    {
        Chart chart{.kind = Chart::Kind::StackedBars,
                    .title = tr("Carbon"),
                    .yLabel = tr("t CO₂e a year"),
                    .whenEmpty = unknownPower()};
        Chart::Series electricity{tr("From electricity"), Chart::topic(0)};
        Chart::Series embodied{tr("Embodied"), Chart::grey};
        for (const Outcome &outcome : comparison.options) {
            const YearlyFootprint footprint = yearlyFootprintOf(outcome);
            if (!footprint.operationalKg)
                continue;
            chart.categories.append(toQString(outcome.design.name));
            electricity.y.append(*footprint.operationalKg / 1000);
            if (footprint.embodiedKg)
                embodied.y.append(*footprint.embodiedKg / 1000);
        }
        // Embodied carbon for some options only would make those look worse.
        for (const Chart::Series &series : {electricity, embodied}) {
            if (!series.y.isEmpty() && series.y.size() == chart.categories.size())
                chart.series.append(series);
        }
        return chart;
    }

    static QString unknownPower() { return tr("This is unknown until the missing power figures are entered."); }
};

} // namespace

ResultSection roomSection(const Comparison &comparison)
{
    return RoomCharts::section(comparison);
}

} // namespace corehour
