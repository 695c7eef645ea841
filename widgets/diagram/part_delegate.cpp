#include "widgets/diagram/part_delegate.h"

#include "widgets/forms/colours.h"

#include <QPainter>
#include <QWidget>

namespace corehour {
namespace {

constexpr QMargins rowPadding(8, 3, 4, 3);

} // namespace

void PartDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const QVariant data = index.data(rowRole);
    if (!data.isValid()) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);

    const auto [summary, price] = data.value<PartRow>();
    const QFontMetrics &metrics = option.fontMetrics;
    const QRect area = option.rect - rowPadding;
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const auto write = [&](const QString &text, int width, Qt::Alignment alignment, const QColor &colour) {
        painter->setPen(isSelected ? option.palette.color(QPalette::HighlightedText) : colour);
        painter->drawText(area, alignment.toInt(), metrics.elidedText(text, Qt::ElideRight, width));
    };
    const QColor strong = option.palette.color(QPalette::Text);
    const QColor faint = hintColour(option.palette);
    painter->save();
    write(index.data().toString(), area.width() - metrics.horizontalAdvance(' ' + price), Qt::AlignTop, strong);
    write(price, area.width(), Qt::AlignTop | Qt::AlignRight, faint);
    write(summary, area.width(), Qt::AlignBottom, faint);
    painter->restore();
}

QSize PartDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return index.data(rowRole).isValid() ? QSize(0, 2 * option.fontMetrics.height()).grownBy(rowPadding)
                                         : QStyledItemDelegate::sizeHint(option, index);
}

} // namespace corehour
