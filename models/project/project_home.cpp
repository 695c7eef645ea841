#include "models/project/project_home.h"

#include "models/project/file_replacement.h"
#include "models/project/lock_file.h"
#include "models/project/project_file.h"

#include <QDir>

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

std::string heldMessage(const QLockFile &lock)
{
    const std::optional<Holder> holder = holderOf(lock);
    if (!holder)
        return userText("Another program is using the file.");
    const std::string process = std::to_string(holder->process);
    const std::string host = holder->host.toStdString();
    if (!isWindow(holder))
        return userText("corehour-cli is changing it (process {} on {}). Try again when that has finished.", process,
                        host);
    // Another user's lock may not be ours to test.
    return userText("It is open in a Corehour window (process {} on {}). Close it there first. If that window is gone, "
                    "delete the hidden file “{}” beside the project.",
                    process, host, QFileInfo(lock.fileName()).fileName().toStdString());
}

} // namespace

Result<ProjectLock> lockProject(const QString &path, const ProjectHome &held)
{
    const QFileInfo file(targetOf(path));
    if (!held.path.isEmpty() && targetOf(held.path) == file.filePath())
        return held.lock;
    auto lock = std::make_shared<LockFile>(file.dir().filePath('.' + file.fileName() + ".lock"));
    const LockFile::Outcome outcome = lock->take();
    if (outcome == LockFile::Outcome::Impossible || !QFileInfo(file.path()).isWritable())
        return ProjectLock();
    if (outcome == LockFile::Outcome::HeldByAnother && (isWindow(holderOf(*lock)) || !lock->tryLock(5s)))
        return fail(heldMessage(*lock), path.toStdString());
    removeDraftsOf(path);
    return lock;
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
