#pragma once

#include <QTableView>

#include <functional>

class QLineEdit;
class QMenu;

namespace corehour {

class ArrangedRows;
class TableHeader;

/// What all tables share: their look, sorting by a click on a heading, a filter, copying and a menu.
class TableView : public QTableView
{
    Q_OBJECT

public:
    explicit TableView(QWidget *parent = nullptr);

    /// Shows the model through ArrangedRows. One that sorts by itself and follows filterChanged() goes to setModel().
    void setSource(QAbstractItemModel *source);
    void setModel(QAbstractItemModel *model) override;
    /// For a table with a source: the row there of one in view, and the other way round unless it is filtered out.
    int sourceRow(const QModelIndex &shown) const;
    QModelIndex shownIndex(int sourceRow) const;

    QLineEdit *filterField() const { return m_filter; }
    /// A shorter table shows its filter only when asked.
    void showFilterFrom(int rows);
    /// Stands in a table that has no rows.
    void setEmptyText(const QString &text) { m_emptyText = text; }

    /// Each column as wide as its contents, up to so many characters.
    void fitColumns(int mostCharacters = 44);
    /// For a table too long to measure: columns widen as the rows that need it come into view.
    void widenColumnsAsNeeded();
    /// With the headings, the filter, the frame and any scroll bar.
    int heightOfRows(int rows) const;

public slots:
    /// The selected cells. If that is none or all of them, the headings go too.
    void copy();
    void find();

signals:
    void filterChanged(const QString &text);
    /// The filter came or went, or a column's width changed.
    void shapeChanged();

protected:
    /// For entries that follow those for copying.
    virtual void addEditingTo(QMenu & /*menu*/) {}
    static void addEntry(QMenu &menu, const QString &text, QKeySequence::StandardKey key,
                         const std::function<void()> &act);

    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void updateGeometries() override;

private:
    void setUpLook();
    void setUpFilter();
    void updateFilterField(bool isAskedFor = false);
    void showMenu(int column, QPoint globalPlace);
    void copyCells(const QItemSelection &cells);

    TableHeader *m_header;
    QLineEdit *m_filter;
    ArrangedRows *m_arranged = nullptr;
    int m_filterFromRows = 20;
    QString m_emptyText;
};

} // namespace corehour
