#include "widgets/forms/cell_table_model.h"

#include "models/core/strings.h"
#include "models/project/qt_text.h"
#include "widgets/forms/arranged_rows.h"

#include <QFont>

#include <utility>

namespace corehour {

using RowStyle = Table::RowStyle;

void CellTableModel::setTable(const Table &table)
{
    beginResetModel();
    m_table = table;
    m_places.clear();
    Place place;
    for (const Table::Row &row : m_table.rows) {
        const int step = row.style == RowStyle::Plain ? 0 : 1;
        place.block += step;
        if (row.style == RowStyle::Section)
            place.section = m_places.size();
        m_places.push_back(place);
        place.block += step;
    }
    endResetModel();
}

int CellTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int CellTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.headings.size());
}

QVariant CellTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const auto &[cells, style] = m_table.rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return index.column() < std::ssize(cells) ? toQString(cells[index.column()].text) : QString();
    case ArrangedRows::ValueRole:
        return index.column() < std::ssize(cells) && !cells[index.column()].figures.empty()
                   ? cells[index.column()].figures.front().value
                   : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::FontRole: {
        QFont font;
        font.setBold(style != RowStyle::Plain);
        return font;
    }
    case ArrangedRows::BlockRole:
        return m_places[index.row()].block;
    case ArrangedRows::SearchRole:
        return searchedTextOf(index.row());
    default:
        return {};
    }
}

QVariant CellTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    return role == Qt::DisplayRole ? toQString(m_table.headings[section]) : QVariant();
}

/// A row is found by its section's title too. That title, and a total, stay while any row of the section does.
QString CellTableModel::searchedTextOf(std::size_t row) const
{
    const auto textOf = [this](std::size_t each) { return joined(textsOf(m_table.rows[each].cells), "\n") + '\n'; };
    const std::size_t section = m_places[row].section;
    if (m_table.rows[row].style == RowStyle::Plain)
        return toQString(m_table.rows[section].style == RowStyle::Section ? textOf(section) + textOf(row)
                                                                          : textOf(row));
    std::string all;
    for (std::size_t each = section; each < m_places.size() && m_places[each].section == section; ++each)
        all += textOf(each);
    return toQString(all);
}

QVariant CellTableModel::alignmentOf(int column) const
{
    return (Qt::AlignVCenter | (std::cmp_less(column, m_table.wordColumns) ? Qt::AlignLeft : Qt::AlignRight)).toInt();
}

} // namespace corehour
