#pragma once

#include "models/analysis/text_table.h"

#include <QTableWidget>

namespace corehour {

/// A read-only table, as tall as its rows, whose selected cells can be copied into a spreadsheet.
class TextTableView : public QTableWidget
{
    Q_OBJECT

public:
    explicit TextTableView(const TextTable &table = {}, QWidget *parent = nullptr);

    void setTable(const TextTable &table);
    /// Beyond so many, the rows scroll.
    void setMostRowsInView(int rows);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitHeight();
    QString selectionAsText() const;

    int m_mostRowsInView = std::numeric_limits<int>::max();
};

/// The look that all tables share.
void applyTableLook(QTableView &table);

/// Each column as wide as its contents, up to a limit.
void fitColumns(QTableView &table);

/// With the header and the frame.
int heightOfRows(const QTableView &table, int rows);

} // namespace corehour
