#include "widgets/charts/node_timeline.h"

#include "models/analysis/replay/occupancy.h"
#include "models/core/quantity_text.h"
#include "models/project/qt_text.h"
#include "widgets/charts/chart_colours.h"
#include "widgets/charts/drawing_pane.h"
#include "widgets/charts/zooming_plot.h"
#include "widgets/document/background_task.h"
#include "widgets/forms/labels.h"

namespace corehour {
namespace {

struct NodeTimeline {
    Q_DECLARE_TR_FUNCTIONS(NodeTimeline)
};

/// The view as a table that a spreadsheet can take: a few periods, and a line for each node or band of whole nodes.
Result<Chart> valuesOf(const Replay &replay, OccupancyView view, const Progress &progress)
{
    constexpr int periods = 24;
    constexpr std::uint32_t mostBands = 400;
    const std::uint32_t bandSize = (view.nodeCount + mostBands - 1) / mostBands;
    const std::uint32_t bands = (view.nodeCount + bandSize - 1) / bandSize;
    view.columns = periods;
    view.rows = static_cast<int>(bands);
    view.nodeCount = bands * bandSize;
    return occupancyOf(replay, view, progress).map([&](const std::vector<double> &shares) {
        const Names &names = replay.layout.names;
        Chart chart{.kind = Chart::Kind::Timeline, .yLabel = userText("Cores in use, %")};
        for (std::size_t band = 0; band < bands; ++band) {
            const std::size_t first = view.firstNode + band * bandSize;
            // The last band may reach past the last node.
            const std::size_t size = std::min<std::size_t>(bandSize, names.size() - first);
            Chart::Series line{.name = names[first] + (size > 1 ? " – " + names[first + size - 1] : "")};
            for (int period = 0; period < periods; ++period) {
                const Seconds start = view.time.begin + view.time.length() * period / periods;
                const double share = shares[band * periods + period] * bandSize / static_cast<double>(size);
                line.x.append(static_cast<double>(start));
                line.y.append(std::round(1000 * share) / 10);
            }
            chart.series.append(line);
        }
        return chart;
    });
}

/// Each node's band is centred on its index.
class OccupancyPlot : public ZoomingPlot
{
public:
    explicit OccupancyPlot(const Replay &replay)
        : m_names(toQStringList(replay.layout.names))
        , m_map(new QCPColorMap(xAxis, yAxis))
        , m_scale(new QCPColorScale(this))
    {
        setTicks(xAxis, dateTicks);
        setTicks(yAxis, [this](const AxisView &view) { return nameTicks(view, m_names); });
        xAxis->setRange(static_cast<double>(replay.workload->jobs.submit.front()),
                        static_cast<double>(replay.period.end));
        yAxis->setRange(-0.5, static_cast<double>(m_names.size()) - 0.5);
        yAxis->setRangeReversed(true);
        allowZoom(xAxis, 10 * minute);
        allowZoom(yAxis, 4);
        addScale();
        applyLook();
    }

    QCPColorMapData &cells() const { return *m_map->data(); }
    const QStringList &names() const { return m_names; }

protected:
    void applyLook() final
    {
        QCPColorGradient shades;
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
            shades.setColorStopAt(share, heatColour(share, palette().color(QPalette::Base)));
        m_map->setGradient(shades);
        setBackground(palette().base());
        for (QCPAxis *axis : {xAxis, yAxis, m_scale->axis()}) {
            applyLookTo(axis);
            axis->grid()->setVisible(false);
        }
    }

private:
    void addScale()
    {
        plotLayout()->addElement(0, 1, m_scale);
        m_scale->axis()->setLabel(NodeTimeline::tr("Cores in use, %"));
        m_scale->setRangeDrag(false);
        auto *margins = new QCPMarginGroup(this);
        axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
        m_scale->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
        m_map->setColorScale(m_scale);
        m_map->setDataRange({0, 100});
        m_map->setInterpolate(false);
        m_map->data()->clear();
    }

    QStringList m_names;
    QCPColorMap *m_map;
    QCPColorScale *m_scale;
};

/// While the view moves, the last picture is stretched; a sharp one is made in the background and takes its place.
class LiveOccupancyPlot : public OccupancyPlot
{
public:
    explicit LiveOccupancyPlot(std::shared_ptr<const Replay> replay)
        : OccupancyPlot(*replay)
        , m_replay(std::move(replay))
    {
        setMinimumHeight(300);
    }

    void paintCopy(QPainter &painter) const
    {
        OccupancyPlot copy(*m_replay);
        copy.cells() = cells();
        copy.setPalette(printPalette());
        copy.setFont(painter.font());
        copy.showViewOf(*this);
        copy.paintWith(painter, rect());
    }

    void supplyValues(const std::function<void(const Chart &)> &use)
    {
        m_valuesTask.start(
            {},
            [replay = m_replay, view = inView()](const Progress &progress) {
                return valuesOf(*replay, view, progress);
            },
            [use](const Result<Chart> &values) { std::ignore = values.map(use); });
    }

protected:
    void fitTo(QSize /*size*/) override { followView(); }

    void followView() override
    {
        const OccupancyView view = inView();
        m_task.start(
            {}, [replay = m_replay, view](const Progress &progress) { return occupancyOf(*replay, view, progress); },
            [this, view](const Result<std::vector<double>> &shares) {
                if (shares)
                    showShares(view, *shares);
            });
    }

    void wheelEvent(QWheelEvent *event) override
    {
        zoomAbout(coordinatesAt(event->position()), event->angleDelta().y() / 120.0,
                  event->modifiers().testFlag(Qt::ShiftModifier) ? Qt::Vertical : Qt::Horizontal);
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        const int key = event->key();
        QCPAxis *axis = key == Qt::Key_Left || key == Qt::Key_Right ? xAxis : yAxis;
        if (key == Qt::Key_Left || key == Qt::Key_Up)
            axis->moveRange(-axis->range().size() / 5);
        else if (key == Qt::Key_Right || key == Qt::Key_Down)
            axis->moveRange(axis->range().size() / 5);
        else
            OccupancyPlot::keyPressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        OccupancyPlot::mouseMoveEvent(event);
        const bool isRead = event->buttons() == Qt::NoButton && axisRect()->rect().contains(event->pos());
        QToolTip::showText(event->globalPosition().toPoint(), isRead ? tipAt(coordinatesAt(event->position())) : "",
                           this);
    }

private:
    OccupancyView inView() const
    {
        const auto firstNode = static_cast<std::uint32_t>(std::max(0.0, yAxis->range().lower + 0.5));
        const auto endNode = std::min<qsizetype>(qCeil(yAxis->range().upper + 0.5), names().size());
        const auto nodeCount = static_cast<std::uint32_t>(endNode) - firstNode;
        const Seconds begin = std::llround(xAxis->range().lower);
        return {.time = {begin, std::max<Seconds>(begin + 1, std::llround(xAxis->range().upper))},
                .firstNode = firstNode,
                .nodeCount = nodeCount,
                .columns = std::max(width(), 2),
                .rows = std::max(2, std::min(static_cast<int>(nodeCount), height()))};
    }

    QString tipAt(QPointF place) const
    {
        if (cells().isEmpty())
            return {};
        return plainToolTip(NodeTimeline::tr("%1\n%2 UTC\nCores in use: %3")
                                .arg(names().value(std::lround(place.y())),
                                     toQString(formatMoment(std::llround(place.x()))),
                                     toQString(formatPercent(cells().data(place.x(), place.y()) / 100))));
    }

    void showShares(const OccupancyView &view, const std::vector<double> &shares)
    {
        // QCustomPlot places a map by the centres of its outer cells.
        const auto centres = [](double from, double size, int count) {
            return QCPRange(from + size / count / 2, from + size - size / count / 2);
        };
        QCPColorMapData &picture = cells();
        picture.setSize(view.columns, view.rows);
        picture.setRange(
            centres(static_cast<double>(view.time.begin), static_cast<double>(view.time.length()), view.columns),
            centres(view.firstNode - 0.5, view.nodeCount, view.rows));
        const double *share = shares.data();
        for (int row = 0; row < view.rows; ++row) {
            for (int column = 0; column < view.columns; ++column)
                picture.setCell(column, row, 100 * *share++);
        }
        redraw();
    }

    std::shared_ptr<const Replay> m_replay;
    BackgroundTask m_task;
    BackgroundTask m_valuesTask;
};

class OccupancyPane : public DrawingPane
{
public:
    explicit OccupancyPane(LiveOccupancyPlot *plot)
        : DrawingPane(NodeTimeline::tr("Nodes against time"), plot)
        , m_plot(plot)
    {
        addDataCommands([plot](const UseChart &use) { plot->supplyValues(use); });
    }

    Drawing drawing() const override
    {
        return {accessibleName(), m_plot->size(), [this](QPainter &painter) { m_plot->paintCopy(painter); }};
    }

protected:
    void zoomBy(int steps) override { m_plot->zoomAbout(m_plot->middle(), steps); }
    void showAll() override { m_plot->showAll(); }

private:
    LiveOccupancyPlot *m_plot;
};

} // namespace

QWidget *makeNodeTimeline(std::shared_ptr<const Replay> replay)
{
    return new OccupancyPane(new LiveOccupancyPlot(std::move(replay)));
}

} // namespace corehour
