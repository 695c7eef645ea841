#include "widgets/forms/arranged_rows.h"

namespace corehour {

ArrangedRows::ArrangedRows(QObject *parent)
    : QSortFilterProxyModel(parent)
    // The C locale cannot put node9 before node10.
    , m_collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale())
{
    m_collator.setNumericMode(true);
    m_collator.setCaseSensitivity(Qt::CaseInsensitive);
}

void ArrangedRows::setFilter(const QString &text)
{
    m_filter = text.simplified();
    invalidateRowsFilter();
}

bool ArrangedRows::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    // A falling sort turns the answer round, so what must hold either way is turned round first.
    const auto always = [this](bool isLeftAbove) { return isLeftAbove == (sortOrder() == Qt::AscendingOrder); };
    if (left.data(BlockRole) != right.data(BlockRole))
        return always(left.row() < right.row());
    const QVariant leftValue = left.data(ValueRole);
    const QVariant rightValue = right.data(ValueRole);
    if (leftValue.isValid() != rightValue.isValid())
        return always(leftValue.isValid());
    if (leftValue.toDouble() != rightValue.toDouble())
        return leftValue.toDouble() < rightValue.toDouble();
    const QString leftText = left.data().toString();
    const QString rightText = right.data().toString();
    if (leftText.isEmpty() != rightText.isEmpty())
        return always(rightText.isEmpty());
    return m_collator.compare(leftText, rightText) < 0;
}

bool ArrangedRows::filterAcceptsRow(int row, const QModelIndex &parent) const
{
    if (m_filter.isEmpty())
        return true;
    const auto holdsFilter = [this](const QVariant &text) {
        return text.toString().replace(QChar::Nbsp, ' ').contains(m_filter, Qt::CaseInsensitive);
    };
    const QModelIndex first = sourceModel()->index(row, 0, parent);
    if (const QVariant searched = first.data(SearchRole); searched.isValid())
        return holdsFilter(searched);
    for (int column = 0; column < sourceModel()->columnCount(parent); ++column) {
        if (holdsFilter(first.siblingAtColumn(column).data()))
            return true;
    }
    return false;
}

} // namespace corehour
