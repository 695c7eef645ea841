#include "widgets/window/project_view.h"

#include "models/analysis/fabric/fabric_table.h"
#include "models/analysis/room/room_tables.h"
#include "models/analysis/storage/storage_tables.h"
#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "widgets/forms/figure_strip.h"
#include "widgets/forms/labels.h"
#include "widgets/pages/backtest_page.h"
#include "widgets/pages/bids_view.h"
#include "widgets/pages/calibration_dialog.h"
#include "widgets/pages/cost_view.h"
#include "widgets/pages/design_page.h"
#include "widgets/pages/details_page.h"
#include "widgets/pages/import_page.h"
#include "widgets/pages/option_dialog.h"
#include "widgets/pages/options_page.h"
#include "widgets/pages/problem_list.h"
#include "widgets/pages/results_page.h"
#include "widgets/pages/search_page.h"
#include "widgets/pages/sensitivity_page.h"
#include "widgets/pages/workload_overview.h"
#include "widgets/window/task_bar.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace corehour {
namespace {

constexpr int pageRole = Qt::UserRole;

QSize buttonSize(const QWidget &button)
{
    return {16 * button.fontMetrics().averageCharWidth(), button.fontMetrics().height() + 12};
}

QToolButton *makeActionButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setMinimumSize(buttonSize(*button));
    return button;
}

} // namespace

ProjectView::ProjectView(std::unique_ptr<Document> document, QAction *simulate, QAction *exportReport, QWidget *parent)
    : QWidget(parent)
    , m_document(std::move(document))
    , m_navigation(new QListWidget)
    , m_pages(new QStackedWidget)
    , m_title(makeLabel({}, LabelStyle::Heading))
    , m_optionBar(new QWidget)
    , m_option(new QComboBox)
    , m_totals(new FigureStrip)
{
    m_navigation->setObjectName("navigation");
    m_navigation->setAccessibleName(tr("Pages"));
    m_navigation->setFrameShape(QFrame::NoFrame);
    m_navigation->setFixedWidth(20 * fontMetrics().averageCharWidth());

    addPages(simulate);
    auto *problems = new ProblemList(*m_document, this);

    auto *column = new QVBoxLayout;
    column->setContentsMargins(4, 8, 10, 4);
    column->addLayout(makeHeader(simulate, exportReport));
    column->addWidget(m_totals);
    column->addWidget(m_pages, 1);
    column->addWidget(problems);
    column->addWidget(new TaskBar(*m_document->task(), this));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_navigation);
    layout->addLayout(column, 1);

    connect(m_navigation, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        m_pages->setCurrentIndex(item->data(pageRole).toInt());
        m_title->setText(item->text().trimmed());
        refresh();
    });
    connect(problems, &ProblemList::chosen, this, &ProjectView::goTo);
    connect(m_document.get(), &Document::designChanged, this, &ProjectView::refresh);
    showPage(m_designPages.first());
}

ProjectView::~ProjectView()
{
    // The pages refer to the document, and would otherwise outlive it.
    hide();
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void ProjectView::showResults()
{
    showPage(m_results);
}

ImportPage &ProjectView::showImport()
{
    showPage(m_import);
    return *m_import;
}

void ProjectView::reveal(const std::string &path)
{
    if (isWithin(path, "search")) {
        showPage(m_search);
        m_search->reveal(path);
        return;
    }
    const auto page =
        std::ranges::find_if(m_designPages, [&path](const DesignPage *each) { return each->holds(path); });
    if (page == m_designPages.end()) {
        showPage(m_options);
        return;
    }
    showPage(*page);
    (*page)->reveal(path);
}

void ProjectView::goTo(const Problem &problem)
{
    m_document->setCurrent(problem.optionId);
    reveal(problem.path);
}

void ProjectView::addPages(QAction *simulate)
{
    addGroup(tr("Design"));
    DesignPage *nodes = addDesignPage(tr("Nodes"));
    nodes->addPart("groups");
    nodes->addPart("nodeTypes");
    nodes->addTab(new BidsView(*m_document), tr("Bids"));
    addDesignPage(tr("Partitions"))->addPart("partitions", partitionTable);
    addDesignPage(tr("Interconnects"))->addPart("fabrics", fabricSizeTable);

    DesignPage *storage = addDesignPage(tr("Storage"));
    storage->addPart("storage",
                     [this](const Scenario &design) { return storageTable(design, m_document->plan().baseline); });
    storage->addCommand(tr("Calibrate…"), [this] { askToCalibrateStorage(*m_document, this); });
    DesignPage *policy = addDesignPage(tr("Policy"));
    for (const char *part : {"scheduling", "qos", "associations", "budgets", "reservations"})
        policy->addPart(part);
    DesignPage *room = addDesignPage(tr("Machine room"));
    room->addPart("facility", roomLimitTable);
    room->addPart("serviceNodes", equipmentTable);
    room->addSummaryTab(tr("Racks"), rackTable);
    DesignPage *money = addDesignPage(tr("Money"));
    money->addTab(new CostView(*m_document), tr("Cost"));
    money->addPart("finance");
    money->addPart("fundingSources");
    addDesignPage(tr("Job classes"))->addPart("jobClasses");
    m_pagesPerOption = QList<QWidget *>(m_designPages.begin(), m_designPages.end());

    addGroup(tr("Jobs"));
    addPage(tr("Import"), m_import = new ImportPage(*m_document));
    connect(m_import, &ImportPage::followed, this, &ProjectView::reveal);
    DesignPage *workload = addDesignPage(tr("Workload"));
    workload->addTab(new WorkloadOverview(*m_document), tr("Overview"));
    for (const char *part : {"selection", "generator"})
        workload->addPart(part);

    addPage(tr("Backtest"), new BacktestPage(*m_document));

    addGroup(tr("Compare"));
    DesignPage *study = addDesignPage(tr("Study"));
    study->addPart("study");
    study->addPart("demand");
    addPage(tr("Search"), m_search = new SearchPage(*m_document));
    addPage(tr("Options"), m_options = new OptionsPage(*m_document));
    addPage(tr("Results"), m_results = new ResultsPage(*m_document, simulate));
    addPage(tr("Details"), m_pagesPerOption.emplace_back(new DetailsPage(*m_document)));
    addPage(tr("What if"), m_pagesPerOption.emplace_back(new SensitivityPage(*m_document)));
}

void ProjectView::addGroup(const QString &title)
{
    auto *item = new QListWidgetItem(title.toUpper(), m_navigation);
    item->setFlags(Qt::NoItemFlags);
    QFont small = font();
    small.setBold(true);
    small.setPointSizeF(small.pointSizeF() * 0.85);
    item->setFont(small);
    item->setForeground(palette().placeholderText());
    item->setTextAlignment(Qt::AlignBottom | Qt::AlignLeft);
    item->setSizeHint({0, 2 * fontMetrics().height() + 4});
}

void ProjectView::addPage(const QString &title, QWidget *page)
{
    auto *item = new QListWidgetItem("  " + title, m_navigation);
    item->setData(pageRole, m_pages->addWidget(page));
    item->setSizeHint({0, fontMetrics().height() + 14});
}

DesignPage *ProjectView::addDesignPage(const QString &title)
{
    DesignPage *page = m_designPages.emplace_back(new DesignPage(*m_document));
    connect(page, &DesignPage::followed, this, &ProjectView::reveal);
    addPage(title, page);
    return page;
}

QLayout *ProjectView::makeHeader(QAction *simulate, QAction *exportReport)
{
    m_option->setObjectName("option");
    m_option->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_option->setMinimumContentsLength(22);
    connect(m_option, &QComboBox::activated, this,
            [this](int index) { m_document->setCurrent(m_document->designs().at(index).id); });
    auto *label = new QLabel(tr("&Design:"));
    label->setBuddy(m_option);
    auto *choice = new QHBoxLayout(m_optionBar);
    choice->setContentsMargins({});
    choice->addWidget(label);
    choice->addWidget(m_option);

    auto *add = new QPushButton(tr("Add option…"));
    add->setObjectName("add option");
    add->setMinimumSize(buttonSize(*add));
    connect(add, &QPushButton::clicked, this, [this] { askToAddOption(*m_document, this); });

    auto *row = new QHBoxLayout;
    m_title->setWordWrap(false);
    m_title->setMinimumWidth(26 * fontMetrics().averageCharWidth());
    row->addWidget(m_title);
    row->addWidget(m_optionBar);
    row->addStretch();
    row->addWidget(add);
    row->addWidget(makeActionButton(simulate));
    row->addWidget(makeActionButton(exportReport));
    return row;
}

void ProjectView::showPage(const QWidget *page)
{
    for (int row = 0; row < m_navigation->count(); ++row) {
        if (m_navigation->item(row)->data(pageRole) == QVariant(m_pages->indexOf(page)))
            m_navigation->setCurrentRow(row);
    }
}

void ProjectView::refresh()
{
    const Design &current = m_document->current();
    m_option->clear();
    for (const Design &design : m_document->designs())
        m_option->addItem(design.id == baselineId ? tr("%1 (baseline)").arg(toQString(design.name))
                                                  : toQString(design.name),
                          toQString(design.id));
    m_option->setCurrentIndex(m_option->findData(toQString(current.id)));
    m_totals->setFigures(totalsFigures(current.scenario, m_document->plan().baseline));

    const bool isPerOption = m_pagesPerOption.contains(m_pages->currentWidget());
    m_optionBar->setVisible(isPerOption);
    m_totals->setVisible(isPerOption);
}

} // namespace corehour
