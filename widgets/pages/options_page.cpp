#include "widgets/pages/options_page.h"

#include "models/project/qt_text.h"
#include "models/scenario/plan/change_text.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/sections/cost/cost_sections.h"
#include "models/sections/design/design_tables.h"
#include "widgets/forms/cell_table_view.h"
#include "widgets/forms/labels.h"
#include "widgets/pages/option_dialog.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace corehour {
namespace {

constexpr int keyRole = Qt::UserRole;

std::string keyOf(const QListWidgetItem *item)
{
    return item->data(keyRole).toString().toStdString();
}

/// For a design that has no changes.
QString nextStepFor(const Document &document)
{
    if (document.designs().size() == 1)
        return OptionsPage::tr("There is no option yet. Add one, or let the page “Roadmap” find some.");
    if (document.current().id == baselineId)
        return OptionsPage::tr("The baseline has no changes. Choose an option to see its own.");
    return OptionsPage::tr("This option is still the same as the baseline. Edit it on the design pages.");
}

QLayout *rowOf(std::initializer_list<QWidget *> buttons)
{
    auto *row = new QHBoxLayout;
    for (QWidget *button : buttons)
        row->addWidget(button);
    row->addStretch();
    return row;
}

} // namespace

OptionsPage::OptionsPage(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_options(new QListWidget)
    , m_changes(new QListWidget)
    , m_changesHeading(makeLabel({}, LabelStyle::Strong))
    , m_add(new QPushButton(tr("Add…")))
    , m_rename(new QPushButton(tr("Rename")))
    , m_remove(new QPushButton(tr("Remove")))
    , m_revert(new QPushButton(tr("Take back this change")))
    , m_differences(new CellTableView)
    , m_totals(new CellTableView)
    , m_purchasesHeading(makeLabel(tr("What it buys"), LabelStyle::Strong))
    , m_purchases(new CellTableView)
{
    m_options->setAccessibleName(tr("Options"));
    m_changes->setAccessibleName(tr("Changes"));
    m_purchases->setAccessibleName(m_purchasesHeading->text());
    m_differences->setAccessibleName(tr("What differs"));
    m_totals->setAccessibleName(tr("Totals"));
    m_changes->setWordWrap(true);
    m_changes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_changes->setSpacing(2);
    arrange();
    connectEdits();
    connect(&document, &Document::designChanged, this, &OptionsPage::refresh);
}

void OptionsPage::arrange()
{
    auto *top = new QGridLayout;
    top->setHorizontalSpacing(14);
    top->addWidget(makeLabel(tr("Options"), LabelStyle::Strong), 0, 0);
    top->addWidget(m_options, 1, 0);
    top->addLayout(rowOf({m_add, m_rename, m_remove}), 2, 0);
    top->addWidget(m_changesHeading, 0, 1);
    top->addWidget(m_changes, 1, 1);
    top->addLayout(rowOf({m_revert}), 2, 1);
    top->setColumnStretch(1, 1);
    for (QListWidget *list : {m_options, m_changes})
        list->setFixedHeight(8 * fontMetrics().height());

    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 8, 0);
    column->addWidget(makeLabel(
        tr("An option is the baseline plus its changes. Choose one, then edit it on the design pages. A price or a "
           "correction entered in the baseline reaches every option that has not changed it.")));
    column->addLayout(top);
    column->addWidget(m_purchasesHeading);
    column->addWidget(m_purchases);
    column->addWidget(makeLabel(tr("Side by side"), LabelStyle::Strong));
    column->addWidget(m_differences);
    column->addWidget(m_totals);
    column->addStretch(1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrolling(content));
}

void OptionsPage::connectEdits()
{
    connect(m_options, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem *item) { m_document.setCurrent(keyOf(item)); });
    connect(m_options, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        const std::string name = item->text().trimmed().toStdString();
        if (!name.empty())
            m_document.edit(tr("Rename option"), [&](Plan &plan) { renameOption(plan, keyOf(item), name); });
        refreshOptions();
    });
    connect(m_add, &QPushButton::clicked, this, [this] { askToAddOption(m_document, this); });
    connect(m_rename, &QPushButton::clicked, this, [this] { m_options->editItem(m_options->currentItem()); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        const Design &design = m_document.current();
        m_document.edit(tr("Remove %1").arg(toQString(design.name)),
                        [&design](Plan &plan) { removeOption(plan, design.id); });
    });
    connect(m_changes, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem *item) { m_revert->setEnabled(item && item->data(keyRole).isValid()); });
    connect(m_revert, &QPushButton::clicked, this, [this] {
        m_document.edit(tr("Take back a change"), [this](Plan &plan) {
            revertChanges(plan, m_document.current().id, keyOf(m_changes->currentItem()));
        });
    });
}

void OptionsPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void OptionsPage::refresh()
{
    if (!isVisible())
        return;
    const Design &design = m_document.current();
    const bool isBaseline = design.id == baselineId;
    refreshOptions();
    m_remove->setEnabled(!isBaseline);
    m_changesHeading->setText(isBaseline ? tr("Changes") : tr("What “%1” changes").arg(toQString(design.name)));
    m_changes->clear();
    for (const ChangeText &change : describeChanges(m_document.plan(), design.id))
        (new QListWidgetItem(toQString(change.text), m_changes))->setData(keyRole, toQString(change.path));
    m_revert->setEnabled(false);
    if (m_changes->count() == 0)
        (new QListWidgetItem(nextStepFor(m_document), m_changes))->setFlags(Qt::ItemIsEnabled);

    m_purchases->setTable(
        billOfMaterials(m_document.plan(), design, purchasesOf(design.scenario, m_document.plan().baseline)));
    m_purchases->setVisible(m_purchases->rowCount() > 0);
    m_purchasesHeading->setVisible(m_purchases->rowCount() > 0);
    m_differences->setTable(differenceTable(m_document.designs()));
    m_differences->setVisible(m_differences->rowCount() > 0);
    m_totals->setTable(totalsTable(m_document.designs()));
}

/// Reuses the rows, since this may run inside a signal of one of them.
void OptionsPage::refreshOptions()
{
    const QSignalBlocker blocker(m_options);
    const std::vector<Design> &designs = m_document.designs();
    while (m_options->count() > std::ssize(designs))
        delete m_options->takeItem(m_options->count() - 1);
    for (int row = 0; row < std::ssize(designs); ++row) {
        QListWidgetItem *item = row < m_options->count() ? m_options->item(row) : new QListWidgetItem(m_options);
        item->setText(toQString(designs[row].name));
        item->setData(keyRole, toQString(designs[row].id));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        if (designs[row].id == m_document.current().id)
            m_options->setCurrentRow(row);
    }
}

} // namespace corehour
