#pragma once

#include "models/core/error.h"

#include <QString>

#include <functional>

namespace corehour {

/// The absolute path that a path leads to through all symbolic links. The file need not exist.
QString targetOf(const QString &path);

/// Has `write` build the new file at a path beside the old one, and then renames it, so that the old one stays until
/// the new one is whole. Symbolic links and permissions stay too. Unlike QSaveFile, it suits writers that want a path.
Status replaceFile(const QString &path, const std::function<Status(const QString &draft)> &write);

/// Removes what a replaceFile() that was killed has left. None may be running for this file.
void removeDraftsOf(const QString &path);

} // namespace corehour
