#pragma once

#include "models/project/project.h"

#include <QString>

// A project is one SQLite file; docs/file-format.md describes it. These need a QCoreApplication.

namespace corehour {

/// Never changes the file, beyond finishing the rollback of a save that was cut off.
Result<Project> loadProject(const QString &path);

/// By its content, whatever its name or version.
bool isProjectFile(const QString &path);

/// Changes when another program changes the plan or the jobs in the file, but not when it only adds results.
/// Nothing for a file that cannot be read.
std::optional<Hash> storedInputsHash(const QString &path);

// Both are all or nothing, even if the program is killed, and neither overwrites a project of a newer version.

/// For the file that the project came from: writes only what is new.
Status saveProject(const Project &project, const QString &path);

/// Replaces whatever is there, trusting none of it.
Status saveProjectAs(const Project &project, const QString &path);

} // namespace corehour
