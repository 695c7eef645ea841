#include "widgets/pages/report_preview.h"

#include <QPaintEvent>
#include <QPainter>

#include <algorithm>

namespace corehour {
namespace {

constexpr double gap = 12;
constexpr double largestZoom = 1.25;

} // namespace

ReportPreview::ReportPreview(QWidget *parent)
    : QScrollArea(parent)
{
    setAccessibleName(tr("Preview of the report"));
    setBackgroundRole(QPalette::Mid);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setWidget(new QWidget);
}

void ReportPreview::setReport(PrintedReport report)
{
    m_report = std::move(report);
    fitSheets();
}

void ReportPreview::wipe()
{
    std::ranges::fill(m_report.pages, PrintedPage());
    widget()->update();
}

void ReportPreview::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    fitSheets();
}

bool ReportPreview::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == widget() && event->type() == QEvent::Paint)
        paintSheets(static_cast<QPaintEvent *>(event)->rect());
    return QScrollArea::eventFilter(watched, event);
}

QRectF ReportPreview::sheetAt(std::size_t index) const
{
    const QSizeF paper = sizeOf(m_report.paper);
    const QSizeF size = paper * std::clamp((viewport()->width() - 2 * gap) / paper.width(), 0.1, largestZoom);
    return {{(viewport()->width() - size.width()) / 2, gap + static_cast<double>(index) * (size.height() + gap)}, size};
}

void ReportPreview::fitSheets()
{
    widget()->resize(viewport()->width(), m_report.pages.empty() ? 0 : qRound(sheetAt(m_report.pages.size()).top()));
    widget()->update();
}

void ReportPreview::paintSheets(const QRect &exposed)
{
    for (std::size_t index = 0; index < m_report.pages.size(); ++index) {
        const QRectF sheet = sheetAt(index);
        if (!sheet.intersects(exposed))
            continue;
        QPainter painter(widget());
        painter.fillRect(sheet, Qt::white);
        painter.translate(sheet.topLeft());
        const double zoom = sheet.width() / sizeOf(m_report.paper).width();
        painter.scale(zoom, zoom);
        paintPage(painter, m_report.pages[index]);
    }
}

} // namespace corehour
