#include "widgets/report/printed_page.h"

#include "models/project/qt_text.h"
#include "widgets/charts/chart_view.h"
#include "widgets/diagram/picture_painter.h"

#include <QPainter>

namespace corehour {
namespace {

void paint(QPainter &painter, const PrintedPage::Text &text)
{
    painter.setFont(fontOf(text.style, text.text));
    painter.setPen(colourOf(text.style));
    painter.drawText(text.baselineStart, text.text);
}

void paint(QPainter &painter, const PrintedPage::Fill &fill)
{
    painter.fillRect(fill.area, fill.colour);
}

void paint(QPainter &painter, const PrintedPage::Image &image)
{
    painter.drawImage(image.area, image.image);
}

void paint(QPainter &painter, const PrintedPage::Plot &plot)
{
    painter.save();
    // Playing back scales from the screen's resolution to the device's; the sizes here are already the page's.
    const double scale = static_cast<double>(plot.strokes.logicalDpiX()) / painter.device()->logicalDpiX();
    painter.scale(scale, scale);
    painter.drawPicture(0, 0, plot.strokes);
    painter.restore();
}

void paint(QPainter &painter, const PrintedPage::Diagram &diagram)
{
    painter.save();
    painter.translate(diagram.topLeft);
    painter.scale(diagram.scale, diagram.scale);
    paintPicture(painter, *diagram.picture, diagram.slice, {});
    painter.restore();
}

} // namespace

QSizeF sizeOf(const QPageSize &paper)
{
    return paper.size(QPageSize::Inch) * 96;
}

QPicture recordPlot(const Chart &chart, const QRectF &area)
{
    QPicture strokes;
    QPainter recorder(&strokes);
    QString names = toQStringList(chart.categories).join(' ') + toQString(chart.xLabel);
    for (const Chart::Series &series : chart.series)
        names += toQString(series.name);
    recorder.setFont(fontOf(TextStyle::Cell, names));
    drawChart(chart, recorder, area);
    recorder.end();
    return strokes;
}

void paintPage(QPainter &painter, const PrintedPage &page)
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    painter.translate(pageMargins.left(), pageMargins.top());
    painter.save();
    painter.scale(page.scale, page.scale);
    for (const PrintedPage::Mark &mark : page.marks)
        std::visit([&painter](const auto &each) { paint(painter, each); }, mark);
    painter.restore();
    for (const PrintedPage::Text &text : page.footer)
        paint(painter, text);
    painter.restore();
}

} // namespace corehour
