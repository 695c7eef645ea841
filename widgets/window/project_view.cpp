#include "widgets/window/project_view.h"

#include "models/core/field_path.h"
#include "models/project/qt_text.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/plan/plan_edit.h"
#include "models/sections/steps.h"
#include "widgets/forms/buttons.h"
#include "widgets/forms/field_editor.h"
#include "widgets/forms/figure_strip.h"
#include "widgets/forms/icons.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/tab_order.h"
#include "widgets/pages/field_finder.h"
#include "widgets/pages/option_dialog.h"
#include "widgets/pages/problem_list.h"
#include "widgets/window/navigation_list.h"
#include "widgets/window/page_stack.h"
#include "widgets/window/task_bar.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>

namespace corehour {
namespace {

QPushButton *makeHeaderButton(const QString &name, const QString &text, const QString &iconName)
{
    auto *button = new QPushButton(icon(iconName), text);
    button->setObjectName(name);
    return button;
}

QPushButton *makeActionButton(QAction *action, const QString &text, const QString &iconName)
{
    QPushButton *button = makeHeaderButton(action->objectName(), text, iconName);
    button->setToolTip(action->toolTip());
    standFor(button, action);
    return button;
}

} // namespace

ProjectView::ProjectView(std::unique_ptr<Document> document, QAction *simulate, QAction *exportReport, QWidget *parent)
    : QWidget(parent)
    , m_document(std::move(document))
    , m_pages(new PageStack(*m_document, simulate))
    , m_navigation(new NavigationList(m_pages->groups()))
    , m_problems(new ProblemList(*m_document, this))
    , m_title(makeLabel({}, LabelStyle::Heading))
    , m_optionBar(new QWidget)
    , m_option(new QComboBox)
    , m_reach(makeLabel({}, LabelStyle::Hint))
    , m_totals(new FigureStrip)
{
    auto *column = new QVBoxLayout;
    column->setContentsMargins(4, 8, 10, 4);
    column->addLayout(makeHeader(simulate, exportReport));
    column->addWidget(m_totals);
    column->addWidget(m_pages, 1);
    column->addWidget(m_problems);
    column->addWidget(new TaskBar(*m_document->task(), this));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_navigation);
    layout->addLayout(column, 1);
    setFocusProxy(m_navigation);

    // Before it is shown, so that no other page is made on the way.
    if (!m_document->project().schedules.empty())
        showResults();
    else if (m_document->plan().baseline.tender.isNewCluster)
        m_pages->showPage("tender");
    else if (totalsOf(m_document->plan().baseline, m_document->plan().baseline).nodes == 0)
        m_pages->showPage("nodes");
    connect(m_pages, &PageStack::currentChanged, this, &ProjectView::refresh);
    connect(m_problems, &ProblemList::chosen, this, &ProjectView::goTo);
    connect(m_document.get(), &Document::designChanged, this, &ProjectView::refresh);
    const auto showSteps = [this] {
        m_navigation->setMissing(
            missingInSteps(m_document->project(), m_document->problems(), m_document->isFullyRun()));
    };
    connect(m_document.get(), &Document::resultsChanged, this, showSteps);
    showSteps();
    refresh();
}

ProjectView::~ProjectView()
{
    // The pages refer to the document, and would otherwise outlive it.
    hide();
    m_pages->disconnect(this);
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void ProjectView::showResults()
{
    m_pages->showPage("results");
}

ImportPage &ProjectView::showImport()
{
    return m_pages->showImport();
}

void ProjectView::reveal(const std::string &path)
{
    m_pages->reveal(path);
}

void ProjectView::goTo(const Problem &problem)
{
    // A figure that the baseline lacks too is best entered there, from where it reaches every option.
    const auto inBaseline = locate(m_document->plan().baseline, problem.path);
    const bool isLacking = inBaseline && inBaseline->member->holdsValue() && isEmpty(inBaseline->value())
                           && !changesPath(m_document->plan(), problem.optionId, problem.path);
    m_document->setCurrent(isLacking ? baselineId : problem.optionId);
    reveal(problem.path);
}

void ProjectView::goToNextProblem()
{
    m_problems->chooseNext();
}

void ProjectView::stepDesign(int places)
{
    const int next = (m_option->currentIndex() + places + m_option->count()) % m_option->count();
    m_document->setCurrent(m_document->designs().at(next).id);
}

void ProjectView::switchFocus()
{
    const QWidgetList inPage = tabStopsOf(*m_pages);
    (m_navigation->hasFocus() && !inPage.isEmpty() ? inPage.first() : m_navigation)->setFocus(Qt::TabFocusReason);
}

void ProjectView::addOption()
{
    askToAddOption(*m_document, this);
}

void ProjectView::find()
{
    commitPendingEdit();
    auto *finder = new FieldFinder(m_document->current().scenario, this);
    finder->setAttribute(Qt::WA_DeleteOnClose);
    connect(finder, &FieldFinder::chosen, this, &ProjectView::reveal);
    finder->open();
}

QLayout *ProjectView::makeHeader(QAction *simulate, QAction *exportReport)
{
    m_option->setObjectName("option");
    m_option->setToolTip(tr("The design that this page shows, and that your edits go to"));
    m_option->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_option->setMinimumContentsLength(22);
    connect(m_option, &QComboBox::activated, this,
            [this](int index) { m_document->setCurrent(m_document->designs().at(index).id); });
    auto *label = new QLabel(tr("Design:"));
    label->setBuddy(m_option);
    auto *choice = new QHBoxLayout(m_optionBar);
    choice->setContentsMargins({});
    choice->addWidget(label);
    choice->addWidget(m_option);

    QPushButton *add = makeHeaderButton("add option", tr("Add option…"), "list-add");
    connect(add, &QPushButton::clicked, this, &ProjectView::addOption);

    auto *row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 0, 2);
    m_title->setWordWrap(false);
    // As wide as the longest title, so that what follows it stays in place from page to page.
    for (const PageStack::Group &group : m_pages->groups()) {
        for (const QAction *page : group.pages)
            m_title->setMinimumWidth(
                std::max(m_title->minimumWidth(), m_title->fontMetrics().horizontalAdvance(page->text()) + 16));
    }
    row->addWidget(m_title);
    row->addWidget(m_optionBar);
    row->addWidget(m_reach, 1);
    row->addWidget(add);
    row->addWidget(makeActionButton(simulate, tr("Simulate"), "media-playback-start"));
    row->addWidget(makeActionButton(exportReport, tr("Export PDF…"), "document-export"));
    return row;
}

void ProjectView::refresh()
{
    const Design &current = m_document->current();
    m_title->setText(m_pages->currentPage()->text());
    m_option->clear();
    for (const Design &design : m_document->designs())
        m_option->addItem(design.id == baselineId ? tr("%1 (baseline)").arg(toQString(design.name))
                                                  : toQString(design.name),
                          toQString(design.id));
    m_option->setCurrentIndex(m_option->findData(toQString(current.id)));
    m_optionBar->setVisible(m_pages->isPerDesign());
    const QString reach =
        current.id == baselineId ? tr("Edits reach every option.") : tr("Edits change only this option.");
    m_reach->setText(m_pages->editsDesign() && m_option->count() > 1 ? reach : QString());
    m_totals->setVisible(m_pages->editsDesign());
    if (m_pages->editsDesign())
        m_totals->setFigures(totalsFigures(current.scenario, m_document->plan().baseline));
}

} // namespace corehour
