#pragma once

#include <QColor>

// The program's one palette. Each set stays apart for readers with red, green or blue blindness, and shows on light and
// on dark.

namespace corehour {

/// A strong colour, by the option's place among the options. The thirteenth starts again.
QColor optionColour(int option);

/// A pale colour for what is no option, as a cause of waiting or a partition. The eleventh starts again.
/// It is a fill: give it an edge of inkOf(), and write on it in black.
QColor topicColour(int topic);

/// The grey of a reference, or of whatever matters least.
QColor neutralColour();

/// For the colour of a Chart::Series: an option's, a topic's or grey.
QColor seriesColour(int colour);

/// The shade of a topic's colour in which a line or an edge shows on this background.
QColor inkOf(const QColor &topic, const QColor &background);

/// From pale for a share of 0 to dark for 1, as for utilisation or a wait against the longest. On a dark background it
/// runs the other way, so that more always stands out more.
QColor heatColour(double share, const QColor &background = Qt::white);

/// Black or white, whichever reads better on this fill.
QColor textColourOn(const QColor &fill);

bool isDark(const QColor &background);

} // namespace corehour
