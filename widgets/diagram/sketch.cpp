#include "widgets/diagram/sketch.h"

#include "models/project/qt_text.h"

#include <QGuiApplication>
#include <QTextLayout>

#include <algorithm>
#include <array>
#include <cmath>

namespace corehour {
namespace {

constexpr double tagPadding = 4;

} // namespace

QFont fontOf(Lettering lettering)
{
    constexpr std::array pixelSizes{12, 11, 10};
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixelSizes.at(static_cast<std::size_t>(lettering)));
    font.setBold(lettering == Lettering::Title);
    // Hinted text would not keep its measured width when zoomed or printed.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

Sketch::Sketch(double width)
    : m_picture{.size = {width, 0}}
{
    for (const Lettering lettering : letterings)
        m_metrics.emplace_back(fontOf(lettering));
}

double Sketch::lineHeight(Lettering lettering) const
{
    return std::ceil(metricsOf(lettering).height());
}

double Sketch::widthOf(const QString &text, Lettering lettering) const
{
    return std::ceil(metricsOf(lettering).horizontalAdvance(text));
}

QStringList Sketch::wrapped(std::string_view text, Lettering lettering, double width, int mostLines) const
{
    const QString whole = toQString(text).simplified();
    if (widthOf(whole, lettering) <= width)
        return {whole};

    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(whole, fontOf(lettering));
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    while (lines.size() < mostLines) {
        QTextLine line = layout.createLine();
        if (!line.isValid())
            break;
        line.setLineWidth(std::floor(width));
        const QString rest = whole.sliced(line.textStart());
        lines.append(lines.size() + 1 == mostLines ? rest : rest.first(line.textLength()).trimmed());
    }
    layout.endLayout();
    return lines;
}

void Sketch::addRect(const QRectF &rect, Tone fill, Picture::Stroke edge, double radius)
{
    QPainterPath outline;
    outline.addRoundedRect(rect, radius, radius);
    addShape({outline, fill, edge});
}

void Sketch::addDot(QPointF centre, double radius, Tone fill, Picture::Stroke edge)
{
    QPainterPath outline;
    outline.addEllipse(centre, radius, radius);
    addShape({outline, fill, edge});
}

void Sketch::addLine(const QPolygonF &points, Picture::Stroke stroke)
{
    QPainterPath outline;
    outline.addPolygon(points);
    addShape({outline, {}, stroke});
}

void Sketch::addText(const QString &text, const QRectF &area, Lettering lettering, Tone tone, Qt::Alignment alignment)
{
    const QFontMetricsF &metrics = metricsOf(lettering);
    QString shown = text.simplified();
    double width = metrics.horizontalAdvance(shown);
    if (width > area.width()) {
        shown = metrics.elidedText(shown, Qt::ElideRight, area.width());
        width = std::min(metrics.horizontalAdvance(shown), area.width());
    }
    if (shown.isEmpty())
        return;
    QRectF rect(0, 0, width, metrics.height());
    rect.moveCenter(area.center());
    if (alignment == Qt::AlignLeft)
        rect.moveLeft(area.left());
    else if (alignment == Qt::AlignRight)
        rect.moveRight(area.right());
    m_picture.texts.push_back({shown, rect, lettering, tone});
}

double Sketch::addLines(const QStringList &lines, const QRectF &area, Lettering lettering, Tone tone)
{
    QRectF line(area.topLeft(), QSizeF(area.width(), lineHeight(lettering)));
    for (const QString &text : lines) {
        addText(text, line, lettering, tone);
        line.translate(0, line.height());
    }
    return line.top();
}

double Sketch::tagWidth(const QString &text) const
{
    return std::max(tagHeight, widthOf(text, Lettering::Small) + 2 * tagPadding);
}

void Sketch::addTag(const QString &text, const QRectF &rect, Tone fill, Picture::Stroke edge)
{
    addRect(rect, fill, edge, tagHeight / 2);
    addText(text, rect.adjusted(tagPadding / 2, 0, -tagPadding / 2, 0), Lettering::Small, textTone, Qt::AlignHCenter);
}

void Sketch::addSpot(std::string path, const QRectF &rect, std::span<const std::string> description)
{
    m_picture.spots.push_back({std::move(path), rect, toQStringList(description).join('\n')});
}

Picture Sketch::finish(double height) &&
{
    m_picture.size.setHeight(height);
    return std::move(m_picture);
}

const QFontMetricsF &Sketch::metricsOf(Lettering lettering) const
{
    return m_metrics[static_cast<std::size_t>(lettering)];
}

Columns::Columns(double from, double until, double leastWidth, double between)
    : left(from)
    , gap(between)
    , count(static_cast<std::size_t>(std::max(1.0, (until - from + gap) / (leastWidth + gap))))
    , width(std::floor((until - from + gap) / static_cast<double>(count) - gap))
{
}

} // namespace corehour
