#pragma once

#include "models/project/project_state.h"
#include "widgets/document/background_task.h"

#include <QTimer>

namespace corehour {

class Autosave;
class Document;

/// Writes a document's unsaved work in the background, soon after each change. It is the document's child, and the
/// autosave goes when the work is saved or the document closed, so that only a crash leaves one.
class Autosaver : public QObject
{
    Q_OBJECT

public:
    /// Goes on with the autosave that the document was recovered from, if any.
    explicit Autosaver(Document &document, std::shared_ptr<Autosave> recovered = {});
    ~Autosaver() override;
    Q_DISABLE_COPY_MOVE(Autosaver)

    /// Whether the autosave has yet to catch up with the document.
    bool isPending() const { return m_delay.isActive() || m_task.isRunning(); }

signals:
    /// Once, until a write has succeeded again.
    void failed(const QString &cause);

private:
    void noteChange();
    void write();
    void remove();

    Document &m_document;
    bool m_isOnDisk;
    std::shared_ptr<Autosave> m_autosave;
    std::optional<ProjectState> m_written;
    bool m_isFailing = false;
    QTimer m_delay;
    BackgroundTask m_task;
};

} // namespace corehour
