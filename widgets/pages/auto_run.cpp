#include "widgets/pages/auto_run.h"
#include "models/workload/generator.h"

#include <QEvent>
#include <QWidget>

namespace corehour {

AutoRun::AutoRun(Document &document, QWidget &page)
    : QObject(&page)
    , m_document(document)
    , m_page(page)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(400));
    page.installEventFilter(this);
    connect(&m_pause, &QTimer::timeout, this, &AutoRun::runIfStale);
    connect(&document, &Document::resultsChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(document.task(), &BackgroundTask::runningChanged, this, [this](bool isRunning) {
        if (isRunning && m_page.isVisible())
            m_triedFor = keyOfInputs();
        m_pause.start();
    });
}

bool AutoRun::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Show) {
        m_triedFor.reset();
        m_pause.start();
    }
    return QObject::eventFilter(watched, event);
}

Hash AutoRun::keyOfInputs() const
{
    return Hasher()
        .add(measurementsKey(m_document.designs(), m_document.project().workload))
        .add(recipeHash(m_document.plan().baseline.generator))
        .result();
}

void AutoRun::runIfStale()
{
    const bool isBusy = m_document.task()->isRunning() || m_document.isMeasuring();
    const bool hasJobs =
        !needsGenerating(m_document.project()) || !m_document.plan().baseline.generator.classes.empty();
    if (m_page.isVisible() && !isBusy && hasJobs && m_document.isRunnable() && !m_document.isFullyRun()
        && m_triedFor != keyOfInputs())
        m_document.run();
}

} // namespace corehour
