#include "widgets/window/page_stack.h"

#include "models/core/field_path.h"
#include "models/sections/design/design_tables.h"
#include "models/sections/room/room_sections.h"
#include "models/sections/storage/storage_section.h"
#include "widgets/forms/field_editor.h"
#include "widgets/forms/icons.h"
#include "widgets/pages/backtest_page.h"
#include "widgets/pages/bids_view.h"
#include "widgets/pages/calibration_dialog.h"
#include "widgets/pages/cost_view.h"
#include "widgets/pages/design_page.h"
#include "widgets/pages/details_page.h"
#include "widgets/pages/diagram_page.h"
#include "widgets/pages/import_page.h"
#include "widgets/pages/options_page.h"
#include "widgets/pages/report_page.h"
#include "widgets/pages/results_page.h"
#include "widgets/pages/search_page.h"
#include "widgets/pages/sensitivity_page.h"
#include "widgets/pages/workload_overview.h"

#include <QAction>
#include <QActionGroup>

namespace corehour {

PageStack::PageStack(Document &document, QAction *simulate, QWidget *parent)
    : QStackedWidget(parent)
    , m_document(document)
    , m_actions(new QActionGroup(this))
{
    addDesignPages();
    addJobPages();
    addComparisonPages(simulate);
    currentPage()->setChecked(true);
}

QAction *PageStack::currentPage() const
{
    return m_actions->actions().at(currentIndex());
}

bool PageStack::editsDesign() const
{
    return m_groups.first().pages.contains(currentPage());
}

bool PageStack::isPerDesign() const
{
    return editsDesign() || m_perDesign.contains(currentWidget());
}

void PageStack::showPage(const QString &name)
{
    for (QAction *page : m_actions->actions()) {
        if (page->objectName() == name)
            page->trigger();
    }
}

void PageStack::step(int pages)
{
    m_actions->actions().at((currentIndex() + pages + count()) % count())->trigger();
}

ImportPage &PageStack::showImport()
{
    showPage("import");
    return *static_cast<ImportPage *>(m_import->content());
}

void PageStack::reveal(const std::string &path)
{
    const auto page =
        std::ranges::find_if(m_designPages, [&path](const DesignPage *each) { return each->holds(path); });
    if (page != m_designPages.end()) {
        m_actions->actions().at(indexOf(*page))->trigger();
        (*page)->reveal(path);
    } else if (isWithin(path, "search")) {
        showPage("search");
        static_cast<SearchPage *>(m_search->content())->reveal(path);
    } else if (isWithin(path, "report")) {
        showPage("report");
        static_cast<ReportPage *>(m_report->content())->reveal(path);
    } else {
        showPage("options");
    }
}

void PageStack::addDesignPages()
{
    m_groups.append({tr("Design")});
    addLazyPage({"diagram", tr("Diagram"), "code-class", Qt::Key_1}, [this] {
        auto *page = new DiagramPage(m_document);
        connect(page, &DiagramPage::followed, this, &PageStack::reveal);
        return page;
    });
    DesignPage *nodes = addDesignPage({"nodes", tr("Nodes"), "network-server", Qt::Key_2});
    nodes->addPart("groups");
    nodes->addPart("nodeTypes");
    nodes->addLazyTab("bids", tr("Bids"), [this] { return new BidsView(m_document); });
    addDesignPage({"partitions", tr("Partitions"), "object-columns"})->addPart("partitions", partitionTable);
    addDesignPage({"interconnects", tr("Interconnects"), "network-wired"})->addPart("fabrics", fabricSizeTable);

    auto *calibrate = new QAction(tr("Calibrate…"), this);
    calibrate->setObjectName("calibrate");
    connect(calibrate, &QAction::triggered, this, [this] { askToCalibrateStorage(m_document, this); });
    const auto tiers = [this](const Scenario &design) { return storageTable(design, m_document.plan().baseline); };
    addDesignPage({"storage", tr("Storage"), "server-database"})->addPart("storage", tiers, calibrate);

    DesignPage *policy = addDesignPage({"policy", tr("Policy"), "configure"});
    for (const char *part : {"scheduling", "qos", "associations", "budgets", "reservations", "inferred"})
        policy->addPart(part);
    DesignPage *room = addDesignPage({"room", tr("Machine room"), "go-home"});
    room->addPart("facility", roomLimitTable);
    room->addPart("serviceNodes", equipmentTable);
    room->addSummaryTab("racks", tr("Racks"), rackTable);
    DesignPage *money = addDesignPage({"money", tr("Money"), "view-currency-list", Qt::Key_3});
    money->addLazyTab("cost", tr("Cost"), [this] { return new CostView(m_document); });
    money->addPart("finance");
    money->addPart("fundingSources");
    addDesignPage({"classes", tr("Job classes"), "tag"})->addPart("jobClasses");
}

void PageStack::addJobPages()
{
    m_groups.append({tr("Jobs")});
    m_import = addLazyPage({"import", tr("Import"), "document-import", Qt::Key_4}, [this] {
        auto *page = new ImportPage(m_document);
        connect(page, &ImportPage::followed, this, &PageStack::reveal);
        connect(page, &ImportPage::backtestWanted, this, [this] { showPage("backtest"); });
        return page;
    });
    DesignPage *workload = addDesignPage({"workload", tr("Workload"), "view-statistics", Qt::Key_5});
    workload->addLazyTab("overview", tr("Overview"), [this] {
        auto *overview = new WorkloadOverview(m_document);
        connect(overview, &WorkloadOverview::importWanted, this, [this] { showImport(); });
        return overview;
    });
    workload->addPart("selection");
    workload->addPart("generator");
    addLazyPage({"backtest", tr("Backtest"), "view-history"}, [this] {
        auto *page = new BacktestPage(m_document);
        connect(page, &BacktestPage::importWanted, this, [this] { showImport(); });
        return page;
    });
}

void PageStack::addComparisonPages(QAction *simulate)
{
    m_groups.append({tr("Compare")});
    DesignPage *study = addDesignPage({"study", tr("Study"), "flag"});
    study->addPart("study");
    study->addPart("demand");
    m_search =
        addLazyPage({"search", tr("Search"), "edit-find", Qt::Key_6}, [this] { return new SearchPage(m_document); });
    addLazyPage({"options", tr("Options"), "vcs-branch", Qt::Key_7}, [this] { return new OptionsPage(m_document); });
    addLazyPage({"results", tr("Results"), "office-chart-bar", Qt::Key_8},
                [this, simulate] { return new ResultsPage(m_document, simulate); });
    m_perDesign.append(addLazyPage({"details", tr("Details"), "view-list-details"},
                                   [this, simulate] { return new DetailsPage(m_document, simulate); }));
    m_perDesign.append(addLazyPage({"what-if", tr("What if"), "office-chart-line"},
                                   [this] { return new SensitivityPage(m_document); }));
    m_report = addLazyPage({"report", tr("Report"), "view-pim-notes", Qt::Key_9},
                           [this, simulate] { return new ReportPage(m_document, simulate); });
}

void PageStack::addPage(const Entry &entry, QWidget *page)
{
    QAction *action = m_actions->addAction(icon(entry.icon), entry.title);
    action->setObjectName(entry.name);
    action->setCheckable(true);
    if (entry.key)
        action->setShortcut(Qt::CTRL | *entry.key);
    connect(action, &QAction::triggered, this, [this, page] {
        commitPendingEdit();
        setCurrentWidget(page);
    });
    m_groups.last().pages.append(action);
    addWidget(page);
}

LazyWidget *PageStack::addLazyPage(const Entry &entry, LazyWidget::Make make)
{
    auto *page = new LazyWidget(std::move(make));
    addPage(entry, page);
    return page;
}

DesignPage *PageStack::addDesignPage(const Entry &entry)
{
    DesignPage *page = m_designPages.emplace_back(new DesignPage(m_document));
    connect(page, &DesignPage::followed, this, &PageStack::reveal);
    addPage(entry, page);
    return page;
}

} // namespace corehour
