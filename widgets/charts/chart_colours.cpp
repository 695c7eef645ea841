#include "widgets/charts/chart_colours.h"

#include "models/sections/chart.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace corehour {

QColor optionColour(int option)
{
    // Okabe and Ito's six, then the six farthest from them under Machado's simulation of colour blindness.
    constexpr std::array<QRgb, 12> colours{0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0x56B4E9, 0xD55E00,
                                           0xAA77FF, 0x995522, 0xBB0099, 0x779955, 0xFF3344, 0xCCBB88};
    return colours.at(option % colours.size());
}

QColor topicColour(int topic)
{
    constexpr std::array<QRgb, 10> colours{0x88AAFF, 0xFFEE99, 0xFF9988, 0xCCEEDD, 0xCCAACC,
                                           0x99CC99, 0x77CCFF, 0xDDAA66, 0x99FFBB, 0x66F5FF};
    return colours.at(topic % colours.size());
}

QColor neutralColour()
{
    return {0x73, 0x73, 0x73};
}

QColor seriesColour(int colour)
{
    if (colour == Chart::grey)
        return neutralColour();
    return Chart::isTopic(colour) ? topicColour(Chart::topic(0) - colour) : optionColour(colour);
}

QColor inkOf(const QColor &topic, const QColor &background)
{
    return isDark(background) ? topic : topic.darker(175);
}

QColor heatColour(double share, const QColor &background)
{
    // Five steps of ColorBrewer's yellow, green and blue, whose lightness falls steadily.
    constexpr std::array<QRgb, 5> stops{0xFFFFCC, 0xA1DAB4, 0x41B6C4, 0x2C7FB8, 0x253494};
    const double within = std::isnan(share) ? 0 : std::clamp(share, 0.0, 1.0);
    const double place = (isDark(background) ? 1 - within : within) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mixed = [&](int (*channel)(QRgb)) {
        return qRound(
            std::lerp(channel(stops.at(below)), channel(stops.at(below + 1)), place - static_cast<double>(below)));
    };
    return {mixed(qRed), mixed(qGreen), mixed(qBlue)};
}

QColor textColourOn(const QColor &fill)
{
    return isDark(fill) ? Qt::white : Qt::black;
}

bool isDark(const QColor &background)
{
    return qGray(background.rgb()) < 128;
}

} // namespace corehour
