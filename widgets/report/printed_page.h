#pragma once

#include "models/sections/chart.h"
#include "widgets/diagram/picture.h"
#include "widgets/report/text_block.h"

#include <QImage>
#include <QMarginsF>
#include <QPageSize>
#include <QPicture>

#include <memory>
#include <variant>

namespace corehour {

/// Around the text. The footer lies in the bottom margin.
constexpr QMarginsF pageMargins(72, 64, 72, 80);

/// A list of what stands where on one page. The preview and the PDF both play it, on any one thread.
struct PrintedPage {
    struct Text {
        QString text;
        TextStyle style = TextStyle::Body;
        QPointF baselineStart;
    };

    /// A background, or a rule if it is thin.
    struct Fill {
        QRectF area;
        QColor colour;
    };

    struct Image {
        QImage image;
        QRectF area;
    };

    struct Plot {
        Chart chart;
        QRectF area;
        /// Empty until recordPlot().
        QPicture strokes{};
    };

    struct Diagram {
        std::shared_ptr<const Picture> picture;
        PictureSlice slice;
        QPointF topLeft;
        double scale = 1;
    };

    using Mark = std::variant<Text, Fill, Image, Plot, Diagram>;

    /// From the corner of the margins.
    std::vector<Mark> marks;
    /// Of the marks: below 1 where too much had to stay on one page.
    double scale = 1;
    std::vector<Text> footer;

    /// From an area, placed as the marks are, to a page by its place in the report.
    struct Link {
        QRectF area;
        std::size_t page = 0;
    };
    std::vector<Link> links;
};

struct PrintedReport {
    QString title;
    QPageSize paper;
    std::vector<PrintedPage> pages;

    struct Bookmark {
        QString title;
        std::size_t page = 0;
        /// Otherwise it belongs to the chapter before it.
        bool isChapter = true;
    };
    std::vector<Bookmark> bookmarks;
};

QSizeF sizeOf(const QPageSize &paper);

/// Charts are drawn by a widget, so this alone needs the window's thread.
QPicture recordPlot(const Chart &chart, const QRectF &area);

/// With the painter's origin at the corner of the paper, which it leaves unpainted.
void paintPage(QPainter &painter, const PrintedPage &page);

} // namespace corehour
