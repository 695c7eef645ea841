#pragma once

#include <QCollator>
#include <QSortFilterProxyModel>

namespace corehour {

/// Sorts any table by the values in its cells, and keeps the rows that hold a text. Cells without a value go last.
class ArrangedRows : public QSortFilterProxyModel
{
    Q_OBJECT

public:
    /// What a model may say of itself. Each is optional.
    enum Role {
        /// A cell's number. Without one it is sorted by its text.
        ValueRole = Qt::UserRole,
        /// A row is sorted only among those with the same number. The numbers rise down the table.
        BlockRole,
        /// The text in which the filter looks for a row, in place of its cells.
        SearchRole,
    };

    explicit ArrangedRows(QObject *parent = nullptr);

    void setFilter(const QString &text);

protected:
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override;

private:
    QString m_filter;
    QCollator m_collator;
};

} // namespace corehour
