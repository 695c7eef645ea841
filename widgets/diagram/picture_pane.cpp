#include "widgets/diagram/picture_pane.h"

#include "widgets/diagram/picture_painter.h"
#include "widgets/diagram/picture_view.h"

namespace corehour {

PicturePane::PicturePane(const QString &title, QWidget *parent)
    : PicturePane(title, new PictureView, parent)
{
}

PicturePane::PicturePane(const QString &title, PictureView *view, QWidget *parent)
    : DrawingPane(title, view, parent)
    , m_view(view)
{
    connect(m_view, &PictureView::laidOut, this, [this] { setCommandsEnabled(!m_view->picture().isEmpty()); });
}

Drawing PicturePane::drawing() const
{
    // Wide enough for a slide, however narrow the pane is.
    constexpr double width = 960;
    const Picture picture = m_view->pictureFor(width);
    return {accessibleName(), picture.size.toSize(),
            [picture](QPainter &painter) { paintPicture(painter, picture, {0, picture.size.height()}, {}); }};
}

void PicturePane::zoomBy(int steps)
{
    m_view->zoomBy(steps);
}

void PicturePane::showAll()
{
    m_view->fit();
}

} // namespace corehour
