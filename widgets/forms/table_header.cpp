#include "widgets/forms/table_header.h"

#include <algorithm>

namespace corehour {

TableHeader::TableHeader(QWidget *parent)
    : QHeaderView(Qt::Horizontal, parent)
{
    QFont bold;
    bold.setBold(true);
    setFont(bold);
    setSectionsClickable(true);
    setSortIndicatorClearable(true);
    setSortIndicator(-1, Qt::AscendingOrder);
    setResizeContentsPrecision(100);
}

void TableHeader::setRoomAbove(int height)
{
    setViewportMargins(0, height, 0, 0);
}

QSize TableHeader::sizeHint() const
{
    return QHeaderView::sizeHint().grownBy(viewportMargins());
}

/// Qt would leave room for an arrow in every column, which a wide table cannot spare.
QSize TableHeader::sectionSizeFromContents(int section) const
{
    const int arrow = section == sortIndicatorSection() ? fontMetrics().height() + 8 : 0;
    return fontMetrics().size(0, labelOf(section)) + QSize(8 + arrow, 8);
}

void TableHeader::initStyleOptionForIndex(QStyleOptionHeader *option, int section) const
{
    QHeaderView::initStyleOptionForIndex(option, section);
    option->text = labelOf(section);
}

QString TableHeader::labelOf(int section) const
{
    constexpr qsizetype mostOnOneLine = 13;
    constexpr qsizetype mostOnTwoLines = 54;
    const QString padding(QChar::Nbsp);
    QString text = model()->headerData(section, Qt::Horizontal).toString().simplified();
    const qsizetype lines = 1 + (text.size() > mostOnOneLine ? 1 : 0) + (text.size() > mostOnTwoLines ? 1 : 0);
    const qsizetype lineLength = text.size() / lines;
    for (qsizetype line = 1; line < lines; ++line) {
        const qsizetype ideal = line * lineLength;
        const qsizetype before = text.lastIndexOf(' ', ideal);
        const qsizetype after = text.indexOf(' ', ideal);
        if (const qsizetype at = after < 0 || (before >= 0 && ideal - before <= after - ideal) ? before : after;
            at >= 0)
            text[at] = '\n';
    }
    text.replace('\n', padding + '\n' + padding);
    return padding + text + padding;
}

} // namespace corehour
