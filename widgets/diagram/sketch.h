#pragma once

#include "widgets/diagram/picture.h"

#include <QFontMetricsF>
#include <QStringList>

#include <span>

namespace corehour {

QFont fontOf(Lettering lettering);

inline constexpr Tone textTone{Ink::Text};
inline constexpr Tone mutedTone{Ink::Muted};
inline constexpr Tone paperTone{Ink::Paper};
inline constexpr Tone nodesTone{Ink::Nodes};
inline constexpr Tone alertTone{Ink::Alert};
inline constexpr Tone panelTone{Ink::Text, 0.04};
inline constexpr Tone borderTone{Ink::Text, 0.35};

/// Measures text and gathers the parts of a picture.
class Sketch
{
public:
    explicit Sketch(double width);

    double width() const { return m_picture.size.width(); }
    double lineHeight(Lettering lettering) const;
    double widthOf(const QString &text, Lettering lettering) const;
    /// The last line takes all that is left, and so may be too wide.
    QStringList wrapped(std::string_view text, Lettering lettering, double width, int mostLines) const;

    void addShape(Picture::Shape shape) { m_picture.shapes.push_back(std::move(shape)); }
    void addRect(const QRectF &rect, Tone fill, Picture::Stroke edge = {}, double radius = 0);
    void addDot(QPointF centre, double radius, Tone fill, Picture::Stroke edge = {});
    void addLine(const QPolygonF &points, Picture::Stroke stroke);
    /// One line, halfway up the area, and elided if it is wider.
    void addText(const QString &text, const QRectF &area, Lettering lettering, Tone tone,
                 Qt::Alignment alignment = Qt::AlignLeft);
    /// From the top of the area down. Returns where they end.
    double addLines(const QStringList &lines, const QRectF &area, Lettering lettering, Tone tone);

    static constexpr double tagHeight = 14;
    double tagWidth(const QString &text) const;
    /// A word or two on a rounded ground.
    void addTag(const QString &text, const QRectF &rect, Tone fill, Picture::Stroke edge);

    /// Its description has a line for each of these.
    void addSpot(std::string path, const QRectF &rect, std::span<const std::string> description);
    void addLink(Picture::Link link) { m_picture.links.push_back(std::move(link)); }
    void allowCut(double y) { m_picture.cuts.push_back(y); }

    Picture finish(double height) &&;

private:
    const QFontMetricsF &metricsOf(Lettering lettering) const;

    Picture m_picture;
    std::vector<QFontMetricsF> m_metrics;
};

/// Equal columns that fill some width, as many as there is room for.
struct Columns {
    Columns(double from, double until, double leastWidth, double between);

    double leftOf(std::size_t column) const { return left + static_cast<double>(column) * (width + gap); }

    double left;
    double gap;
    std::size_t count;
    double width;
};

} // namespace corehour
