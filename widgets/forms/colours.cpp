#include "widgets/forms/colours.h"

#include <cmath>

namespace corehour {

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::Active, QPalette::Text).lightness();
}

QColor blend(const QColor &first, const QColor &second, float share)
{
    return QColor::fromRgbF(std::lerp(first.redF(), second.redF(), share),
                            std::lerp(first.greenF(), second.greenF(), share),
                            std::lerp(first.blueF(), second.blueF(), share));
}

QColor hintColour(const QPalette &palette)
{
    return blend(palette.color(QPalette::Active, QPalette::Text), palette.color(QPalette::Window), 0.28F);
}

QColor errorColour(const QPalette &palette)
{
    // A palette has no role for errors.
    return isDark(palette) ? QColor(0xFF, 0x8A, 0x80) : QColor(0xB7, 0x1C, 0x1C);
}

} // namespace corehour
