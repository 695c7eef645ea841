#include "widgets/forms/record_form.h"

#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "widgets/forms/field_row.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/lazy_widget.h"
#include "widgets/forms/list_editor.h"
#include "widgets/forms/tab_order.h"

#include <QCoreApplication>
#include <QToolButton>
#include <QVBoxLayout>

namespace corehour {
namespace {

void focusAndScrollTo(QWidget *editor)
{
    editor->setFocus(Qt::TabFocusReason);
    // Where it lies is known only once the parts just unfolded have been laid out.
    const auto scroll = [editor] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        scrollIntoView(*editor);
    };
    QMetaObject::invokeMethod(editor, scroll, Qt::QueuedConnection);
}

} // namespace

RecordForm::RecordForm(Document &document, const Schema &schema, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_schema(schema)
    , m_showAdvanced(new QToolButton)
{
    auto *advanced = new LazyWidget([this] { return makePart(true); });
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makePart(false));
    layout->addWidget(m_showAdvanced);
    layout->addWidget(advanced);
    layout->addStretch(1);

    m_showAdvanced->setObjectName("advanced");
    m_showAdvanced->setCheckable(true);
    m_showAdvanced->setAutoRaise(true);
    m_showAdvanced->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_showAdvanced->setArrowType(Qt::RightArrow);
    m_showAdvanced->setVisible(std::ranges::any_of(schema, &Member::advanced));
    advanced->hide();
    connect(m_showAdvanced, &QToolButton::toggled, this, [this, advanced](bool unfolded) {
        m_showAdvanced->setArrowType(unfolded ? Qt::DownArrow : Qt::RightArrow);
        advanced->content();
        advanced->setVisible(unfolded);
        setPath(m_path);
    });
    connect(&document, &Document::designChanged, this, &RecordForm::refresh);
}

void RecordForm::setPath(const std::string &path)
{
    m_path = path;
    for (const auto &[member, form] : m_records)
        form->setPath(joinPath(path, member->key));
    for (const auto &[member, list] : m_lists)
        list->setPath(joinPath(path, member->key));
    refresh();
}

void RecordForm::reveal(std::string_view path)
{
    const auto holds = [&](const Member &member) { return isWithin(path, joinPath(m_path, member.key)); };
    const auto found = std::ranges::find_if(m_schema, holds);
    const Member *member = found == m_schema.end() ? &m_schema.front() : &*found;
    if (member->advanced)
        m_showAdvanced->setChecked(true);
    for (const FieldRow *row : m_rows) {
        if (&row->member() == member)
            focusAndScrollTo(row->editor());
    }
    for (const auto &[own, form] : m_records) {
        if (own == member)
            form->reveal(path);
    }
    for (const auto &[own, list] : m_lists) {
        if (own == member)
            list->reveal(path);
    }
}

void RecordForm::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

QWidget *RecordForm::makePart(bool advanced)
{
    auto *part = new QWidget;
    auto *column = new QVBoxLayout(part);
    column->setContentsMargins({});
    column->setSpacing(1);
    // A field that came after a record or a list would seem to belong under its heading.
    for (const bool holdsValue : {true, false}) {
        for (const Member &member : m_schema) {
            if (member.advanced == advanced && member.holdsValue() == holdsValue)
                addMember(member, *column);
        }
    }
    return part;
}

void RecordForm::addMember(const Member &member, QLayout &column)
{
    if (member.holdsValue()) {
        column.addWidget(m_rows.emplace_back(new FieldRow(m_document, member)));
        connect(m_rows.last(), &FieldRow::followed, this, &RecordForm::followed);
        return;
    }
    QWidget *inner = nullptr;
    if (member.type == MemberType::Record)
        inner = m_records.emplace_back(&member, new RecordForm(m_document, *member.schema)).second;
    else
        inner = m_lists.emplace_back(&member, new ListEditor(m_document, member, ListEditor::Shape::InForm)).second;
    QLabel *heading = makeLabel(toQString(member.label), LabelStyle::Strong);
    inner->setAccessibleName(heading->text());
    heading->setContentsMargins(0, 8, 0, 0);
    QLabel *help = makeLabel(toQString(member.help), LabelStyle::Hint);
    help->setContentsMargins(0, 0, 0, 4);
    for (QWidget *part : std::initializer_list<QWidget *>{heading, help, inner})
        column.addWidget(part);
}

void RecordForm::refresh()
{
    // A form out of sight catches up when it is shown.
    if (!isVisible())
        return;
    const auto record = locate(m_document.current().scenario, m_path);
    if (!record)
        return;
    // Records within records each have such a button, and they may end up side by side.
    m_showAdvanced->setText(record->item ? tr("Advanced")
                                         : tr("Advanced: %1").arg(withoutMnemonics(toQString(record->member->label))));
    for (FieldRow *row : m_rows)
        row->setPath(joinPath(m_path, row->member().key));
}

} // namespace corehour
