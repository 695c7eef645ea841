#include "models/project/lock_file.h"

namespace corehour {

LockFile::LockFile(const QString &path)
    : QLockFile(path)
{
    // Past this age the system's own lock on the file tells whether its holder lives, even on another machine.
    setStaleLockTime(std::chrono::seconds(1));
}

LockFile::Outcome LockFile::take()
{
    if (tryLock())
        return Outcome::Taken;
    if (error() != LockFailedError)
        return Outcome::Impossible;
    // Qt needs a second lock to clear a dead holder's, so on a full disk it takes the dead for the living.
    QLockFile second(fileName() + ".probe");
    const bool isDiskFull = !second.tryLock() && second.error() == UnknownError;
    if (!isDiskFull || !removeStaleLockFile())
        return Outcome::HeldByAnother;
    return tryLock() ? Outcome::Taken : Outcome::Impossible;
}

} // namespace corehour
