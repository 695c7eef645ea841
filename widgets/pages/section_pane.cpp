#include "widgets/pages/section_pane.h"

#include "models/project/qt_text.h"
#include "widgets/forms/labels.h"
#include "widgets/forms/notice.h"
#include "widgets/pages/auto_run.h"
#include "widgets/pages/section_view.h"

namespace corehour {

SectionPane::SectionPane(Document &document, SectionIds ids, Needs needs, QString whileWorking, QWidget *parent)
    : QScrollArea(parent)
    , m_document(document)
    , m_ids(std::move(ids))
    , m_needs(needs)
    , m_whileWorking(std::move(whileWorking))
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    if (needs == Needs::FullRun)
        new AutoRun(document, *this);
    // Queued, as the edit may come from a button in the view that is then replaced.
    connect(&document, &Document::resultsChanged, this, &SectionPane::refresh, Qt::QueuedConnection);
}

void SectionPane::showEvent(QShowEvent *event)
{
    QScrollArea::showEvent(event);
    refresh();
}

void SectionPane::hideEvent(QHideEvent *event)
{
    QScrollArea::hideEvent(event);
    m_working.cancel();
}

void SectionPane::refresh()
{
    if (!isVisible())
        return;
    m_working.cancel();
    const Status runnable = checkRunnable(m_document.designs());
    setScrollingContent(*this,
                        runnable ? new EmptyState(m_whileWorking)
                                 : new EmptyState(tr("Put this right first."), toQString(runnable.error().message())));
    if (!runnable || (m_needs == Needs::FullRun && !m_document.isFullyRun()))
        return;
    const auto results = m_needs == Needs::FullRun ? m_document.results()
                                                   : std::make_shared<const Results>(Results{m_document.project()});
    const auto work = [results, ids = m_ids](const Progress &progress) {
        return withExtras(*results, {.extras = extrasFor(ids), .isRequired = true}, progress).map([&ids](Results full) {
            std::vector<Section> sections = sectionsOf(ids, {full});
            return std::pair(std::move(full), std::move(sections));
        });
    };
    m_working.start({}, work, [this](const Result<std::pair<Results, std::vector<Section>>> &made) {
        if (!made) {
            setScrollingContent(*this,
                                new EmptyState(tr("That could not be done."), toQString(made.error().message())));
            return;
        }
        QWidget *view = makeSectionView(made->second);
        emit shown(view, made->first);
        setScrollingContent(*this, view);
    });
}

} // namespace corehour
