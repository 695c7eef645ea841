#pragma once

#include "models/project/lock_file.h"
#include "models/project/project_file.h"
#include "models/project/project_home.h"

#include <QDateTime>

namespace corehour {

/// What is shown of an autosave before it is recovered.
struct AutosaveLabel {
    QString title;
    /// Without a lock.
    ProjectHome home;
    QDateTime written;
    /// Whether the project's own file has had other changes saved to it since.
    bool isOvertaken = false;
};

/// One window's unsaved work, in a folder that only its user can read. It holds the plan and only those other parts
/// that the project's own file lacks. While this object lives, no other can have the same autosave.
class Autosave
{
public:
    /// Nothing is on the disk until the first write.
    Autosave();

    /// Those that windows left behind when they died, newest first.
    static std::vector<std::shared_ptr<Autosave>> abandoned();

    /// Of an abandoned one. It is empty but for the time if the autosave cannot be read.
    const AutosaveLabel &label() const { return m_label; }

    // Any thread may call these, but only one at a time. They read the project's own file, and never write it.

    /// If there is no room for the jobs or results, it fails, but still tries to keep the plan.
    Status write(const Project &project, const ProjectHome &home);
    Result<OpenedProject> read() const;
    void remove();

private:
    explicit Autosave(const QString &id);

    Status create();
    /// Whether it holds anything that the project's own file does not.
    bool readLabel();

    QString m_path;
    LockFile m_lock;
    AutosaveLabel m_label;
};

} // namespace corehour
