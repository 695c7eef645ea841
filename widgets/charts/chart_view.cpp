#include "widgets/charts/chart_view.h"

#include "models/project/qt_text.h"
#include "widgets/charts/live_plot.h"
#include "widgets/forms/labels.h"

namespace corehour {
namespace {

QWidget *makeNote(const QString &text)
{
    QLabel *note = makeLabel(text);
    note->setAlignment(Qt::AlignCenter);
    note->setFrameShape(QFrame::StyledPanel);
    note->setMargin(16);
    return note;
}

void drawOnPaper(ChartPlot &plot, QPainter &painter, const QRectF &area)
{
    plot.setPalette(printPalette());
    plot.setFont(painter.font());
    plot.paintWith(painter, area);
}

} // namespace

ChartView::ChartView(const Chart &chart, QWidget *parent)
    : ChartView(chart, chart.series.isEmpty() ? nullptr : new LivePlot(chart), parent)
{
}

ChartView::ChartView(const Chart &chart, LivePlot *plot, QWidget *parent)
    : DrawingPane(toQString(chart.title), plot ? plot : makeNote(toQString(chart.whenEmpty)), parent)
    , m_chart(chart)
    , m_plot(plot)
{
    if (!m_plot) {
        setCommandsEnabled(false);
        return;
    }
    m_plot->setMinimumHeight(m_chart.preferredHeight());
    m_plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_plot->setPointHandler([this](int series, int index) { emit pointClicked(series, index); });
    addDataCommands([this](const UseChart &use) { use(m_chart); });
}

Drawing ChartView::drawing() const
{
    const QSize size(800, std::max(420, m_chart.preferredHeight()));
    return {toQString(m_chart.title), size, [this, size](QPainter &painter) {
                ChartPlot plot(m_chart);
                plot.showViewOf(*m_plot);
                drawOnPaper(plot, painter, QRect({}, size));
            }};
}

void ChartView::zoomBy(int steps)
{
    m_plot->zoomBy(steps);
}

void ChartView::showAll()
{
    m_plot->showAll();
}

void drawChart(const Chart &chart, QPainter &painter, const QRectF &area)
{
    ChartPlot plot(chart);
    drawOnPaper(plot, painter, area);
}

} // namespace corehour
