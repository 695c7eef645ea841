#include "widgets/pages/cost_view.h"

#include "models/project/qt_text.h"
#include "models/sections/outlines.h"
#include "widgets/forms/notice.h"
#include "widgets/pages/section_view.h"

#include <QScrollBar>

namespace corehour {

CostView::CostView(Document &document, QWidget *parent)
    : QScrollArea(parent)
    , m_document(document)
{
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Cost"));
    setWidgetResizable(true);
    connect(&document, &Document::designChanged, this, &CostView::fallBehind);
    connect(&document, &Document::resultsChanged, this, &CostView::fallBehind);
}

void CostView::showEvent(QShowEvent *event)
{
    QScrollArea::showEvent(event);
    refresh();
}

void CostView::fallBehind()
{
    m_isBehind = true;
    // One edit sends both signals, and that of the results may be the later one.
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
    const Design &design = m_document.current();
    const auto results = m_document.areResultsCurrent() ? narrowedTo(*m_document.results(), design.id)
                                                        : estimateProject(m_document.project(), {&design, 1});
    if (!results)
        return new EmptyState(tr("The cost appears once this is put right"), toQString(results.error().message()));
    return makeSectionView(sectionsOf(outlineOf(View::CostPage), {*results}));
}

} // namespace corehour
