#pragma once

#include "models/core/table.h"
#include "widgets/forms/table_view.h"

#include <limits>

namespace corehour {

class CellTableModel;

/// A read-only table, as tall as its rows. Unless it is given an accessible name, its headings make one.
class CellTableView : public TableView
{
    Q_OBJECT

public:
    explicit CellTableView(const Table &table = {}, QWidget *parent = nullptr);

    /// The sorting and the filter last while the headings do.
    void setTable(const Table &table);
    /// Beyond so many, the rows scroll.
    void setMostRowsInView(int rows);

    /// These count the Table's rows, however they are sorted and filtered. As in Qt, -1 is no row.
    int rowCount() const;
    int currentRow() const { return sourceRow(currentIndex()); }

    /// As wide as its columns.
    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitSize();

    CellTableModel *m_table;
    int m_mostRowsInView = std::numeric_limits<int>::max();
    QString m_nameFromHeadings;
};

} // namespace corehour
