#include "widgets/pages/catalogue_dialog.h"

#include "models/core/strings.h"
#include "models/formats/catalogue/catalogue_edit.h"
#include "models/formats/catalogue/catalogue_text.h"
#include "models/project/qt_text.h"
#include "widgets/forms/cell_table_view.h"
#include "widgets/forms/labels.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

#include <limits>

namespace corehour {
namespace {

bool isPart(const CatalogueEntry &entry)
{
    return entry.kind == EntryKind::Cpu || entry.kind == EntryKind::Gpu;
}

} // namespace

CatalogueDialog::CatalogueDialog(Document &document, std::string listKey, std::string typeId, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_listKey(std::move(listKey))
    , m_typeId(std::move(typeId))
    , m_words(new QLineEdit)
    , m_onlyMatches(new QCheckBox)
    , m_entries(new CellTableView)
    , m_figures(new CellTableView)
    , m_hint(makeLabel({}, LabelStyle::Hint))
    , m_problem(makeLabel({}, LabelStyle::Error))
    , m_count(new QSpinBox)
    , m_add(new QPushButton(tr("&Add")))
    , m_fill(new QPushButton)
    , m_remove(new QPushButton(tr("&Remove from my catalogue")))
{
    setWindowTitle(tr("Hardware catalogue"));
    arrange();
    connect(m_words, &QLineEdit::textChanged, this, &CatalogueDialog::search);
    connect(m_onlyMatches, &QCheckBox::toggled, this, &CatalogueDialog::search);
    connect(m_entries->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &CatalogueDialog::describeChosen);
    connect(m_entries, &QTableView::doubleClicked, this, [this] { (m_fill->isDefault() ? m_fill : m_add)->click(); });
    connect(m_add, &QPushButton::clicked, this, &CatalogueDialog::add);
    connect(m_fill, &QPushButton::clicked, this, &CatalogueDialog::fill);
    connect(m_remove, &QPushButton::clicked, this, &CatalogueDialog::remove);
    reload();
}

void CatalogueDialog::showMatches()
{
    m_onlyMatches->setChecked(true);
    if (!m_found.empty())
        return;
    m_onlyMatches->setChecked(false);
    showProblem(userText("The catalogue has no node like this one. Fill it in from the nearest that you see here, or "
                         "close this and type its price and power."));
}

void CatalogueDialog::arrange()
{
    const NodeType *type = nodeType();
    const QString typeName = type ? withoutMnemonics(toQString(nameOf(*type))) : QString();
    m_words->setPlaceholderText(tr("Search"));
    m_words->setAccessibleName(tr("Search"));
    m_words->setClearButtonEnabled(true);
    m_onlyMatches->setText(tr("Only &matches for “%1”").arg(typeName));
    m_fill->setText(tr("&Fill in “%1”").arg(typeName));
    m_count->setRange(1, 64);
    m_count->setAccessibleName(tr("For each node"));
    m_entries->setAccessibleName(tr("Entries"));
    m_entries->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_entries->setSelectionMode(QAbstractItemView::SingleSelection);
    m_entries->setMostRowsInView(9);
    // The search above it does that job.
    m_entries->showFilterFrom(std::numeric_limits<int>::max());
    m_figures->setAccessibleName(tr("Figures and their sources"));
    m_figures->setMostRowsInView(7);

    auto *top = new QHBoxLayout;
    top->addWidget(m_words, 1);
    top->addWidget(m_onlyMatches);
    auto *close = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_remove);
    buttons->addStretch(1);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_count, m_fill, m_add, close})
        buttons->addWidget(widget);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_entries);
    layout->addWidget(m_figures);
    layout->addStretch(1);
    layout->addWidget(m_hint);
    layout->addWidget(m_problem);
    layout->addLayout(buttons);
    m_onlyMatches->setVisible(type && lacksPriceOrPower(*type));
    m_fill->setVisible(type != nullptr);
    resize(160 * fontMetrics().averageCharWidth(), 36 * fontMetrics().height());
}

void CatalogueDialog::reload()
{
    m_found.clear();
    m_catalogue = loadCatalogue(ownCatalogueFolder());
    showProblem(joined(m_catalogue.problems, "\n"));
    search();
}

void CatalogueDialog::search()
{
    const auto worded = searchCatalogue(m_catalogue, m_words->text().toStdString());
    m_found =
        m_onlyMatches->isChecked() && nodeType() ? matchesFor(m_catalogue, *nodeType(), m_document.plan()) : worded;
    std::erase_if(m_found, [&](const CatalogueEntry *entry) {
        return listKeyOf(entry->kind) != m_listKey || std::ranges::count(worded, entry) == 0;
    });
    m_entries->setTable(catalogueTable(m_found));
    m_entries->selectRow(0);
    describeChosen();
}

void CatalogueDialog::describeChosen()
{
    const CatalogueEntry *entry = chosen();
    const NodeType *type = nodeType();
    m_figures->setTable(entry ? entryTable(*entry) : Table());
    m_figures->setVisible(entry != nullptr);
    m_remove->setVisible(entry && !entry->file.empty());
    m_add->setEnabled(entry && !isPart(*entry));
    m_fill->setEnabled(entry && type && (isPart(*entry) || lacksPriceOrPower(*type)));
    m_count->setVisible(entry && type && isPart(*entry));
    (m_onlyMatches->isChecked() || !m_add->isEnabled() ? m_fill : m_add)->setDefault(true);
    if (!entry) {
        m_hint->setText(tr("Nothing in the catalogue matches. Try fewer words."));
    } else if (isPart(*entry)) {
        const bool isCpu = entry->kind == EntryKind::Cpu;
        const int gpus = type ? std::max(type->gpuCount(), 1) : 1;
        m_count->setSuffix(isCpu ? tr(" × CPU") : tr(" × GPU"));
        m_count->setValue(isCpu ? 2 : gpus);
        m_hint->setText(tr("A CPU or GPU goes into the node type that was selected when you opened the catalogue."));
    } else if (!hasPricesFor(*entry, m_document.plan())) {
        m_hint->setText(tr("Its prices are in %1, so they will be left out.").arg(toQString(entry->currency())));
    } else {
        m_hint->setText(
            m_fill->isEnabled()
                ? tr("Filling in takes only the price and power that the node type lacks, and marks them as assumed.")
                : tr("Prices age quickly. Replace them with a quote before you decide."));
    }
}

const CatalogueEntry *CatalogueDialog::chosen() const
{
    const int row = m_entries->currentRow();
    return row >= 0 && row < std::ssize(m_found) ? m_found[row] : nullptr;
}

const NodeType *CatalogueDialog::nodeType() const
{
    return findById(m_document.current().scenario.nodeTypes, m_typeId);
}

void CatalogueDialog::add()
{
    const CatalogueEntry &entry = *chosen();
    const std::string optionId = m_document.current().id;
    Result<std::string> path;
    m_document.edit(tr("Add %1").arg(toQString(entry.name)),
                    [&](Plan &plan) { path = addFromCatalogue(plan, optionId, entry); });
    if (!path) {
        showProblem(path.error().message());
        return;
    }
    accept();
    emit added(*path);
}

void CatalogueDialog::fill()
{
    const CatalogueEntry &entry = *chosen();
    const std::string optionId = m_document.current().id;
    Status filled;
    m_document.edit(tr("Fill in from %1").arg(toQString(entry.name)),
                    [&](Plan &plan) { filled = fillFromCatalogue(plan, optionId, m_typeId, entry, m_count->value()); });
    if (filled)
        accept();
    else
        showProblem(filled.error().message());
}

void CatalogueDialog::remove()
{
    const auto answer =
        QMessageBox::question(this, windowTitle(), tr("Remove this entry from your catalogue? That cannot be undone."));
    if (answer != QMessageBox::Yes)
        return;
    const Status removed = removeFromCatalogue(*chosen());
    reload();
    if (!removed)
        showProblem(removed.error().message());
}

void CatalogueDialog::showProblem(const std::string &text)
{
    m_problem->setText(toQString(text));
    m_problem->setVisible(!text.empty());
}

} // namespace corehour
