#include "widgets/forms/lazy_widget.h"

#include <QVBoxLayout>

namespace corehour {

LazyWidget::LazyWidget(Make make, QWidget *parent)
    : QWidget(parent)
    , m_make(std::move(make))
{
    (new QVBoxLayout(this))->setContentsMargins({});
}

QWidget *LazyWidget::content()
{
    if (!m_content) {
        m_content = m_make();
        layout()->addWidget(m_content);
        // The layout would do both, but only once the caller has returned to the event loop.
        m_content->resize(size());
        m_content->show();
    }
    return m_content;
}

void LazyWidget::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    content();
}

} // namespace corehour
