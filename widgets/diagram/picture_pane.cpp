#include "widgets/diagram/picture_pane.h"

#include "widgets/diagram/picture_view.h"
#include "widgets/forms/icons.h"
#include "widgets/forms/labels.h"

#include <QAction>
#include <QToolButton>
#include <QVBoxLayout>

namespace corehour {

PicturePane::PicturePane(const QString &title, QWidget *parent)
    : QWidget(parent)
    , m_view(new PictureView)
{
    m_view->setAccessibleName(title);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(makeLabel(title, LabelStyle::Strong), 1);
    const auto add = [&](const char *iconName, const QString &text, const QKeySequence &keys, const auto &command) {
        QAction *action = m_view->addAction(icon(iconName), text, keys, this, command);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(m_view, &PictureView::laidOut, action,
                [this, action] { action->setEnabled(!m_view->picture().isEmpty()); });
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        row->addWidget(button);
    };
    add("zoom-out", tr("Zoom Out"), QKeySequence::ZoomOut, [this] { m_view->zoomBy(-1); });
    add("zoom-in", tr("Zoom In"), QKeySequence::ZoomIn, [this] { m_view->zoomBy(1); });
    add("zoom-fit-best", tr("Show All"), Qt::CTRL | Qt::Key_0, [this] { m_view->fit(); });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(m_view, 1);
}

} // namespace corehour
