#include "widgets/document/autosaver.h"

#include "models/project/autosave.h"
#include "models/project/qt_text.h"
#include "widgets/document/document.h"

namespace corehour {
namespace {

constexpr std::chrono::seconds delay(1);

} // namespace

Autosaver::Autosaver(Document &document, std::shared_ptr<Autosave> recovered)
    : QObject(&document)
    , m_document(document)
    , m_isOnDisk(recovered != nullptr)
    , m_autosave(recovered ? std::move(recovered) : std::make_shared<Autosave>())
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(delay);
    connect(&m_delay, &QTimer::timeout, this, &Autosaver::write);
    connect(&document, &Document::designChanged, this, &Autosaver::noteChange);
    connect(&document, &Document::modifiedChanged, this, &Autosaver::noteChange);
    // An autosave leans on what the file holds, so it must follow a save that leaves something unsaved.
    connect(&document, &Document::saved, this, [this] { m_written.reset(); });
    noteChange();
}

Autosaver::~Autosaver()
{
    remove();
}

void Autosaver::noteChange()
{
    if (!m_document.isModified())
        remove();
    // Not restarted, or steady editing would put it off for ever.
    if (!m_delay.isActive())
        m_delay.start();
}

void Autosaver::write()
{
    // A study adds trials without a signal.
    if (m_task.isRunning() || m_document.task()->isRunning())
        m_delay.start();
    if (m_task.isRunning() || !m_document.isModified())
        return;
    ProjectState state(m_document.project());
    if (m_written == state)
        return;
    m_written = std::move(state);
    m_isOnDisk = true;
    const auto work = [autosave = m_autosave, project = m_document.project(),
                       home = ProjectHome{m_document.path(), m_document.home().inputs}](const Progress &) {
        return autosave->write(project, home);
    };
    m_task.start({}, work, [this](const Status &written) {
        if (!std::exchange(m_isFailing, !written) && !written)
            emit failed(toQString(written.error().message()));
    });
}

void Autosaver::remove()
{
    m_written.reset();
    if (!std::exchange(m_isOnDisk, false))
        return;
    // As a task, it waits for a write that is under way, and runs even if this object dies first.
    const auto work = [autosave = m_autosave](const Progress &) {
        autosave->remove();
        return Status();
    };
    m_task.start({}, work, [](const Status &) {});
}

} // namespace corehour
