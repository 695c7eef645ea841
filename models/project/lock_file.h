#pragma once

#include <QLockFile>

namespace corehour {

/// A lock that lasts as long as its holder lives, and no longer.
class LockFile : public QLockFile
{
public:
    /// Impossible where the folder is read-only or the disk full.
    enum class Outcome { Taken, HeldByAnother, Impossible };

    explicit LockFile(const QString &path);

    Outcome take();
};

} // namespace corehour
