#include "widgets/diagram/picture_view.h"

#include "widgets/diagram/picture_painter.h"
#include "widgets/forms/labels.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

namespace corehour {
namespace {

constexpr std::array zoomSteps{0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0, 3.0};
/// Unasked, a picture is never made too small to read, nor much larger than the window's text.
constexpr std::size_t readableZoom = 6;
constexpr std::size_t roomyZoom = 9;
constexpr int border = 6;

std::optional<QPointF> directionOf(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return QPointF(-1, 0);
    case Qt::Key_Right:
        return QPointF(1, 0);
    case Qt::Key_Up:
        return QPointF(0, -1);
    case Qt::Key_Down:
        return QPointF(0, 1);
    default:
        return std::nullopt;
    }
}

/// Sideways in reading order; up or down to the nearest in the next row.
std::size_t neighbourOf(const std::vector<Picture::Spot> &spots, std::size_t from, QPointF direction)
{
    if (direction.y() == 0)
        return direction.x() > 0 ? std::min(from + 1, spots.size() - 1) : std::max<std::size_t>(from, 1) - 1;
    const auto distance = [&](const Picture::Spot &spot) {
        const QPointF way = spot.rect.topLeft() - spots[from].rect.topLeft();
        return std::tuple(way.y() * direction.y() <= 0, std::abs(way.y()), std::abs(way.x()));
    };
    return std::ranges::min_element(spots, {}, distance) - spots.begin();
}

void scrollToShow(QScrollBar &bar, double from, double until)
{
    bar.setValue(bar.value() + qRound(std::min(from - border, std::max(0.0, until + border - bar.pageStep()))));
}

} // namespace

PictureView::PictureView(QWidget *parent)
    : QAbstractScrollArea(parent)
    , m_leastZoom(readableZoom)
    , m_mostZoom(roomyZoom)
    , m_zoom(roomyZoom)
{
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
}

void PictureView::setMaker(Maker maker)
{
    m_maker = std::move(maker);
    layOut();
}

void PictureView::setDropFormat(const QString &format)
{
    m_dropFormat = format;
    setAcceptDrops(true);
}

QRectF PictureView::mapFromPicture(const QRectF &rect) const
{
    return toViewport().mapRect(rect);
}

void PictureView::setCurrent(const std::string &path)
{
    moveTo(spotOf(path));
}

void PictureView::scrollTo(const std::string &path)
{
    bringIntoSight(spotOf(path));
}

const Picture::Spot *PictureView::current() const
{
    return m_current ? &m_picture.spots[*m_current] : nullptr;
}

void PictureView::zoomBy(int steps)
{
    m_leastZoom = m_mostZoom =
        std::clamp<std::ptrdiff_t>(static_cast<int>(m_zoom) + steps, 0, std::ssize(zoomSteps) - 1);
    layOut();
    moveTo(m_current);
}

void PictureView::fit()
{
    m_leastZoom = 0;
    m_mostZoom = roomyZoom;
    layOut();
}

bool PictureView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave || event->type() == QEvent::DragLeave)
        hover({});
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    showTip(spotAt(help->pos()), help->globalPos());
    return true;
}

void PictureView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    if (m_picture.isEmpty()) {
        painter.drawText(viewport()->rect().adjusted(border, 0, -border, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_whenEmpty);
        return;
    }
    painter.setTransform(toViewport());
    QColor highlight = palette().color(QPalette::Active, QPalette::Highlight);
    if (m_current)
        paintHighlight(painter, m_picture, *current(), QPen(highlight, hasFocus() ? 3 : 2));
    highlight.setAlphaF(0.55F);
    if (m_hovered && m_hovered != m_current)
        paintHighlight(painter, m_picture, m_picture.spots[*m_hovered], QPen(highlight, 2));

    const QRectF exposed = toViewport().inverted().mapRect(QRectF(event->rect()));
    paintPicture(painter, m_picture, {exposed.top(), exposed.bottom()}, {0, exposed.top()}, palette());
}

void PictureView::showEvent(QShowEvent *event)
{
    QAbstractScrollArea::showEvent(event);
    layOut();
}

void PictureView::resizeEvent(QResizeEvent * /*event*/)
{
    layOut();
}

void PictureView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const std::optional<QPointF> direction = directionOf(key);
    const bool hasItem = current() && !current()->path.empty();
    if (direction && !m_picture.isEmpty())
        stepTo(m_current ? neighbourOf(m_picture.spots, *m_current, *direction) : 0);
    else if ((key == Qt::Key_Home || key == Qt::Key_End) && !m_picture.isEmpty())
        stepTo(key == Qt::Key_Home ? 0 : m_picture.spots.size() - 1);
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && hasItem)
        emit activated(std::string(current()->path));
    else if (event->matches(QKeySequence::Delete) && hasItem)
        emit removalAsked(std::string(current()->path));
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void PictureView::mousePressEvent(QMouseEvent *event)
{
    moveTo(spotAt(event->position()));
    if (event->button() == Qt::LeftButton && current() && !current()->path.empty())
        emit activated(std::string(current()->path));
}

void PictureView::mouseMoveEvent(QMouseEvent *event)
{
    hover(spotAt(event->position()));
}

void PictureView::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    // A touchpad sends parts of a step.
    m_wheelAngle += event->angleDelta().y();
    if (const int steps = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        zoomBy(steps);
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

void PictureView::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasFormat(m_dropFormat));
}

void PictureView::dragMoveEvent(QDragMoveEvent *event)
{
    hover(spotAt(event->position()));
    event->accept();
}

void PictureView::dropEvent(QDropEvent *event)
{
    const std::optional<std::size_t> spot = spotAt(event->position());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit dropped(event->mimeData()->data(m_dropFormat), spot ? std::string(m_picture.spots[*spot].path) : "");
}

void PictureView::layOut()
{
    if (!isVisible() || !m_maker)
        return;
    const std::optional<Picture::Spot> before = current() ? std::optional(*current()) : std::nullopt;
    // The scroll bar's place is always kept free, or its coming would change the layout that called for it.
    const QSize room = maximumViewportSize() - QSize(verticalScrollBar()->sizeHint().width() + border, 2 * border);
    takeLargestThatFits(room);

    m_hovered.reset();
    const bool staysCurrent =
        before && *m_current < m_picture.spots.size() && m_picture.spots[*m_current].path == before->path;
    if (!staysCurrent)
        m_current.reset();
    const QSize extent = (m_picture.size * scaleAt(m_zoom)).toSize() + QSize(2 * border, 2 * border);
    const auto setExtent = [this](QScrollBar &bar, int whole, int inSight) {
        bar.setPageStep(inSight);
        bar.setSingleStep(fontMetrics().height());
        bar.setRange(0, std::max(0, whole - inSight));
    };
    setExtent(*horizontalScrollBar(), extent.width() - border, viewport()->width());
    setExtent(*verticalScrollBar(), extent.height(), viewport()->height());
    if (before && !staysCurrent)
        setCurrent(before->path);
    viewport()->update();
    emit laidOut();
}

/// From the smallest up, so that a large site, which fits at none, is laid out once.
void PictureView::takeLargestThatFits(QSize room)
{
    for (std::size_t step = m_leastZoom; step <= m_mostZoom; ++step) {
        Picture picture = m_maker(std::floor(room.width() / scaleAt(step)));
        const QSizeF size = picture.size * scaleAt(step);
        const bool fits = size.height() <= room.height() && size.width() <= room.width();
        if (fits || step == m_leastZoom) {
            m_picture = std::move(picture);
            m_zoom = step;
        }
        if (!fits)
            return;
    }
}

/// Pictures are lettered for a font of 12 pixels.
double PictureView::scaleAt(std::size_t step) const
{
    return zoomSteps.at(step) * fontInfo().pixelSize() / 12;
}

QTransform PictureView::toViewport() const
{
    return QTransform::fromTranslate(border - horizontalScrollBar()->value(), border - verticalScrollBar()->value())
        .scale(scaleAt(m_zoom), scaleAt(m_zoom));
}

std::optional<std::size_t> PictureView::spotAt(QPointF inViewport) const
{
    const QPointF point = toViewport().inverted().map(inViewport);
    for (std::size_t index = 0; index < m_picture.spots.size(); ++index) {
        if (m_picture.spots[index].rect.contains(point))
            return index;
    }
    return std::nullopt;
}

std::optional<std::size_t> PictureView::spotOf(const std::string &path) const
{
    const auto spot = std::ranges::find(m_picture.spots, path, &Picture::Spot::path);
    return spot == m_picture.spots.end() ? std::nullopt : std::optional<std::size_t>(spot - m_picture.spots.begin());
}

void PictureView::bringIntoSight(std::optional<std::size_t> spot)
{
    if (!spot)
        return;
    const QRectF rect = mapFromPicture(m_picture.spots[*spot].rect);
    scrollToShow(*horizontalScrollBar(), rect.left(), rect.right());
    scrollToShow(*verticalScrollBar(), rect.top(), rect.bottom());
}

void PictureView::moveTo(std::optional<std::size_t> spot)
{
    m_current = spot;
    // A screen reader hears of this change, and reads the spot out.
    setAccessibleDescription(spot ? current()->description : QString());
    bringIntoSight(spot);
    viewport()->update();
}

/// The keyboard gets the tip that a pointer would.
void PictureView::stepTo(std::size_t spot)
{
    moveTo(spot);
    showTip(spot, viewport()->mapToGlobal(mapFromPicture(current()->rect).bottomLeft().toPoint()));
}

void PictureView::showTip(std::optional<std::size_t> spot, QPoint onScreen)
{
    if (!spot) {
        QToolTip::hideText();
        return;
    }
    const Picture::Spot &shown = m_picture.spots[*spot];
    QToolTip::showText(onScreen, plainToolTip(shown.description), viewport(), mapFromPicture(shown.rect).toRect());
}

void PictureView::hover(std::optional<std::size_t> spot)
{
    if (std::exchange(m_hovered, spot) == spot)
        return;
    viewport()->setCursor(spot && !m_picture.spots[*spot].path.empty() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

} // namespace corehour
