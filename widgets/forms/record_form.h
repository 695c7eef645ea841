#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QToolButton;

namespace corehour {

class FieldRow;
class ListEditor;

/// A form made from a schema, on one record of the document's current design.
class RecordForm : public QWidget
{
    Q_OBJECT

public:
    RecordForm(Document &document, const Schema &schema, QWidget *parent = nullptr);

    void setPath(const std::string &path);

    /// Unfolds the field at this path and gives it the focus; the first field, for the path of the record itself.
    void reveal(std::string_view path);

signals:
    void followed(const std::string &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// The plain members, or those that are folded away.
    QWidget *makePart(bool advanced);
    void addMember(const Member &member, QLayout &column);
    void refresh();

    Document &m_document;
    const Schema &m_schema;
    std::string m_path;
    QList<FieldRow *> m_rows;
    QList<std::pair<const Member *, RecordForm *>> m_records;
    QList<std::pair<const Member *, ListEditor *>> m_lists;
    QToolButton *m_showAdvanced;
};

} // namespace corehour
