#pragma once

#include "models/project/project.h"

#include <QString>

// A project is one SQLite file; docs/file-format.md describes it. These need a QCoreApplication.

namespace corehour {

/// Never changes the file, beyond finishing the rollback of a save that was cut off.
Result<Project> loadProject(const QString &path);

/// All or nothing, even if the program is killed. Replaces a file of any kind, except a project of a newer version.
Status saveProject(const Project &project, const QString &path);

} // namespace corehour
