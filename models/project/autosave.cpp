#include "models/project/autosave.h"

#include "models/project/qt_text.h"
#include "models/project/stored_plan.h"
#include "models/project/stored_project.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace corehour {
namespace {

constexpr QFile::Permissions privateFile = QFile::ReadOwner | QFile::WriteOwner;

QDir autosaveFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/autosave"};
}

/// Whether the file may stand in for the parts that it holds.
bool isSound(const ProjectHome &home)
{
    return home.inputs && QFileInfo(home.path).isFile();
}

Holdings holdingsAt(const ProjectHome &home, Hash workload)
{
    Holdings held;
    if (isSound(home))
        succeeds([&] { held = holdingsOf(Database(home.path), workload); });
    return held;
}

void writeLabel(const Database &database, const Project &project, const ProjectHome &home)
{
    database.run("CREATE TABLE IF NOT EXISTS label (title TEXT, path TEXT, inputs INTEGER)");
    database.run("DELETE FROM label");
    database.run("INSERT INTO label VALUES (?, ?, ?)",
                 {toQString(project.plan.baseline.study.title), home.path,
                  home.inputs ? QVariant(static_cast<qint64>(*home.inputs)) : QVariant()});
}

std::optional<StoredPlan> planAt(const ProjectHome &home)
{
    std::optional<StoredPlan> saved;
    if (isSound(home))
        succeeds([&] { saved = readStoredPlan(Database(home.path)).plan; });
    return saved;
}

} // namespace

Autosave::Autosave()
    : Autosave(QUuid::createUuid().toString(QUuid::Id128))
{
}

Autosave::Autosave(const QString &id)
    : m_path(autosaveFolder().filePath(id + ".autosave"))
    , m_lock(autosaveFolder().filePath(id + ".lock"))
{
}

std::vector<std::shared_ptr<Autosave>> Autosave::abandoned()
{
    std::vector<std::shared_ptr<Autosave>> found;
    for (const QFileInfo &file : autosaveFolder().entryInfoList({"*.autosave"}, QDir::Files, QDir::Time)) {
        const std::shared_ptr<Autosave> autosave(new Autosave(file.baseName()));
        // On a full disk there is no lock to be had, and the work is offered all the same.
        if (autosave->m_lock.take() == LockFile::Outcome::HeldByAnother)
            continue;
        autosave->m_label.written = file.lastModified();
        if (QFile::exists(file.filePath()) && autosave->readLabel())
            found.push_back(autosave);
        else
            autosave->remove();
    }
    return found;
}

Status Autosave::write(const Project &project, const ProjectHome &home)
{
    const auto writeWithout = [&](const Holdings &elsewhere) {
        return withDatabase(m_path, [&](const Database &database) {
            inWriteTransaction(database, [&] {
                writeProject(database, project, elsewhere);
                writeLabel(database, project, home);
            });
        });
    };
    return create().and_then([&] {
        const Holdings atHome = holdingsAt(home, project.workload.hash);
        Status written = writeWithout(atHome);
        if (!written) {
            Holdings everything = holdingsOf(project);
            everything.parts += atHome.parts;
            std::ignore = writeWithout(everything);
        }
        return written;
    });
}

Result<OpenedProject> Autosave::read() const
{
    return withDatabase(m_path, [this](const Database &database) {
        const Database home(m_label.home.path);
        return readProject(database, isSound(m_label.home) ? &home : nullptr);
    });
}

void Autosave::remove()
{
    // In this order, what a crash leaves behind is found again.
    QFile::remove(m_path + "-journal");
    QFile::remove(m_path);
    m_lock.unlock();
}

Status Autosave::create()
{
    if (m_lock.isLocked() && QFile::exists(m_path))
        return {};
    const QString folder = QFileInfo(m_path).path();
    // SQLite gives a journal the permissions of its file.
    if (QDir().mkpath(folder) && QFile::setPermissions(folder, privateFile | QFile::ExeOwner)
        && (m_lock.isLocked() || m_lock.tryLock()) && QFile(m_path).open(QIODevice::Append, privateFile))
        return {};
    return fail(userText("Nothing can be written in this folder. It may be read-only, or its disk full."),
                folder.toStdString());
}

bool Autosave::readLabel()
{
    StoredPlan plan;
    const bool isReadable = succeeds([&] {
        const Database database(m_path);
        QSqlQuery row = database.run("SELECT title, path, inputs FROM label");
        Database::next(row);
        m_label.title = row.value(0).toString();
        m_label.home.path = row.value(1).toString();
        if (!row.value(2).isNull())
            m_label.home.inputs = static_cast<Hash>(row.value(2).toLongLong());
        plan = readStoredPlan(database).plan;
    });
    if (isReadable) {
        const std::optional<StoredPlan> saved = planAt(m_label.home);
        m_label.isOvertaken = saved && saved->inputsHash() != m_label.home.inputs;
        // They are equal when a window dies between saving and removing its autosave.
        return saved != plan;
    }
    // One whose first write was cut off has now been rolled back to its first page.
    int tables = 1;
    succeeds([&] { tables = Database(m_path).valueOf("SELECT count(*) FROM sqlite_master").toInt(); });
    return tables > 0;
}

} // namespace corehour
