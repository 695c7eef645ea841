#pragma once

#include <QColor>
#include <QFont>
#include <QPointF>
#include <QString>

#include <vector>

// Lengths in a report are in 96ths of an inch.

namespace corehour {

enum class TextStyle {
    Title,
    Figure,
    Chapter,
    Headline,
    Section,
    Heading,
    Body,
    Warning,
    Note,
    Cell,
    BoldCell,
    SmallCell,
    SmallBoldCell
};

constexpr QRgb accentColour = 0x0B3C5D;
constexpr QRgb ruleColour = 0xD0D5DA;

/// The text is all that will be written with it.
QFont fontOf(TextStyle style, const QString &text = {});
QColor colourOf(TextStyle style);

/// Plain text broken into lines. Nothing in it is ever taken for markup.
struct TextBlock {
    struct Line {
        QString text;
        /// Where its baseline begins, from the top left corner of its own line.
        QPointF start;
        double width = 0;
    };

    TextBlock(const QString &text, TextStyle textStyle, double room, Qt::Alignment alignment = Qt::AlignLeft);

    double width() const;
    double lineHeight() const;
    double height() const { return lineHeight() * static_cast<double>(lines.size()); }

    TextStyle style;
    std::vector<Line> lines;
};

/// The least width at which no word is broken, nor a number parted from its unit.
double narrowestWidth(const QString &text, TextStyle style);

} // namespace corehour
