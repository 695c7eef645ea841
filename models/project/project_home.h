#pragma once

#include "models/core/error.h"
#include "models/core/hasher.h"

#include <QString>

#include <memory>

namespace corehour {

class LockFile;
struct Project;

/// While a copy lives, no other window or command may edit the project. Null where the folder cannot be written.
using ProjectLock = std::shared_ptr<const LockFile>;

/// The file that an open project belongs to.
struct ProjectHome {
    /// Empty for a project that has no file yet.
    QString path;
    /// The file's inputsHash() when it was last read or written; nothing if it was not whole.
    std::optional<Hash> inputs;
    ProjectLock lock;
};

/// Fails, naming the holder, if a running program has the lock. A command is waited for, for some seconds.
/// The lock of `held` is shared if that is the same file.
Result<ProjectLock> lockProject(const QString &path, const ProjectHome &held = {});

/// Fails, saying why, if saving there would destroy something: another program's changes, or a damaged file.
Status checkUnchanged(const ProjectHome &home);

/// Saves to the project's own file, writing only what is new. Fails if another program has changed it.
Result<ProjectHome> saveAtHome(const Project &project, ProjectHome home);

/// Replaces whatever is at the path, unless another window has it open.
Result<ProjectHome> saveToNewHome(const Project &project, const QString &path, const ProjectHome &old = {});

} // namespace corehour
