#include "models/project/file_replacement.h"

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace corehour {
namespace {

const QString draftPattern = QStringLiteral("XXXXXX");

QString draftPrefix(const QFileInfo &file)
{
    return '.' + file.fileName() + ".saving-";
}

void copyAccess(const QFileInfo &from, const QFileInfo &to)
{
#ifdef Q_OS_UNIX
    // Only root may give a file away, but any member may keep its group.
    const std::filesystem::path path = to.filesystemFilePath();
    if (chown(path.c_str(), from.ownerId(), from.groupId()) != 0)
        std::ignore = chown(path.c_str(), to.ownerId(), from.groupId());
#endif
    std::error_code error;
    if (const auto status = std::filesystem::status(from.filesystemFilePath(), error); !error)
        std::filesystem::permissions(to.filesystemFilePath(), status.permissions(), error);
}

/// A rename survives a power cut only once its folder is on the disk.
void flushFolder([[maybe_unused]] const QDir &folder)
{
#ifdef Q_OS_UNIX
    if (const int handle = open(folder.filesystemPath().c_str(), O_RDONLY | O_CLOEXEC); handle >= 0) {
        fsync(handle);
        close(handle);
    }
#endif
}

} // namespace

QString targetOf(const QString &path)
{
    constexpr int mostLinks = 40;
    QFileInfo file(path);
    // canonicalFilePath() has no answer for a file that is yet to be made.
    for (int link = 0; link < mostLinks && !file.exists() && file.isSymLink(); ++link)
        file.setFile(file.symLinkTarget());
    if (file.exists())
        return file.canonicalFilePath();
    return file.dir().exists() ? QDir(file.dir().canonicalPath()).filePath(file.fileName()) : file.absoluteFilePath();
}

Status replaceFile(const QString &path, const std::function<Status(const QString &draft)> &write)
{
    const auto refuse = [&path](std::string cause) { return fail(std::move(cause), path.toStdString()); };
    const QFileInfo target(targetOf(path));
    if (target.exists() && !target.isFile())
        return refuse(userText("This is not an ordinary file."));
    if (target.exists() && !target.isWritable())
        return refuse(userText("The file is read-only."));
    if (target.dir().exists() && !QFileInfo(target.path()).isWritable())
        return refuse(userText("Its folder is read-only."));
    const QTemporaryDir folder(target.dir().filePath(draftPrefix(target) + draftPattern));
    if (!folder.isValid())
        return refuse(userText("It cannot be written: {}.", folder.errorString().toStdString()));

    const QFileInfo draft(folder.filePath("draft"));
    if (const Status written = write(draft.filePath()); !written)
        return refuse(written.error().cause);
    if (target.exists())
        copyAccess(target, draft);
    std::error_code error;
    std::filesystem::rename(draft.filesystemFilePath(), target.filesystemFilePath(), error);
    if (error)
        return refuse(userText("It cannot be written: {}.", error.message()));
    flushFolder(target.dir());
    return {};
}

void removeDraftsOf(const QString &path)
{
    const QFileInfo target(targetOf(path));
    const QString prefix = draftPrefix(target);
    const QDir::Filters folders = QDir::Dirs | QDir::Hidden | QDir::NoSymLinks;
    for (const QFileInfo &draft : target.dir().entryInfoList({".*.saving-*"}, folders)) {
        if (draft.fileName().chopped(draftPattern.size()) == prefix)
            QDir(draft.filePath()).removeRecursively();
    }
}

} // namespace corehour
