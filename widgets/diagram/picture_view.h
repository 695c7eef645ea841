#pragma once

#include "widgets/diagram/picture.h"

#include <QAbstractScrollArea>

#include <functional>
#include <optional>

namespace corehour {

/// Shows a picture, laid out anew for each width and zoom, so that it scrolls only up and down. One of its spots may be
/// current, and the arrow keys move that.
class PictureView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    using Maker = std::function<Picture(double width)>;

    explicit PictureView(QWidget *parent = nullptr);

    /// The maker is called only while the view is in sight.
    void setMaker(Maker maker);
    void setWhenEmpty(const QString &text) { m_whenEmpty = text; }
    /// Lets things of this MIME type be dropped.
    void setDropFormat(const QString &format);

    const Picture &picture() const { return m_picture; }
    /// The same subject, laid out for another width.
    Picture pictureFor(double width) const { return m_maker(width); }
    /// In the viewport.
    QRectF mapFromPicture(const QRectF &rect) const;

    /// Makes the first spot with this path current, and scrolls to it.
    void setCurrent(const std::string &path);
    const Picture::Spot *current() const;
    void scrollTo(const std::string &path);

    void zoomBy(int steps);
    /// Keeps all of the picture in sight, however small that makes it, until the next zoom.
    void fit();

signals:
    /// By a click or by Enter.
    void activated(const std::string &path);
    void removalAsked(const std::string &path);
    /// The path is empty for a drop beside every spot.
    void dropped(const QByteArray &data, const std::string &path);
    void laidOut();

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void layOut();
    void takeLargestThatFits(QSize room);
    double scaleAt(std::size_t step) const;
    QTransform toViewport() const;
    std::optional<std::size_t> spotAt(QPointF inViewport) const;
    std::optional<std::size_t> spotOf(const std::string &path) const;
    void bringIntoSight(std::optional<std::size_t> spot);
    void moveTo(std::optional<std::size_t> spot);
    void stepTo(std::size_t spot);
    void showTip(std::optional<std::size_t> spot, QPoint onScreen);
    void hover(std::optional<std::size_t> spot);

    Maker m_maker;
    Picture m_picture;
    QString m_whenEmpty;
    QString m_dropFormat;
    /// Indices into the steps of zoom. The view takes the largest from the least to the most at which all is in sight.
    std::size_t m_leastZoom;
    std::size_t m_mostZoom;
    std::size_t m_zoom;
    int m_wheelAngle = 0;
    std::optional<std::size_t> m_current;
    std::optional<std::size_t> m_hovered;
};

} // namespace corehour
