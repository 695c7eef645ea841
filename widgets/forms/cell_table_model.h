#pragma once

#include "models/core/table.h"

#include <QAbstractTableModel>

namespace corehour {

/// A Table for a view. It tells ArrangedRows to leave sections and totals in their places.
class CellTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const Table &table() const { return m_table; }
    void setTable(const Table &table);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Place {
        int block = 0;
        /// The first row of its section.
        std::size_t section = 0;
    };

    QString searchedTextOf(std::size_t row) const;
    QVariant alignmentOf(int column) const;

    Table m_table;
    std::vector<Place> m_places;
};

} // namespace corehour
