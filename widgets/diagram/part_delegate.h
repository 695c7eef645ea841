#pragma once

#include <QStyledItemDelegate>

namespace corehour {

/// What a row of the catalogue says besides its name.
struct PartRow {
    QString summary;
    QString price;
};

/// Draws the name and the price on one line, and the summary more faintly under them.
class PartDelegate : public QStyledItemDelegate
{
public:
    /// Holds a PartRow. Rows without one are drawn as usual.
    static constexpr int rowRole = Qt::UserRole;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace corehour
