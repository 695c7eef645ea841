#pragma once

#include "widgets/document/item_table_model.h"
#include "widgets/forms/table_view.h"

namespace corehour {

/// The table of a list's items, into which a spreadsheet's cells can be pasted. Each edit is one step to undo.
class ItemTableView : public TableView
{
    Q_OBJECT

public:
    ItemTableView(Document &document, const Member &list, QWidget *parent = nullptr);

    ItemTableModel &items() const { return *m_items; }
    std::string pathAt(const QModelIndex &shown) const { return m_items->itemPath(sourceRow(shown)); }
    void removeSelected();

public slots:
    /// Rows go by their names. Cells without go from the first selected row down, and from the current column on.
    void paste();

protected:
    void addEditingTo(QMenu &menu) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Document &m_document;
    ItemTableModel *m_items;
};

} // namespace corehour
