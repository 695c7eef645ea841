#pragma once

#include <QFontMetrics>
#include <QStringList>

// The ticks of an axis, in the current language, and no more of them than have room for their labels.

namespace corehour {

struct Tick {
    double at = 0;
    QString label;
};

/// What an axis shows, and the room that it has.
struct AxisView {
    double from = 0;
    double to = 1;
    /// In pixels, along the axis and across it.
    int length = 1;
    int breadth = 1;
    bool isUpright = false;
    QFontMetrics metrics;
};

/// At round numbers, written in full.
QList<Tick> numberTicks(const AxisView &axis);
/// At the beginnings of years, months, weeks, days or hours, in UTC.
QList<Tick> dateTicks(const AxisView &axis);
/// Each name at its index. A few are wrapped and shortened to fit; of many, only some are shown.
QList<Tick> nameTicks(const AxisView &axis, const QStringList &names);

} // namespace corehour
