#include "models/project/project_file.h"

#include "models/core/strings.h"
#include "models/formats/plan/plan_json.h"
#include "models/project/blob_store.h"
#include "models/project/qt_text.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QtEndian>

#include <filesystem>
#include <functional>

namespace corehour {
namespace {

constexpr int applicationId = 0x436F4872; // "CoHr"
const QString workloadPrefix = QStringLiteral("workload ");
const QString schedulePrefix = QStringLiteral("schedule ");
const QString originOwner = QStringLiteral("origin");
const QString trialsOwner = QStringLiteral("trials");

QString ownerName(const QString &prefix, Hash hash)
{
    return prefix + QString::number(hash, 16);
}

void checkIsReadableProject(const Database &database)
{
    if (database.valueOf("PRAGMA application_id").toInt() != applicationId)
        throw StorageError(userText("This is not a Corehour project."));
    if (const int version = database.valueOf("PRAGMA user_version").toInt(); version > formatVersion)
        throw StorageError(newerFormatMessage(version));
}

/// Reading and writing share this, so they cannot drift apart.
template <typename Self, typename Visitor>
void forEachStoredArray(Self &workload, Visitor visit)
{
    Workload::forEachArray(workload, visit);
    visit("strings", workload.strings);
}

void writeWorkload(const BlobStore &store, const Workload &workload)
{
    forEachStoredArray(workload, [&store](std::string_view name, const auto &array) { store.write(name, array); });
    store.write("partitionFallback", std::vector{workload.partitionFallback});
}

/// Kept apart from the jobs, since the same jobs can come from other files.
void writeOrigin(const BlobStore &store, const WorkloadOrigin &origin)
{
    store.write("files", origin.files);
    store.write("notes", origin.notes);
    store.write("timeZone", Names{origin.timeZone});
    store.write("recipeHash", origin.recipeHash ? std::vector{*origin.recipeHash} : std::vector<Hash>());
}

SharedWorkload readWorkload(const Database &database, const QString &owner)
{
    Workload workload;
    const BlobStore store(database, owner);
    forEachStoredArray(workload, [&store](std::string_view name, auto &array) { store.read(name, array); });
    std::vector<PartitionFallback> fallback;
    store.read("partitionFallback", fallback);
    if (!fallback.empty())
        workload.partitionFallback = fallback.front();

    const BlobStore origin(database, originOwner);
    origin.read("files", workload.origin.files);
    origin.read("notes", workload.origin.notes);
    Names zone;
    origin.read("timeZone", zone);
    workload.origin.timeZone = joined(zone);
    std::vector<Hash> recipe;
    origin.read("recipeHash", recipe);
    if (!recipe.empty())
        workload.origin.recipeHash = recipe.front();

    SharedWorkload shared(std::move(workload));
    if (ownerName(workloadPrefix, shared.hash) != owner)
        throwDamaged();
    return shared;
}

Project readProject(const Database &database)
{
    database.run("BEGIN");
    checkIsReadableProject(database);
    auto plan = readPlanJson(database.valueOf("SELECT json FROM plan").toString().toStdString());
    if (!plan)
        throw StorageError(userText("The file is damaged. {}", plan.error().cause));

    Project project{.plan = std::move(*plan)};
    for (const QString &owner : BlobStore::owners(database)) {
        if (owner.startsWith(workloadPrefix)) {
            project.workload = readWorkload(database, owner);
        } else if (owner == trialsOwner) {
            std::vector<TrialRecord> records;
            BlobStore(database, owner).read("records", records);
            project.trials->add(records);
        } else if (owner.startsWith(schedulePrefix)) {
            const BlobStore store(database, owner);
            auto schedule = std::make_shared<Schedule>();
            Schedule::forEachArray(*schedule,
                                   [&store](std::string_view name, auto &array) { store.read(name, array); });
            project.schedules[owner.mid(schedulePrefix.size()).toULongLong(nullptr, 16)] = std::move(schedule);
        }
    }
    return project;
}

/// Workloads and schedules are named by their hash and never change, so those already there are left alone.
void writeBlobs(const Database &database, const Project &project)
{
    QStringList unwanted = BlobStore::owners(database);
    const auto isMissing = [&unwanted](const QString &owner) { return !unwanted.removeOne(owner); };
    const BlobStore origin(database, originOwner);
    origin.remove();
    unwanted.removeOne(originOwner);
    if (const auto &jobs = project.workload.jobs) {
        writeOrigin(origin, jobs->origin);
        if (const QString owner = ownerName(workloadPrefix, project.workload.hash); isMissing(owner))
            writeWorkload(BlobStore(database, owner), *jobs);
    }
    for (const auto &[key, schedule] : project.schedules) {
        if (const QString owner = ownerName(schedulePrefix, key); isMissing(owner)) {
            const BlobStore store(database, owner);
            Schedule::forEachArray(*schedule,
                                   [&store](std::string_view name, const auto &array) { store.write(name, array); });
        }
    }
    for (const QString &owner : unwanted)
        BlobStore(database, owner).remove();
    if (const auto trials = project.trials->recordsOf(project.workload.hash); !trials.empty())
        BlobStore(database, trialsOwner).write("records", trials);
}

void writeProject(const Database &database, const Project &project)
{
    // A history that was replaced, perhaps to drop its user names, must leave no trace in the file.
    database.run("PRAGMA secure_delete = ON");
    database.run("PRAGMA auto_vacuum = FULL");
    database.run("BEGIN IMMEDIATE");
    database.run(QStringLiteral("PRAGMA application_id = %1").arg(applicationId));
    database.run(QStringLiteral("PRAGMA user_version = %1").arg(formatVersion));
    database.run("CREATE TABLE IF NOT EXISTS plan (json TEXT NOT NULL)");
    BlobStore::createTable(database);
    database.run("DELETE FROM plan");
    database.run("INSERT INTO plan VALUES (?)", {toQString(writePlanJson(project.plan))});
    writeBlobs(database, project);
    database.run("COMMIT");
}

/// Nothing for a file that is no project. From the header's bytes, which can be read even where SQLite refuses the
/// file.
std::optional<int> formatOf(const QString &path)
{
    constexpr qsizetype userVersionOffset = 60;
    constexpr qsizetype applicationIdOffset = 68;
    QFile file(path);
    const QByteArray header =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(applicationIdOffset + 4) : QByteArray();
    if (header.size() < applicationIdOffset + 4
        || qFromBigEndian<qint32>(header.constData() + applicationIdOffset) != applicationId)
        return std::nullopt;
    return qFromBigEndian<qint32>(header.constData() + userVersionOffset);
}

Status reportingErrors(const QString &path, const std::function<void()> &write)
{
    try {
        write();
        return {};
    } catch (const StorageError &error) {
        return fail(error.what(), path.toStdString());
    }
}

/// Builds the file beside its place and renames it, so that what was there stays until the new one is whole.
void replaceFile(const Project &project, const QString &path)
{
    if (const int version = formatOf(path).value_or(formatVersion); version > formatVersion)
        throw StorageError(newerFormatMessage(version));
    if (const QFileInfo old(path); old.exists() && !old.isWritable())
        throw StorageError(userText("The file is read-only."));
    const QTemporaryDir folder(path + ".saving-XXXXXX");
    if (!folder.isValid())
        throw StorageError(userText("It cannot be written: {}.", folder.errorString().toStdString()));
    const QString draft = folder.filePath("project");
    writeProject(Database(draft), project);
    // SQLite would roll an old file's journal back into the new one.
    QFile::remove(path + "-journal");
    std::error_code error;
    std::filesystem::rename(QFileInfo(draft).filesystemFilePath(), QFileInfo(path).filesystemFilePath(), error);
    if (error)
        throw StorageError(userText("It cannot be written: {}.", error.message()));
}

} // namespace

Result<Project> loadProject(const QString &path)
{
    const QFileInfo file(path);
    if (!file.isFile())
        return fail(userText("There is no such file."), path.toStdString());
    if (!file.isReadable())
        return fail(userText("You may not read this file."), path.toStdString());
    if (file.size() == 0)
        return fail(userText("The file is empty."), path.toStdString());
    try {
        return readProject(Database(path));
    } catch (const StorageError &error) {
        return fail(error.what(), path.toStdString());
    }
}

bool isProjectFile(const QString &path)
{
    return formatOf(path).has_value();
}

std::optional<Hash> storedInputsHash(const QString &path)
{
    if (!isProjectFile(path))
        return std::nullopt;
    try {
        const Database database(path);
        const QString jobs = BlobStore::owners(database).filter(workloadPrefix).join(' ');
        return Hasher()
            .add(database.valueOf("SELECT json FROM plan").toString().toStdString())
            .add(jobs.toStdString())
            .result();
    } catch (const StorageError &) {
        return std::nullopt;
    }
}

Status saveProject(const Project &project, const QString &path)
{
    if (!isProjectFile(path))
        return saveProjectAs(project, path);
    return reportingErrors(path, [&] {
        const Database database(path);
        checkIsReadableProject(database);
        writeProject(database, project);
    });
}

Status saveProjectAs(const Project &project, const QString &path)
{
    return reportingErrors(path, [&] { replaceFile(project, path); });
}

} // namespace corehour
