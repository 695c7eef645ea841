#include "widgets/forms/fold.h"

#include "widgets/forms/labels.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace corehour {

Fold::Fold(const QString &title, LazyWidget::Make make, QWidget *parent)
    : QWidget(parent)
    , m_button(new QToolButton)
{
    m_button->setObjectName("advanced");
    m_button->setText(withoutMnemonics(title));
    m_button->setCheckable(true);
    m_button->setAutoRaise(true);
    m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_button->setArrowType(Qt::RightArrow);
    auto *content = new LazyWidget(std::move(make));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_button);
    layout->addWidget(content);
    content->hide();

    connect(m_button, &QToolButton::toggled, this, [this, content](bool isOpen) {
        m_button->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        content->content();
        content->setVisible(isOpen);
        emit toggled(isOpen);
    });
}

void Fold::setOpen(bool isOpen)
{
    m_button->setChecked(isOpen);
}

} // namespace corehour
