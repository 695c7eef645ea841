#pragma once

#include "widgets/document/item_table_model.h"

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace corehour {

class ItemTableView;
class RecordForm;

/// A table of a list's items, with a form on the selected one.
class ListEditor : public QWidget
{
    Q_OBJECT

public:
    enum class Shape {
        /// The form stands beside the table.
        Page,
        /// The form stands under a table that is only as tall as its rows.
        InForm,
    };

    ListEditor(Document &document, const Member &list, Shape shape, QWidget *parent = nullptr);

    void setPath(const std::string &path);
    /// Selects the item that holds this path and goes to the field.
    void reveal(std::string_view path);
    const std::string &selectedPath() const { return m_selectedPath; }
    void addBelowTable(QWidget *widget);

signals:
    void followed(const std::string &path);

private:
    void setUpTable();
    void arrange();
    void select(int row);
    void restoreSelection();
    void fitTable();
    void addItem();

    Document &m_document;
    Shape m_shape;
    ItemTableView *m_table;
    ItemTableModel &m_model;
    std::string m_selectedPath;
    QPushButton *m_add;
    QPushButton *m_remove;
    QVBoxLayout *m_tableColumn;
    RecordForm *m_form;
    /// The form, or the area in which it scrolls.
    QWidget *m_formSide;
};

} // namespace corehour
