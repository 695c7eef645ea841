#include "widgets/pages/catalogue_bar.h"

#include "models/formats/catalogue/catalogue_edit.h"
#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/list_editor.h"
#include "widgets/pages/catalogue_dialog.h"
#include "widgets/pages/quotes_dialog.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace corehour {

CatalogueBar::CatalogueBar(Document &document, ListEditor &editor, std::string listKey)
    : m_document(document)
    , m_editor(editor)
    , m_listKey(std::move(listKey))
    , m_save(new QPushButton(tr("Save to my catalogue")))
    , m_match(new QPushButton)
    , m_outcome(makeLabel())
{
    auto *browse = new QPushButton(tr("Catalogue…"));
    browse->setObjectName(toQString("catalogue " + m_listKey));
    connect(browse, &QPushButton::clicked, this, [this] { openCatalogue(false); });
    connect(m_save, &QPushButton::clicked, this, &CatalogueBar::save);
    connect(m_match, &QPushButton::clicked, this, &CatalogueBar::offerNextMatches);
    connect(&m_document, &Document::designChanged, this, &CatalogueBar::follow);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(browse);
    buttons->addWidget(m_save);
    if (holdsNodeTypes())
        buttons->addWidget(makeQuotesButton(m_document));
    buttons->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    layout->addWidget(m_match, 0, Qt::AlignLeft);
    layout->addWidget(m_outcome);
    follow();
}

bool CatalogueBar::serves(std::string_view listKey)
{
    return std::ranges::count(wholeKinds, listKey, listKeyOf) > 0;
}

bool CatalogueBar::holdsNodeTypes() const
{
    return m_listKey == listKeyOf(EntryKind::Node);
}

void CatalogueBar::openCatalogue(bool forMatches)
{
    const std::string typeId(holdsNodeTypes() ? lastPathPart(m_editor.selectedPath()) : "");
    auto *dialog = new CatalogueDialog(m_document, m_listKey, typeId, this);
    connect(dialog, &CatalogueDialog::added, &m_editor, [this](const std::string &path) { m_editor.reveal(path); });
    if (forMatches)
        dialog->showMatches();
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

/// For the selected type if it lacks something, else for the first that does.
void CatalogueBar::offerNextMatches()
{
    const std::vector<NodeType> &types = m_document.current().scenario.nodeTypes;
    const NodeType *selected = findById(types, lastPathPart(m_editor.selectedPath()));
    if (!selected || !lacksPriceOrPower(*selected))
        m_editor.reveal(joinPath(m_listKey, std::ranges::find_if(types, lacksPriceOrPower)->id));
    openCatalogue(true);
}

void CatalogueBar::save()
{
    const Status saved =
        saveToCatalogue(ownCatalogueFolder(), m_document.plan(), m_document.current().id, m_editor.selectedPath());
    setLabelStyle(m_outcome, saved ? LabelStyle::Hint : LabelStyle::Error);
    m_outcome->setText(saved ? tr("Saved. It is now in the catalogue of every project.")
                             : toQString(saved.error().message()));
    m_outcome->show();
}

void CatalogueBar::follow()
{
    const Scenario &scenario = m_document.current().scenario;
    const auto lacking = holdsNodeTypes() ? std::ranges::count_if(scenario.nodeTypes, lacksPriceOrPower) : 0;
    m_match->setText(tr("Find missing prices and power (%L1)…").arg(lacking));
    m_match->setVisible(lacking > 0);
    m_save->setEnabled(RecordView(scenario).itemCount(*findMember(Scenario::describe(), m_listKey)) > 0);
    m_outcome->hide();
}

} // namespace corehour
