#include "widgets/pages/design_page.h"

#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/list_editor.h"
#include "widgets/forms/record_form.h"
#include "widgets/forms/text_table_view.h"
#include "widgets/pages/catalogue_bar.h"
#include "widgets/pages/chart_grid.h"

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
    connect(&document, &Document::designChanged, this, &DesignPage::refreshSummaries);
}

void DesignPage::addPart(const std::string &path, const Summary &summary)
{
    const Member &member = *memberAt(Scenario::describe(), path);
    Part part{path, new QWidget, new QHBoxLayout};
    auto *layout = new QVBoxLayout(part.tab);
    layout->setContentsMargins(0, 8, 0, 0);
    part.header->addWidget(makeLabel(toQString(member.help)), 1);
    layout->addLayout(part.header);
    layout->addWidget(
        member.type == MemberType::List ? makeList(member, summary, part) : makeForm(member, summary, part), 1);
    addTab(part.tab, toQString(member.label));
    m_parts.push_back(std::move(part));
}

void DesignPage::addSummaryTab(const QString &title, const Summary &summary)
{
    auto *tab = new QWidget;
    QVBoxLayout *layout = makeTabLayout(tab);
    layout->addWidget(makeSummary(summary));
    layout->addStretch();
    addTab(makeScrolling(tab), title);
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
    if (CatalogueBar::serves(part.path))
        editor->addBelowTable(new CatalogueBar(m_document, *editor, part.path));
    if (summary) {
        TextTableView *view = makeSummary(summary);
        view->setMostRowsInView(6);
        editor->addBelowTable(view);
    }
    return editor;
}

QWidget *DesignPage::makeForm(const Member &record, const Summary &summary, Part &part)
{
    auto *form = new RecordForm(m_document, *record.schema);
    form->setPath(part.path);
    form->setMaximumWidth(115 * fontMetrics().averageCharWidth());
    form->setContentsMargins(0, 6, 8, 0);
    part.reveal = [form](std::string_view path) { form->reveal(path); };
    auto *both = new QWidget;
    auto *column = new QVBoxLayout(both);
    column->setContentsMargins({});
    if (summary)
        column->addWidget(makeSummary(summary));
    column->addWidget(makeScrolling(form), 1);
    return both;
}

TextTableView *DesignPage::makeSummary(const Summary &summary)
{
    return m_summaries.emplace_back(new TextTableView, summary).first;
}

void DesignPage::showEvent(QShowEvent *event)
{
    QTabWidget::showEvent(event);
    refreshSummaries();
}

void DesignPage::refreshSummaries()
{
    if (!isVisible())
        return;
    for (const auto &[view, summary] : m_summaries) {
        view->setTable(summary(m_document.current().scenario));
        view->setVisible(view->rowCount() > 0);
    }
}

const DesignPage::Part *DesignPage::partHolding(std::string_view path) const
{
    const auto part = std::ranges::find_if(m_parts, [path](const Part &each) { return isWithin(path, each.path); });
    return part == m_parts.end() ? nullptr : &*part;
}

} // namespace corehour
