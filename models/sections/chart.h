#pragma once

#include "models/analysis/estimate.h"
#include "models/core/field.h"

#include <QList>
#include <QPointF>

#include <algorithm>
#include <limits>
#include <optional>

namespace corehour {

/// What a chart shows, apart from how it is drawn. The window and the report draw the same value.
struct Chart {
    enum class Kind {
        /// x holds instants.
        Timeline,
        /// Each series has one y for each category; see `gap`.
        Columns,
        /// As Columns, lying down, for many or long categories.
        Bars,
        /// As Columns, one on top of another.
        Stacked,
        /// As Stacked, lying down.
        StackedBars,
        Points,
        /// x holds numbers, in rising order.
        Lines,
    };

    /// In place of a value that is missing.
    static constexpr double gap = std::numeric_limits<double>::quiet_NaN();

    /// The colour of a reference, or of whatever matters least. Options count up from zero, and all else down.
    static constexpr int grey = -1;
    /// The colour of one of several things that are not options, as the causes of waiting.
    static constexpr int topic(int index) { return grey - 1 - index; }
    static constexpr bool isTopic(int colour) { return colour < grey; }

    struct Series {
        std::string name;
        /// An option's place among the options, so that it has one colour everywhere; else grey or a topic().
        int colour = 0;
        QList<double> x;
        QList<double> y;
        /// Half the length of each point's error bar, for Points and Lines. May be empty.
        QList<double> margins;
        /// Where no series of a chart chooses one, they take turns.
        Qt::PenStyle line = Qt::SolidLine;
        /// What each point stands for, for Points. May be empty.
        Names pointNames;
        /// By which the maker knows each of those points. May be empty.
        std::vector<std::size_t> pointKeys;

        /// With its error bar.
        void add(double at, const Estimate &estimate)
        {
            x.append(at);
            y.append(estimate.mean);
            margins.append(estimate.margin.value_or(0));
        }
    };

    /// A line across the chart. Its label may be empty.
    struct Mark {
        double at = 0;
        std::string label;
    };

    Kind kind = Kind::Columns;
    std::string title;
    std::string xLabel;
    /// Names the values, whichever way the bars lie.
    std::string yLabel;
    Names categories;
    QList<Series> series;
    /// Shown in place of a chart that has no series.
    std::string whenEmpty;
    /// Fixes the top of the value axis, as for shares of a whole.
    std::optional<double> yMax;
    /// At values of x.
    QList<Mark> marks;
    /// At values of y.
    QList<Mark> levels;
    /// A thin line behind Points, as for a frontier.
    QList<QPointF> path;
    /// For Points, one to a series: its name stands beside it, in place of a legend.
    bool labelsPoints = false;

    bool hasCategories() const { return kind != Kind::Timeline && kind != Kind::Points && kind != Kind::Lines; }
    bool liesDown() const { return kind == Kind::Bars || kind == Kind::StackedBars; }
    bool isStacked() const { return kind == Kind::Stacked || kind == Kind::StackedBars; }

    /// The height in pixels at which it is readable.
    int preferredHeight() const
    {
        const qsizetype longLegend = 14 * std::max<qsizetype>(0, series.size() - 3);
        const qsizetype bars =
            liesDown() ? 100 + std::ssize(categories) * (10 + 6 * (isStacked() ? 2 : series.size())) : 0;
        return static_cast<int>(
            std::clamp<qsizetype>(bars + longLegend, std::min<qsizetype>(260 + longLegend, 800), 800));
    }
};

} // namespace corehour
