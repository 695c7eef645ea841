#include "widgets/pages/design_page.h"

#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "widgets/forms/buttons.h"
#include "widgets/forms/cell_table_view.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/list_editor.h"
#include "widgets/forms/record_form.h"
#include "widgets/pages/catalogue_bar.h"
#include "widgets/pages/chart_grid.h"

#include <QAction>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace corehour {
namespace {

/// A table that follows the current design while it is in view, and takes no room while it has no rows.
class SummaryView : public QWidget
{
public:
    SummaryView(Document &document, DesignPage::Summary summary)
        : m_document(document)
        , m_summary(std::move(summary))
    {
        m_table->setAccessibleName(DesignPage::tr("Summary"));
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_table);
        connect(&document, &Document::designChanged, this, &SummaryView::refresh);
    }

    CellTableView *table() const { return m_table; }

protected:
    void showEvent(QShowEvent *event) override
    {
        QWidget::showEvent(event);
        refresh();
    }

private:
    void refresh()
    {
        if (!isVisible())
            return;
        const Table table = m_summary(m_document.current().scenario);
        m_table->setTable(table);
        m_table->setVisible(!table.rows.empty());
    }

    Document &m_document;
    DesignPage::Summary m_summary;
    CellTableView *m_table = new CellTableView;
};

} // namespace

DesignPage::DesignPage(Document &document, QWidget *parent)
    : QTabWidget(parent)
    , m_document(document)
{
    setDocumentMode(true);
    setTabBarAutoHide(true);
}

void DesignPage::addPart(const std::string &path, const Summary &summary, QAction *command)
{
    LazyWidget *tab = addLazyTab(toQString(path + " tab"), toQString(memberAt(Scenario::describe(), path)->label),
                                 [this, index = m_parts.size()] { return makePart(m_parts[index]); });
    m_parts.push_back({path, summary, command, tab});
}

void DesignPage::addSummaryTab(const QString &name, const QString &title, const Summary &summary)
{
    addLazyTab(name, title, [this, summary] {
        auto *tab = new QWidget;
        QVBoxLayout *layout = makeTabLayout(tab);
        layout->addWidget(new SummaryView(m_document, summary));
        layout->addStretch(1);
        return makeScrolling(tab);
    });
}

LazyWidget *DesignPage::addLazyTab(const QString &name, const QString &title, LazyWidget::Make make)
{
    auto *tab = new LazyWidget(std::move(make));
    tab->setObjectName(name);
    addTab(tab, title);
    return tab;
}

bool DesignPage::holds(std::string_view path) const
{
    return partHolding(path) != nullptr;
}

void DesignPage::reveal(std::string_view path)
{
    if (const Part *part = partHolding(path)) {
        setCurrentWidget(part->tab);
        part->tab->content();
        part->reveal(path);
    }
}

QWidget *DesignPage::makePart(Part &part)
{
    const Member &member = *memberAt(Scenario::describe(), part.path);
    auto *header = new QHBoxLayout;
    header->addWidget(makeLabel(toQString(member.help)), 1);
    if (part.command) {
        auto *button = new QPushButton(part.command->text());
        button->setObjectName(part.command->objectName());
        standFor(button, part.command);
        header->addWidget(button);
    }
    auto *tab = new QWidget;
    auto *layout = new QVBoxLayout(tab);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(header);
    layout->addWidget(member.type == MemberType::List ? makeList(member, part) : makeForm(member, part), 1);
    return tab;
}

QWidget *DesignPage::makeList(const Member &list, Part &part)
{
    auto *editor = new ListEditor(m_document, list, ListEditor::Shape::Page);
    editor->setPath(part.path);
    connect(editor, &ListEditor::followed, this, &DesignPage::followed);
    part.reveal = [editor](std::string_view path) { editor->reveal(path); };
    if (CatalogueBar::serves(part.path))
        editor->addBelowTable(new CatalogueBar(m_document, *editor, part.path));
    if (part.summary) {
        auto *view = new SummaryView(m_document, part.summary);
        view->table()->setMostRowsInView(6);
        editor->addBelowTable(view);
    }
    return editor;
}

QWidget *DesignPage::makeForm(const Member &record, Part &part)
{
    auto *form = new RecordForm(m_document, *record.schema);
    form->setPath(part.path);
    form->setMaximumWidth(210 * fontMetrics().averageCharWidth());
    form->setContentsMargins(0, 6, 8, 0);
    part.reveal = [form](std::string_view path) { form->reveal(path); };
    auto *both = new QWidget;
    auto *column = new QVBoxLayout(both);
    column->setContentsMargins({});
    if (part.summary)
        column->addWidget(new SummaryView(m_document, part.summary));
    column->addWidget(makeScrolling(form), 1);
    return both;
}

const DesignPage::Part *DesignPage::partHolding(std::string_view path) const
{
    const auto part = std::ranges::find_if(m_parts, [path](const Part &each) { return isWithin(path, each.path); });
    return part == m_parts.end() ? nullptr : &*part;
}

} // namespace corehour
