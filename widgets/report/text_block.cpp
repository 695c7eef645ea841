#include "widgets/report/text_block.h"

#include <QRegularExpression>
#include <QTextLayout>

#include <algorithm>

namespace corehour {
namespace {

struct Look {
    int pixelSize = 12;
    bool bold = false;
    QRgb colour = 0x202020;
};

Look lookOf(TextStyle style)
{
    constexpr QRgb muted = 0x595959;
    switch (style) {
    case TextStyle::Title:
        return {22, true, accentColour};
    case TextStyle::Figure:
        return {17, true, accentColour};
    case TextStyle::Chapter:
        return {20, true, accentColour};
    case TextStyle::Headline:
        return {16, true};
    case TextStyle::Section:
        return {14, true, accentColour};
    case TextStyle::Heading:
        return {12, true};
    case TextStyle::Body:
        break;
    case TextStyle::Warning:
        return {12, true, 0xB00020};
    case TextStyle::Note:
        return {10, false, muted};
    case TextStyle::Cell:
        return {10};
    case TextStyle::BoldCell:
        return {10, true};
    case TextStyle::SmallCell:
        return {9};
    case TextStyle::SmallBoldCell:
        return {9, true};
    }
    return {};
}

constexpr QChar wordJoiner(0x2060);

/// Says where a line may not break: in a number, in a short bracket, or between a number and its range or a short
/// word after it, which in any language is its unit or currency.
QString forSetting(QString text)
{
    static const QRegularExpression control(QStringLiteral(R"([^\P{Cc}\n])"));
    static const QRegularExpression inNumber(QStringLiteral(R"((?<=\d[.,-])(?=\w))"));
    static const QRegularExpression tie(
        QStringLiteral(R"((?<=\d) (?=[\p{L}\p{Sc}%×±]{1,5}(?![\p{L}-]))|(?<=±) | (?=[^()]{0,20}\d\)))"));
    return text.replace(control, QStringLiteral(" "))
        .replace('\n', QChar::LineSeparator)
        .replace(tie, QString(QChar::Nbsp))
        .replace(inNumber, wordJoiner);
}

std::vector<TextBlock::Line> linesOf(const QString &text, TextStyle style, double room, QTextOption::WrapMode wrapping)
{
    QTextLayout layout(forSetting(text), fontOf(style, text));
    QTextOption option;
    option.setWrapMode(wrapping);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    std::vector<TextBlock::Line> lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(room);
        QString shown = layout.text().mid(line.textStart(), line.textLength());
        shown.remove(QChar::LineSeparator).remove(wordJoiner);
        lines.push_back({shown, QPointF(0, lookOf(style).pixelSize), line.naturalTextWidth()});
    }
    layout.endLayout();
    return lines;
}

double widthOf(const std::vector<TextBlock::Line> &lines)
{
    return lines.empty() ? 0 : std::ranges::max(lines, {}, &TextBlock::Line::width).width;
}

} // namespace

QFont fontOf(TextStyle style, const QString &text)
{
    QFont font(QStringLiteral("DejaVu Sans"));
    font.setPixelSize(lookOf(style).pixelSize);
    font.setBold(lookOf(style).bold);
    // Hinting for the screen would space the letters unevenly on paper.
    font.setHintingPreference(QFont::PreferNoHinting);
    // A ligature would be copied and searched as one odd character, but Arabic and its like cannot do without.
    if (std::ranges::all_of(text, [](QChar letter) { return letter.script() <= QChar::Script_Cyrillic; }))
        font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

QColor colourOf(TextStyle style)
{
    return lookOf(style).colour;
}

TextBlock::TextBlock(const QString &text, TextStyle textStyle, double room, Qt::Alignment alignment)
    : style(textStyle)
    , lines(linesOf(text, textStyle, room, QTextOption::WrapAtWordBoundaryOrAnywhere))
{
    for (Line &line : lines)
        line.start.setX(alignment == Qt::AlignRight ? room - line.width : 0);
}

double TextBlock::width() const
{
    return widthOf(lines);
}

double TextBlock::lineHeight() const
{
    return (style == TextStyle::Body ? 1.42 : 1.3) * lookOf(style).pixelSize;
}

double narrowestWidth(const QString &text, TextStyle style)
{
    return widthOf(linesOf(text, style, 1, QTextOption::WordWrap));
}

} // namespace corehour
