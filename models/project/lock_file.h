#pragma once

#include <QLockFile>

namespace corehour {

/// A lock that lasts as long as its holder lives, and no longer.
class LockFile : public QLockFile
{
public:
    explicit LockFile(const QString &path)
        : QLockFile(path)
    {
        // Past this age the system's own lock on the file tells whether its holder lives, even on another machine.
        setStaleLockTime(std::chrono::seconds(1));
    }

    /// After a tryLock() that failed. The other causes are a folder that is read-only and a disk that is full.
    bool isHeldByAnother() const { return error() == LockFailedError; }
};

} // namespace corehour
