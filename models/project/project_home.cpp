#include "models/project/project_home.h"

#include "models/project/file_replacement.h"
#include "models/project/project_file.h"

#include <QDir>
#include <QLockFile>

namespace corehour {
namespace {

using namespace std::chrono_literals;

struct Holder {
    qint64 process = 0;
    QString host;
    QString program;
};

std::optional<Holder> holderOf(const QLockFile &lock)
{
    Holder holder;
    return lock.getLockInfo(&holder.process, &holder.host, &holder.program) ? std::optional(holder) : std::nullopt;
}

bool isWindow(const std::optional<Holder> &holder)
{
    return holder && !holder->program.startsWith("corehour-cli");
}

std::string heldMessage(const std::optional<Holder> &holder)
{
    if (!holder)
        return userText("Another program is using the file.");
    const std::string process = std::to_string(holder->process);
    const std::string host = holder->host.toStdString();
    return isWindow(holder)
               ? userText("It is open in a Corehour window (process {} on {}). Close it there first.", process, host)
               : userText("corehour-cli is changing it (process {} on {}). Try again when that has finished.", process,
                          host);
}

} // namespace

Result<ProjectLock> lockProject(const QString &path, const ProjectHome &held)
{
    const QFileInfo file(targetOf(path));
    if (!held.path.isEmpty() && targetOf(held.path) == file.filePath())
        return held.lock;
    const auto lock = std::make_shared<QLockFile>(file.dir().filePath('.' + file.fileName() + ".lock"));
    // Past this age the system's own lock on the file tells whether its holder lives, even on another machine.
    lock->setStaleLockTime(1s);
    if (lock->tryLock()) {
        removeDraftsOf(path);
        return lock;
    }
    if (lock->error() != QLockFile::LockFailedError || !QFileInfo(file.path()).isWritable())
        return ProjectLock();
    if (!isWindow(holderOf(*lock)) && lock->tryLock(5s))
        return lock;
    return fail(heldMessage(holderOf(*lock)), path.toStdString());
}

Status checkUnchanged(const ProjectHome &home)
{
    if (!QFileInfo::exists(home.path))
        return {};
    if (!home.inputs)
        return fail(userText("The file was not whole when it was opened."), home.path.toStdString());
    return checkStoredInputs(home.path, *home.inputs);
}

Result<ProjectHome> saveAtHome(const Project &project, ProjectHome home)
{
    return checkUnchanged(home).and_then([&] { return saveProject(project, home.path, home.inputs); }).map([&] {
        home.inputs = inputsHash(project);
        return std::move(home);
    });
}

Result<ProjectHome> saveToNewHome(const Project &project, const QString &path, const ProjectHome &old)
{
    return lockProject(path, old).and_then([&](const ProjectLock &lock) {
        return saveProjectAs(project, path).map([&] {
            return ProjectHome{QFileInfo(path).absoluteFilePath(), inputsHash(project), lock};
        });
    });
}

} // namespace corehour
