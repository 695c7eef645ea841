#include "widgets/window/page_stack.h"

#include "models/core/field_path.h"
#include "models/sections/design/design_tables.h"
#include "models/sections/room/room_sections.h"
#include "models/sections/storage/storage_section.h"
#include "widgets/forms/field_editor.h"
#include "widgets/forms/icons.h"
#include "widgets/forms/labels.h"
#include "widgets/pages/backtest_page.h"
#include "widgets/pages/bids_view.h"
#include "widgets/pages/calibration_dialog.h"
#include "widgets/pages/cost_view.h"
#include "widgets/pages/design_page.h"
#include "widgets/pages/details_page.h"
#include "widgets/pages/diagram_page.h"
#include "widgets/pages/follow_up_page.h"
#include "widgets/pages/free_fixes_page.h"
#include "widgets/pages/import_page.h"
#include "widgets/pages/needs_view.h"
#include "widgets/pages/options_page.h"
#include "widgets/pages/report_page.h"
#include "widgets/pages/results_page.h"
#include "widgets/pages/search_page.h"
#include "widgets/pages/sensitivity_page.h"
#include "widgets/pages/tender_views.h"
#include "widgets/pages/workload_overview.h"

#include <QAction>
#include <QActionGroup>
#include <QScrollArea>

namespace corehour {

PageStack::PageStack(Document &document, QAction *simulate, QWidget *parent)
    : QStackedWidget(parent)
    , m_document(document)
    , m_actions(new QActionGroup(this))
{
    addSitePages();
    addNeedsPage();
    addOptionPages();
    addDecisionPages(simulate);
    currentPage()->setChecked(true);
}

QAction *PageStack::currentPage() const
{
    return m_actions->actions().at(currentIndex());
}

bool PageStack::editsDesign() const
{
    return m_designEditors.contains(currentWidget());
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

void PageStack::addSitePages()
{
    m_groups.append({tr("1  Site")});
    m_designEditors.append(addLazyPage({"diagram", tr("Diagram"), "code-class", Qt::Key_1}, [this] {
        auto *page = new DiagramPage(m_document);
        connect(page, &DiagramPage::followed, this, &PageStack::reveal);
        return page;
    }));

    DesignPage *hardware = addDesignPage({"nodes", tr("Hardware"), "network-server", Qt::Key_2});
    hardware->addPart("groups");
    hardware->addPart("nodeTypes");
    hardware->addLazyTab("bids", tr("Work for the price"), [this] { return new BidsView(m_document); });
    hardware->addPart("fabrics", fabricSizeTable);
    auto *calibrate = new QAction(tr("Calibrate…"), this);
    calibrate->setObjectName("calibrate");
    connect(calibrate, &QAction::triggered, this, [this] { askToCalibrateStorage(m_document, this); });
    const auto tiers = [this](const Scenario &design) { return storageTable(design, m_document.plan().baseline); };
    hardware->addPart("storage", tiers, calibrate);
    hardware->addPart("serviceNodes", equipmentTable);

    DesignPage *policy = addDesignPage({"policy", tr("Policy"), "configure"});
    policy->addPart("partitions", partitionTable);
    for (const char *part : {"scheduling", "qos", "associations", "budgets", "reservations", "inferred"})
        policy->addPart(part);

    DesignPage *money = addDesignPage({"money", tr("Money and room"), "view-currency-list", Qt::Key_3});
    money->addLazyTab("cost", tr("Cost"), [this] { return new CostView(m_document); });
    money->addPart("finance");
    money->addPart("fundingSources");
    money->addPart("facility", roomLimitTable);
    money->addSummaryTab("racks", tr("Racks"), rackTable);
    m_designEditors << hardware << policy << money;
    addJobPages();
}

void PageStack::addJobPages()
{
    m_import = addLazyPage({"import", tr("Import"), "document-import", Qt::Key_4}, [this] {
        auto *page = new ImportPage(m_document);
        connect(page, &ImportPage::followed, this, &PageStack::reveal);
        connect(page, &ImportPage::backtestWanted, this, [this] {
            showPage("workload");
            m_jobs->setCurrentIndex(1);
        });
        return page;
    });

    m_jobs = addDesignPage({"workload", tr("Jobs"), "view-statistics", Qt::Key_5});
    m_jobs->addLazyTab("overview", tr("Overview"), [this] {
        auto *overview = new WorkloadOverview(m_document);
        connect(overview, &WorkloadOverview::importWanted, this, [this] { showImport(); });
        return overview;
    });
    m_jobs->addLazyTab("backtest tab", tr("Backtest"), [this] {
        auto *page = new BacktestPage(m_document);
        connect(page, &BacktestPage::importWanted, this, [this] { showImport(); });
        return page;
    });
    for (const char *part : {"jobClasses", "selection", "generator"})
        m_jobs->addPart(part);
    m_perDesign.append(m_jobs);
}

void PageStack::addNeedsPage()
{
    m_groups.append({tr("2  Needs")});
    DesignPage *needs = addDesignPage({"needs", tr("Needs"), "flag"});
    needs->addLazyTab("essentials", tr("Budget and plans"),
                      [this] { return makeScrolling(new NeedsView(m_document)); });
    needs->addPart("demand");
    needs->addPart("study");
}

void PageStack::addOptionPages()
{
    m_groups.append({tr("3  Options")});
    addLazyPage({"fixes", tr("Free fixes"), "tag"}, [this] { return makeFreeFixesPage(m_document); });
    m_search =
        addLazyPage({"search", tr("Roadmap"), "edit-find", Qt::Key_6}, [this] { return new SearchPage(m_document); });
    DesignPage *tender = addDesignPage({"tender", tr("Tender"), "object-columns"});
    tender->addLazyTab("reference", tr("Demand"), [this] { return makeScrolling(new TenderDemandView(m_document)); });
    tender->addPart("tender");
    tender->setTabText(1, tr("Requirements and weights"));
    tender->addLazyTab("scores", tr("Bids"), [this] { return new TenderBidsView(m_document); });
    tender->addPart("bid");
    m_perDesign.append(tender);
    addLazyPage({"options", tr("All options"), "vcs-branch", Qt::Key_7},
                [this] { return new OptionsPage(m_document); });
}

void PageStack::addDecisionPages(QAction *simulate)
{
    m_groups.append({tr("4  Decision")});
    addLazyPage({"results", tr("Decision"), "office-chart-bar", Qt::Key_8},
                [this, simulate] { return new ResultsPage(m_document, simulate); });
    m_perDesign.append(addLazyPage({"details", tr("Details"), "view-list-details"},
                                   [this, simulate] { return new DetailsPage(m_document, simulate); }));
    m_perDesign.append(addLazyPage({"what-if", tr("What if"), "office-chart-line"},
                                   [this] { return new SensitivityPage(m_document); }));
    m_report = addLazyPage({"report", tr("Report"), "view-pim-notes", Qt::Key_9},
                           [this, simulate] { return new ReportPage(m_document, simulate); });
    addLazyPage({"follow-up", tr("Follow-up"), "view-history"}, [this] {
        auto *page = new FollowUpPage(m_document);
        connect(page, &FollowUpPage::importWanted, this, [this] { showImport(); });
        return page;
    });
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
