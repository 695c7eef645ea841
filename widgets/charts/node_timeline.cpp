#include "widgets/charts/node_timeline.h"

#include "models/analysis/occupancy.h"
#include "models/project/background_task.h"
#include "models/project/qt_text.h"
#include "widgets/charts/chart_plot.h"

namespace corehour {
namespace {

class NodeNameTicker : public QCPAxisTicker
{
public:
    explicit NodeNameTicker(std::shared_ptr<const Replay> replay)
        : m_replay(std::move(replay))
    {
        setTickCount(12);
        // A node's band lies between two whole numbers.
        setTickOrigin(0.5);
    }

protected:
    double getTickStep(const QCPRange &range) override { return std::ceil(QCPAxisTicker::getTickStep(range)); }

    QString getTickLabel(double tick, const QLocale & /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        const Names &names = m_replay->layout.names;
        return tick >= 0 && tick < static_cast<double>(names.size()) ? toQString(names[static_cast<std::size_t>(tick)])
                                                                     : QString();
    }

private:
    std::shared_ptr<const Replay> m_replay;
};

/// While the view moves, the last picture is stretched; a sharp one is made in the background and takes its place.
class NodeTimeline : public QCustomPlot
{
    Q_DECLARE_TR_FUNCTIONS(NodeTimeline)

public:
    explicit NodeTimeline(std::shared_ptr<const Replay> replay)
        : m_replay(std::move(replay))
        , m_map(new QCPColorMap(xAxis, yAxis))
        , m_dates(QSharedPointer<QCPAxisTickerDateTime>::create())
    {
        setAccessibleName(tr("Nodes against time"));
        setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
        setMinimumHeight(300);
        m_dates->setDateTimeSpec(Qt::UTC);
        xAxis->setTicker(m_dates);
        yAxis->setTicker(QSharedPointer<NodeNameTicker>::create(m_replay));
        yAxis->setRangeReversed(true);
        addScale();
        showAll();
        keepWithin(xAxis, xAxis->range(), 10 * minute);
        keepWithin(yAxis, yAxis->range(), 4);
    }

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        QCustomPlot::resizeEvent(event);
        sharpen();
    }

    void wheelEvent(QWheelEvent *event) override
    {
        axisRect()->setRangeZoom(event->modifiers().testFlag(Qt::ControlModifier) ? Qt::Vertical : Qt::Horizontal);
        QCustomPlot::wheelEvent(event);
    }

    void mouseDoubleClickEvent(QMouseEvent * /*event*/) override { showAll(); }

private:
    void addScale()
    {
        auto *scale = new QCPColorScale(this);
        plotLayout()->addElement(0, 1, scale);
        scale->axis()->setLabel(tr("Cores in use, %"));
        scale->setRangeDrag(false);
        scale->setRangeZoom(false);
        auto *margins = new QCPMarginGroup(this);
        axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
        scale->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
        QCPColorGradient shades;
        shades.setColorStops({{0, palette().color(QPalette::Base)}, {1, seriesColour(0)}});
        m_map->setColorScale(scale);
        m_map->setGradient(shades);
        m_map->setDataRange({0, 100});
        m_map->setInterpolate(false);
        setBackground(palette().base());
        for (QCPAxis *axis : {xAxis, yAxis, scale->axis()}) {
            applyAxisLook(*axis, palette(), font());
            axis->grid()->setVisible(false);
        }
    }

    void showAll()
    {
        xAxis->setRange(static_cast<double>(m_replay->workload->jobs.submit.front()),
                        static_cast<double>(m_replay->period.end));
        yAxis->setRange(0, static_cast<double>(m_replay->layout.names.size()));
    }

    void keepWithin(QCPAxis *axis, QCPRange whole, double leastSize)
    {
        connect(axis, qOverload<const QCPRange &>(&QCPAxis::rangeChanged), this,
                [this, axis, whole, leastSize](QCPRange range) {
                    const double half = std::max(range.size(), leastSize) / 2;
                    const QSignalBlocker blocker(axis);
                    axis->setRange(
                        QCPRange(range.center() - half, range.center() + half).bounded(whole.lower, whole.upper));
                    sharpen();
                });
    }

    void sharpen()
    {
        m_dates->setDateTimeFormat(dateFormatFor(xAxis->range()));
        const auto firstNode = static_cast<std::uint32_t>(yAxis->range().lower);
        const auto nodeCount = static_cast<std::uint32_t>(std::ceil(yAxis->range().upper)) - firstNode;
        const Seconds begin = std::llround(xAxis->range().lower);
        const OccupancyView view{.time = {begin, std::max<Seconds>(begin + 1, std::llround(xAxis->range().upper))},
                                 .firstNode = firstNode,
                                 .nodeCount = nodeCount,
                                 .columns = std::max(width(), 2),
                                 .rows = std::max(2, std::min(static_cast<int>(nodeCount), height()))};
        m_task.start(
            {}, [replay = m_replay, view](const Progress &progress) { return occupancyOf(*replay, view, progress); },
            [this, view](const Result<std::vector<double>> &cells) {
                if (cells)
                    showCells(view, *cells);
            });
    }

    void showCells(const OccupancyView &view, const std::vector<double> &cells)
    {
        // QCustomPlot places a map by the centres of its outer cells.
        const auto centres = [](double from, double size, int count) {
            return QCPRange(from + size / count / 2, from + size - size / count / 2);
        };
        QCPColorMapData &picture = *m_map->data();
        picture.setSize(view.columns, view.rows);
        picture.setRange(
            centres(static_cast<double>(view.time.begin), static_cast<double>(view.time.length()), view.columns),
            centres(view.firstNode, view.nodeCount, view.rows));
        auto cell = cells.begin();
        for (int row = 0; row < view.rows; ++row) {
            for (int column = 0; column < view.columns; ++column)
                picture.setCell(column, row, 100 * *cell++);
        }
        replot(rpQueuedReplot);
    }

    std::shared_ptr<const Replay> m_replay;
    QCPColorMap *m_map;
    QSharedPointer<QCPAxisTickerDateTime> m_dates;
    BackgroundTask m_task;
};

} // namespace

QWidget *makeNodeTimeline(std::shared_ptr<const Replay> replay)
{
    return new NodeTimeline(std::move(replay));
}

} // namespace corehour
