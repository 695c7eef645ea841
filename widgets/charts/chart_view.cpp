#include "widgets/charts/chart_view.h"

#include "widgets/charts/chart_plot.h"

namespace corehour {

ChartView::ChartView(Chart chart, QWidget *parent)
    : QWidget(parent)
    , m_chart(std::move(chart))
{
    setAccessibleName(m_chart.title);
    auto *title = new QLabel(m_chart.title);
    title->setTextFormat(Qt::PlainText);
    QFont bold = title->font();
    bold.setBold(true);
    title->setFont(bold);

    QWidget *body = nullptr;
    if (m_chart.series.isEmpty()) {
        auto *note = new QLabel(m_chart.whenEmpty);
        note->setAlignment(Qt::AlignCenter);
        note->setWordWrap(true);
        note->setFrameShape(QFrame::StyledPanel);
        body = note;
    } else {
        auto *plot = new ChartPlot(m_chart, palette(), font());
        connect(plot, &QCustomPlot::mouseRelease, this, [this, plot](const QMouseEvent *event) {
            if (const auto point = plot->pointAt(m_chart, event->position());
                point && event->button() == Qt::LeftButton)
                emit pointClicked(point->first, point->second);
        });
        body = plot;
    }
    body->setMinimumHeight(m_chart.preferredHeight());
    body->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(title);
    layout->addWidget(body, 1);
}

void drawChart(const Chart &chart, QPainter &painter, const QRectF &area)
{
    QPalette paper(Qt::white);
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, QColor(0x20, 0x20, 0x20));
    ChartPlot plot(chart, paper, painter.font());
    plot.fitLegendTo(qRound(area.width()));

    // QCustomPlot draws only with a painter of its own kind, so its strokes are recorded and played back.
    QPicture picture;
    QCPPainter recorder(&picture);
    recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    plot.toPainter(&recorder, qRound(area.width()), qRound(area.height()));
    recorder.end();

    painter.save();
    painter.translate(area.topLeft());
    // Playing back scales from the screen's resolution to the page's; the sizes here are already the page's.
    const double scale = static_cast<double>(picture.logicalDpiX()) / painter.device()->logicalDpiX();
    painter.scale(scale, scale);
    painter.drawPicture(0, 0, picture);
    painter.restore();
}

} // namespace corehour
