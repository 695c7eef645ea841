#pragma once

#include "widgets/document/document.h"
#include "widgets/forms/field_editor.h"

class QGridLayout;
class QLabel;
class QToolButton;

namespace corehour {

/// One field in a form: its label, editor, help, and where its value came from. They stand side by side where
/// there is room, and else on two lines.
class FieldRow : public QWidget
{
    Q_OBJECT

public:
    FieldRow(Document &document, const Member &member, QWidget *parent = nullptr);

    const Member &member() const { return m_member; }
    QWidget *editor() const { return m_editor->widget(); }

    /// The path must exist in the document's current design.
    void setPath(const std::string &path);

signals:
    /// The user asked to see the item that this field refers to.
    void followed(const std::string &path);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();
    void commit(const Result<Value> &value);
    void showValue(const Value &value);
    void showOrigin();
    void describeToReaders();

    Document &m_document;
    const Member &m_member;
    std::string m_path;
    std::string m_optionId;
    Value m_shown;
    std::string m_currency;
    std::unique_ptr<FieldEditor> m_editor;
    QLabel *m_origin;
    QLabel *m_help;
    QToolButton *m_revert;
    QGridLayout *m_grid;
    bool m_isWide = false;
};

} // namespace corehour
