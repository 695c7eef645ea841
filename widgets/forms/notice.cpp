#include "widgets/forms/notice.h"

#include "widgets/forms/colours.h"
#include "widgets/forms/labels.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace corehour {

Notice::Notice(const QString &text, QWidget *parent)
    : QWidget(parent)
    , m_text(makeLabel(text))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 8, 6);
    row->addWidget(m_text, 1);
}

void Notice::setText(const QString &text)
{
    m_text->setText(text);
}

QPushButton *Notice::addButton(const QString &text)
{
    auto *button = new QPushButton(text);
    layout()->addWidget(button);
    return button;
}

void Notice::paintEvent(QPaintEvent * /*event*/)
{
    const QColor ground = palette().color(QPalette::Base);
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blend(ground, accent, 0.6F));
    painter.setBrush(blend(ground, accent, 0.14F));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
}

EmptyState::EmptyState(const QString &heading, const QString &text, QWidget *parent)
    : QWidget(parent)
    , m_heading(makeLabel(heading, LabelStyle::Heading))
    , m_text(makeLabel(text))
    , m_buttons(new QHBoxLayout)
{
    m_heading->setAlignment(Qt::AlignHCenter);
    m_text->setAlignment(Qt::AlignHCenter);
    m_buttons->addStretch();
    m_buttons->addStretch();

    auto *column = new QVBoxLayout;
    column->setSpacing(10);
    column->addStretch(2);
    column->addWidget(m_heading);
    column->addWidget(m_text);
    column->addLayout(m_buttons);
    column->addStretch(3);
    auto *row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addLayout(column, 2);
    row->addStretch(1);
}

void EmptyState::setText(const QString &heading, const QString &text)
{
    m_heading->setText(heading);
    m_text->setText(text);
}

QPushButton *EmptyState::addButton(const QString &text)
{
    auto *button = new QPushButton(text);
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    return button;
}

} // namespace corehour
