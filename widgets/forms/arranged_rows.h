#pragma once

#include <QCollator>
#include <QHash>
#include <QSortFilterProxyModel>

#include <optional>

namespace corehour {

/// Sorts any table by the values in its cells, and keeps the rows that hold a text. Cells without a value go last.
class ArrangedRows : public QSortFilterProxyModel
{
    Q_OBJECT

public:
    /// What a model may say of itself. Each is optional.
    enum Role {
        /// A cell's number, in place of the one read from its text.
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
    std::optional<double> valueOf(const QModelIndex &cell) const;

    QString m_filter;
    QCollator m_collator;
    /// Each cell is compared many times, and reading it is slow.
    mutable QHash<std::pair<int, QString>, std::optional<double>> m_values;
};

} // namespace corehour
