#include "widgets/pages/design_page.h"

#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/list_editor.h"
#include "widgets/forms/record_form.h"
#include "widgets/forms/text_table_view.h"

#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace corehour {

DesignPage::DesignPage(Document &document, QWidget *parent)
    : QTabWidget(parent)
    , m_document(document)
{
    setDocumentMode(true);
    setTabBarAutoHide(true);
}

void DesignPage::addPart(const std::string &path, const Summary &summary)
{
    const Member &member = *memberAt(Scenario::describe(), path);
    Part part{path, new QWidget, new QHBoxLayout};
    auto *layout = new QVBoxLayout(part.tab);
    layout->setContentsMargins(0, 8, 0, 0);
    part.header->addWidget(makeLabel(toQString(member.help)), 1);
    layout->addLayout(part.header);
    layout->addWidget(member.type == MemberType::List ? makeList(member, summary, part) : makeForm(member, part), 1);
    addTab(part.tab, toQString(member.label));
    m_parts.push_back(std::move(part));
}

void DesignPage::addCommand(const QString &text, const std::function<void()> &command)
{
    auto *button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, command);
    m_parts.back().header->addWidget(button);
}

bool DesignPage::holds(std::string_view path) const
{
    return partHolding(path) != nullptr;
}

void DesignPage::reveal(std::string_view path)
{
    if (const Part *part = partHolding(path)) {
        setCurrentWidget(part->tab);
        part->reveal(path);
    }
}

QWidget *DesignPage::makeList(const Member &list, const Summary &summary, Part &part)
{
    auto *editor = new ListEditor(m_document, list, ListEditor::Shape::Page);
    editor->setPath(part.path);
    connect(editor, &ListEditor::followed, this, &DesignPage::followed);
    part.reveal = [editor](std::string_view path) { editor->reveal(path); };
    if (summary) {
        auto *view = new TextTableView;
        view->setMostRowsInView(6);
        editor->addBelowTable(view);
        const auto update = [this, view, summary] {
            view->setTable(summary(m_document.current().scenario));
            view->setVisible(view->rowCount() > 0);
        };
        connect(&m_document, &Document::designChanged, view, update);
        update();
    }
    return editor;
}

QWidget *DesignPage::makeForm(const Member &record, Part &part)
{
    auto *form = new RecordForm(m_document, *record.schema);
    form->setPath(part.path);
    form->setMaximumWidth(115 * fontMetrics().averageCharWidth());
    form->setContentsMargins(0, 6, 8, 0);
    part.reveal = [form](std::string_view path) { form->reveal(path); };
    return makeScrolling(form);
}

const DesignPage::Part *DesignPage::partHolding(std::string_view path) const
{
    const auto part = std::ranges::find_if(m_parts, [path](const Part &each) { return isWithin(path, each.path); });
    return part == m_parts.end() ? nullptr : &*part;
}

} // namespace corehour
