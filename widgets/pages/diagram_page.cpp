#include "widgets/pages/diagram_page.h"

#include "models/core/field_path.h"
#include "models/formats/catalogue/catalogue_edit.h"
#include "models/project/qt_text.h"
#include "widgets/diagram/cluster_picture.h"
#include "widgets/diagram/item_panel.h"
#include "widgets/diagram/partition_chooser.h"
#include "widgets/diagram/parts_list.h"
#include "widgets/diagram/picture_pane.h"
#include "widgets/diagram/picture_view.h"
#include "widgets/diagram/rack_picture.h"
#include "widgets/document/document.h"
#include "widgets/forms/labels.h"

#include <QComboBox>
#include <QShortcut>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace corehour {
namespace {

enum class Panes { Both, Cluster, Racks };

} // namespace

DiagramPage::DiagramPage(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_panes(new QComboBox)
    , m_shading(new QComboBox)
    , m_note(makeLabel({}, LabelStyle::Hint))
    , m_cluster(new PicturePane(tr("Cluster")))
    , m_racks(new PicturePane(tr("Racks")))
    , m_side(new QTabWidget)
    , m_parts(new PartsList(document))
    , m_partitions(new PartitionChooser(document))
    , m_item(new ItemPanel(document))
{
    m_cluster->view().setObjectName("cluster picture");
    m_cluster->view().setWhenEmpty(tr("The cluster is empty. Drag a node type here from the catalogue."));
    m_cluster->view().setDropFormat(PartsList::mimeType);
    m_racks->view().setObjectName("rack picture");
    m_racks->view().setWhenEmpty(tr("Racks appear here once the cluster has nodes."));
    m_side->setObjectName("diagram side");
    m_side->setDocumentMode(true);
    m_side->addTab(m_parts, tr("Catalogue"));
    m_side->addTab(m_partitions, tr("Partitions"));
    m_side->addTab(m_item, tr("Edit"));

    auto *pictures = new QSplitter;
    pictures->setChildrenCollapsible(false);
    pictures->addWidget(m_cluster);
    pictures->addWidget(m_racks);
    pictures->setSizes({7500, 2500});
    auto *left = new QWidget;
    auto *column = new QVBoxLayout(left);
    column->setContentsMargins({});
    column->addLayout(makeChoices());
    column->addWidget(pictures, 1);
    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(left);
    splitter->addWidget(m_side);
    splitter->setSizes({7400, 2600});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    connectPanes();
    // An edit changes both the design and the comparison, and is drawn once.
    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &DiagramPage::refresh);
    for (const auto signal : {&Document::designChanged, &Document::resultsChanged})
        connect(&document, signal, &m_refresh, qOverload<>(&QTimer::start));
}

void DiagramPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

QLayout *DiagramPage::makeChoices()
{
    m_panes->setObjectName("pictures");
    m_panes->addItems({tr("Cluster and racks"), tr("Cluster"), tr("Racks")});
    m_shading->setObjectName("shading");
    m_shading->addItems({tr("Nothing"), tr("Utilisation"), tr("Wait")});
    m_shading->setCurrentIndex(static_cast<int>(Shading::Utilisation));
    m_note->setObjectName("diagram note");
    connect(m_panes, &QComboBox::currentIndexChanged, this, &DiagramPage::showPanes);
    connect(m_shading, &QComboBox::currentIndexChanged, this, &DiagramPage::refreshCluster);

    auto *row = new QHBoxLayout;
    for (const auto &[text, choice] : {std::pair(tr("Show:"), m_panes), std::pair(tr("Colour by:"), m_shading)}) {
        auto *label = new QLabel(text);
        label->setBuddy(choice);
        row->addWidget(label);
        row->addWidget(choice);
        row->addSpacing(fontMetrics().averageCharWidth());
    }
    row->addWidget(m_note, 1);
    return row;
}

void DiagramPage::connectPanes()
{
    const PictureView *cluster = &m_cluster->view();
    for (const PicturePane *pane : {m_cluster, m_racks})
        connect(&pane->view(), &PictureView::activated, this, &DiagramPage::edit);
    connect(cluster, &PictureView::removalAsked, this,
            [this](const std::string &path) { m_document.removeItem(path); });
    connect(cluster, &PictureView::dropped, this, &DiagramPage::add);
    connect(m_parts, &PartsList::chosen, this, [this](const QByteArray &key) { add(key, {}); });
    connect(m_partitions, &PartitionChooser::chosenChanged, this, &DiagramPage::refreshCluster);
    connect(m_partitions, &PartitionChooser::ticked, this, &DiagramPage::showFirstGroupOf);
    connect(m_item, &ItemPanel::followed, this, &DiagramPage::followed);

    auto *back = new QShortcut(QKeySequence::Cancel, m_item,
                               [this] { (m_cluster->isVisible() ? m_cluster : m_racks)->view().setFocus(); });
    back->setContext(Qt::WidgetWithChildrenShortcut);
}

void DiagramPage::showPanes()
{
    const auto panes = static_cast<Panes>(m_panes->currentIndex());
    m_cluster->setVisible(panes != Panes::Racks);
    m_racks->setVisible(panes != Panes::Cluster);
    m_shading->setEnabled(panes != Panes::Racks);
    refresh();
}

void DiagramPage::refresh()
{
    m_refresh.stop();
    refreshCluster();
    if (m_racks->isVisible()) {
        m_racks->view().setMaker(
            [room = rackCardsOf(m_document.current().scenario)](double width) { return rackPicture(room, width); });
    }
}

void DiagramPage::refreshCluster()
{
    if (!m_cluster->isVisible())
        return;
    const Design &design = m_document.current();
    const bool hasResults = m_document.areResultsCurrent();
    const ClusterSubject subject{.scenario = design.scenario,
                                 .baseline = design.id == baselineId ? nullptr : &m_document.plan().baseline,
                                 .metrics = hasResults ? &m_document.results()->comparison.outcomeOf(design.id).metrics
                                                       : nullptr,
                                 .shading = static_cast<Shading>(m_shading->currentIndex()),
                                 .chosenPartitions = m_partitions->chosen(),
                                 .showsEmptyGroups = true};
    m_cluster->view().setMaker([boxes = boxesOf(subject)](double width) { return clusterPicture(boxes, width); });

    setLabelStyle(m_note, LabelStyle::Hint);
    if (std::ranges::none_of(design.scenario.groups, [](const NodeGroup &group) { return group.count > 0; }))
        m_note->setText(tr("Drag nodes in from the catalogue, or click a group to enter how many it has."));
    else if (hasResults || subject.shading == Shading::None || m_document.isMeasuring())
        m_note->clear();
    else if (m_document.results())
        m_note->setText(tr("The results are out of date. Simulate again to colour the node groups."));
    else
        m_note->setText(tr("Simulate to colour the node groups."));
}

/// In a large site it may be far out of sight.
void DiagramPage::showFirstGroupOf(const std::string &partitionId)
{
    const std::vector<NodeGroup> &groups = m_document.current().scenario.groups;
    const auto first = std::ranges::find_if(groups, [&partitionId](const NodeGroup &group) {
        return std::ranges::count(group.partitions, partitionId) > 0;
    });
    if (first != groups.end())
        m_cluster->view().scrollTo(joinPath("groups", first->id));
}

void DiagramPage::edit(const std::string &path)
{
    m_side->setCurrentWidget(m_item);
    m_item->reveal(path);
}

void DiagramPage::add(const QByteArray &key, const std::string &besidePath)
{
    const PartsList::Part *found = m_parts->partOf(key);
    if (!found)
        return;
    // The edit fills the list anew.
    const PartsList::Part part = *found;
    const std::string optionId = m_document.current().id;
    Result<std::string> path;
    m_document.edit(tr("Add %1").arg(part.name),
                    [&](Plan &plan) { path = addToCluster(plan, optionId, part.addition, besidePath); });
    refresh();
    if (!path) {
        setLabelStyle(m_note, LabelStyle::Error);
        m_note->setText(toQString(path.error().message()));
        return;
    }
    if (const auto *entry = std::get_if<CatalogueEntry>(&part.addition);
        entry && !hasPricesFor(*entry, m_document.plan()))
        m_note->setText(tr("Its prices are in %1, so they were left out.").arg(toQString(entry->currency())));
    else if (optionId == baselineId && !m_document.plan().options.empty())
        m_note->setText(tr("Added to the baseline, and so to every option."));
    m_cluster->view().setCurrent(*path);
    // How many is the first thing to settle.
    const std::string count = joinPath(*path, "count");
    edit(locate(m_document.current().scenario, count) ? count : *path);
}

} // namespace corehour
