#include "widgets/charts/drawing.h"

#include "models/formats/text/whole_file.h"

#include <QBuffer>
#include <QFontInfo>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>

namespace corehour {
namespace {

constexpr int dotsPerInch = 96;
constexpr int exportMargin = 12;
constexpr int titleFlags = Qt::AlignLeft | Qt::TextWordWrap;

/// Sized in pixels, so that it is as large on every device.
QFont sheetFont(QFont::Weight weight)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(QFontInfo(font).pixelSize());
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setWeight(weight);
    return font;
}

QRect titleArea(const Drawing &drawing)
{
    const QRect room(exportMargin, exportMargin, drawing.size.width(), 0);
    const int height = QFontMetrics(sheetFont(QFont::Bold)).boundingRect(room, titleFlags, drawing.title).height();
    return room.adjusted(0, 0, 0, height + exportMargin / 2);
}

QSize sheetSize(const Drawing &drawing)
{
    return drawing.size + QSize(2 * exportMargin, titleArea(drawing).height() + 2 * exportMargin);
}

void paintSheet(const Drawing &drawing, QPaintDevice &device)
{
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(QRect({}, sheetSize(drawing)), printPalette().base());
    painter.setPen(printPalette().color(QPalette::Text));
    painter.setFont(sheetFont(QFont::Bold));
    painter.drawText(titleArea(drawing), titleFlags, drawing.title);
    painter.setFont(sheetFont(QFont::Normal));
    painter.translate(titleArea(drawing).bottomLeft());
    drawing.paint(painter);
}

void writeSvg(const Drawing &drawing, QIODevice &file)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setResolution(dotsPerInch);
    svg.setSize(sheetSize(drawing));
    svg.setViewBox(QRect({}, sheetSize(drawing)));
    svg.setDescription({});
    paintSheet(drawing, svg);
}

void writePdf(const Drawing &drawing, QIODevice &file)
{
    QPdfWriter pdf(&file);
    pdf.setTitle(drawing.title);
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(sheetSize(drawing)) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintSheet(drawing, pdf);
}

} // namespace

QPalette printPalette()
{
    QPalette paper(Qt::white);
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Window, Qt::white);
    paper.setColor(QPalette::Text, QColor(0x20, 0x20, 0x20));
    return paper;
}

QImage imageOf(const Drawing &drawing)
{
    constexpr double mostPixels = 30e6;
    const QSizeF size = sheetSize(drawing);
    const double scale = std::min(2.0, std::sqrt(mostPixels / (size.width() * size.height())));
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::white);
    paintSheet(drawing, image);
    return image;
}

Status saveDrawing(const Drawing &drawing, const QString &path)
{
    // Qt's writers close their device, which the file's own would not survive.
    QBuffer content;
    content.open(QIODevice::WriteOnly);
    if (path.endsWith(".svg", Qt::CaseInsensitive))
        writeSvg(drawing, content);
    else if (path.endsWith(".pdf", Qt::CaseInsensitive))
        writePdf(drawing, content);
    else
        imageOf(drawing).save(&content, "PNG");
    return writeWholeFile(path.toStdString(), content.data().toStdString());
}

} // namespace corehour
