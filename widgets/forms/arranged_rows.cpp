#include "widgets/forms/arranged_rows.h"

#include "widgets/forms/cell_value.h"

namespace corehour {

ArrangedRows::ArrangedRows(QObject *parent)
    : QSortFilterProxyModel(parent)
    // The C locale cannot put node9 before node10.
    , m_collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale())
{
    m_collator.setNumericMode(true);
    m_collator.setCaseSensitivity(Qt::CaseInsensitive);
    connect(this, &QAbstractItemModel::modelAboutToBeReset, this, [this] { m_values.clear(); });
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
    const std::optional<double> leftValue = valueOf(left);
    const std::optional<double> rightValue = valueOf(right);
    if (leftValue.has_value() != rightValue.has_value())
        return always(leftValue.has_value());
    if (leftValue != rightValue)
        return leftValue < rightValue;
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

std::optional<double> ArrangedRows::valueOf(const QModelIndex &cell) const
{
    if (const QVariant given = cell.data(ValueRole); given.isValid())
        return given.toDouble();
    const std::pair key(cell.column(), cell.data().toString());
    auto known = m_values.find(key);
    if (known == m_values.end()) {
        const bool isAmongWords = (cell.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight) == 0;
        known = m_values.insert(key, valueOfCell(key.second, isAmongWords));
    }
    return *known;
}

} // namespace corehour
