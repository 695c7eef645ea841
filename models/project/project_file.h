#pragma once

#include "models/project/project.h"

#include <QString>

// A project is one SQLite file; docs/file-format.md describes it. These need a QCoreApplication.

namespace corehour {

/// The worst that damage has cost a project. The plan is whole in each case.
enum class Loss { None, SpareCopy, Results, Jobs };

/// A sentence or two on what is lost, and what to do about it.
std::string explain(Loss loss);

struct OpenedProject {
    Project project;
    /// See inputsHash().
    Hash inputs = 0;
    Loss loss = Loss::None;
};

// Neither changes the file, beyond finishing the rollback of a save that was cut off.

/// Reads whatever is whole, and fails only if the plan is not.
Result<OpenedProject> openProjectFile(const QString &path);

/// Fails if anything is damaged.
Result<Project> loadProject(const QString &path);

/// By its content, whatever its name or version.
bool isProjectFile(const QString &path);

/// Of the plan and the jobs as a save stores them. Adding results does not change it.
Hash inputsHash(const Project &project);

/// Fails if the file cannot be read, or has other inputs than these.
Status checkStoredInputs(const QString &path, Hash inputs);

// Both are all or nothing, even if the program is killed, and neither overwrites a project of a newer version.

/// For the file that the project came from: writes only what is new. Given the inputs that the file should have, it
/// fails if another program has changed them.
Status saveProject(const Project &project, const QString &path, std::optional<Hash> inputs = {});

/// Replaces whatever is there, trusting none of it.
Status saveProjectAs(const Project &project, const QString &path);

} // namespace corehour
