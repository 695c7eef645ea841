#include "widgets/pages/cost_view.h"

#include "models/analysis/money/cost_comparison.h"
#include "models/analysis/money/cost_notes.h"
#include "models/analysis/money/cost_tables.h"
#include "models/project/qt_text.h"
#include "widgets/charts/cost_section.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/notice.h"
#include "widgets/forms/text_table_view.h"
#include "widgets/pages/chart_grid.h"

#include <QScrollBar>
#include <QVBoxLayout>

namespace corehour {
namespace {

DesignCost currentCost(const Document &document)
{
    const Design &design = document.current();
    if (document.isComparisonCurrent()) {
        for (const Outcome &outcome : document.comparison()->options) {
            if (outcome.design.id == design.id)
                return {design, outcome.cost};
        }
    }
    return {design, costOf(design.scenario, document.plan().baseline)};
}

void addTable(QVBoxLayout &layout, const QString &title, const TextTable &table)
{
    auto *view = new TextTableView(table);
    view->setAccessibleName(title);
    layout.addWidget(makeLabel(title, LabelStyle::Strong));
    layout.addWidget(view);
}

} // namespace

CostView::CostView(Document &document, QWidget *parent)
    : QScrollArea(parent)
    , m_document(document)
{
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Cost"));
    setWidgetResizable(true);
    connect(&document, &Document::designChanged, this, &CostView::fallBehind);
    connect(&document, &Document::comparisonChanged, this, &CostView::fallBehind);
}

void CostView::showEvent(QShowEvent *event)
{
    QScrollArea::showEvent(event);
    refresh();
}

void CostView::fallBehind()
{
    m_isBehind = true;
    // One edit sends both signals, and the comparison may be the later one.
    QMetaObject::invokeMethod(this, &CostView::refresh, Qt::QueuedConnection);
}

void CostView::refresh()
{
    if (!isVisible() || !std::exchange(m_isBehind, false))
        return;
    const int scrolled = verticalScrollBar()->value();
    setWidget(makeContent());
    verticalScrollBar()->setValue(scrolled);
}

QWidget *CostView::makeContent() const
{
    if (const Status sound = checkRunnable({&m_document.current(), 1}); !sound)
        return new EmptyState(tr("The cost appears once this is put right"), toQString(sound.error().message()));
    auto *content = new QWidget;
    QVBoxLayout *layout = makeTabLayout(content);
    const DesignCost costed = currentCost(m_document);
    const std::vector<TitledTable> tables = costTables(costed);
    auto *cash = new TextTableView(tables.front().table);
    cash->setObjectName("cash");
    cash->setAccessibleName(toQString(tables.front().title));
    layout->addWidget(cash);
    layout->addWidget(makeLabel(toQStringList(costNotes(costed)).join(' ')));
    layout->addLayout(makeChartGrid(designCostCharts(costed), 2));
    addTable(*layout, tr("Cost per unit"), unitCostTable({&costed, 1}));
    for (const TitledTable &titled : std::span(tables).subspan(1))
        addTable(*layout, toQString(titled.title), titled.table);
    layout->addWidget(makeLabel(toQString(costMethod(costed.scenario())), LabelStyle::Hint));
    return content;
}

} // namespace corehour
