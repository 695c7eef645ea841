#include "widgets/charts/axis_ticks.h"

#include "models/core/quantity_text.h"
#include "models/project/qt_text.h"

#include <QTime>

#include <algorithm>
#include <array>
#include <cmath>

namespace corehour {
namespace {

/// The stretch of the axis that a label needs to stand clear of the next.
double stretchFor(const AxisView &axis, const QString &label)
{
    const int line = axis.metrics.height();
    const int pixels = axis.isUpright ? 2 * line : std::max(3 * line, axis.metrics.size(0, label).width() + line);
    return (axis.to - axis.from) * pixels / std::max(axis.length, 2 * pixels);
}

/// One, two or five times a power of ten.
double roundStepFrom(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const int factor : {1, 2, 5}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

template <typename Label>
QList<Tick> ticksEvery(const AxisView &axis, double step, double origin, Label labelOf)
{
    constexpr double slack = 1e-9;
    QList<Tick> ticks;
    const std::int64_t last = std::llround(std::floor((axis.to - origin) / step + slack));
    for (std::int64_t count = std::llround(std::ceil((axis.from - origin) / step - slack)); count <= last; ++count) {
        const double at = origin + static_cast<double>(count) * step;
        ticks.append({at, labelOf(at)});
    }
    return ticks;
}

QString numberLabel(double number, double step)
{
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    return toQString(formatFixed(number, number == 0 ? 0 : decimals)).replace('-', u'−');
}

QString dayLabel(double instant)
{
    return toQString(formatDay(dateOf(std::llround(instant))));
}

QString timeLabel(double instant)
{
    return QTime(0, 0).addSecs(static_cast<int>(std::llround(instant) % day)).toString("hh:mm") + '\n'
           + dayLabel(instant);
}

QList<Tick> monthTicks(const AxisView &axis, int step)
{
    const auto monthsOf = [](double instant) {
        const Date date = dateOf(std::llround(instant));
        return 12 * date.year + date.month - 1;
    };
    QList<Tick> ticks;
    for (int months = monthsOf(axis.from) / step * step; months <= monthsOf(axis.to); months += step) {
        const Date first{months / 12, months % 12 + 1, 1};
        if (const auto at = static_cast<double>(startOf(first)); at >= axis.from)
            ticks.append({at, step >= 12 ? QString::number(first.year) : toQString(formatShortMonth(first))});
    }
    return ticks;
}

/// On at most two lines.
QString fitted(const QString &name, const QFontMetrics &metrics, int width)
{
    const QStringList words = name.split(' ');
    qsizetype count = words.size();
    while (count > 1 && metrics.horizontalAdvance(words.first(count).join(' ')) > width)
        --count;
    const QString first = metrics.elidedText(words.first(count).join(' '), Qt::ElideRight, width);
    const QString second = metrics.elidedText(words.sliced(count).join(' '), Qt::ElideMiddle, width);
    return second.isEmpty() ? first : first + '\n' + second;
}

} // namespace

QList<Tick> numberTicks(const AxisView &axis)
{
    const double finest = (axis.to - axis.from) / 8;
    const double step = roundStepFrom(std::max(
        {finest, stretchFor(axis, numberLabel(axis.from, finest)), stretchFor(axis, numberLabel(axis.to, finest))}));
    return ticksEvery(axis, step, 0, [step](double at) { return numberLabel(at, step); });
}

QList<Tick> dateTicks(const AxisView &axis)
{
    constexpr Seconds firstMonday = 4 * day;
    constexpr Seconds shortestMonth = 28 * day;
    const double least = stretchFor(axis, dayLabel(axis.to));
    for (const Seconds step : {minute, 5 * minute, 15 * minute, 30 * minute, hour, 3 * hour, 6 * hour, 12 * hour, day,
                               2 * day, week, 2 * week}) {
        if (static_cast<double>(step) >= least)
            return ticksEvery(axis, static_cast<double>(step), firstMonday, step < day ? timeLabel : dayLabel);
    }
    for (const int months : {1, 2, 3, 6}) {
        if (static_cast<double>(months * shortestMonth) >= least)
            return monthTicks(axis, months);
    }
    const double years = stretchFor(axis, QStringLiteral("2000")) / static_cast<double>(year);
    return monthTicks(axis, 12 * static_cast<int>(roundStepFrom(std::max(1.0, years))));
}

QList<Tick> nameTicks(const AxisView &axis, const QStringList &names)
{
    constexpr int gap = 6;
    constexpr double few = 10;
    const double slot = axis.length / (axis.to - axis.from);
    int needed = axis.metrics.height();
    if (!axis.isUpright && axis.to - axis.from > few) {
        for (const QString &name : names)
            needed = std::max(needed, axis.metrics.horizontalAdvance(name) + gap);
    }
    // Where some must go, the rest get air between them.
    const double step = needed <= slot ? 1 : std::ceil(1.3 * needed / slot);
    return ticksEvery(axis, step, 0, [&](double at) {
        const QString name = names.value(std::lround(at));
        if (!axis.isUpright)
            return fitted(name, axis.metrics, static_cast<int>(std::ceil(step * slot)) - gap + 1);
        return slot >= 2 * needed ? fitted(name, axis.metrics, axis.breadth)
                                  : axis.metrics.elidedText(name, Qt::ElideMiddle, axis.breadth);
    });
}

} // namespace corehour
