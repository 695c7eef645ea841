#include "models/project/project_file.h"

#include "models/formats/plan/plan_json.h"
#include "models/project/file_replacement.h"
#include "models/project/stored_parts.h"
#include "models/project/stored_plan.h"
#include "models/project/stored_project.h"

#include <QFileInfo>
#include <QtEndian>

namespace corehour {
namespace {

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
        || qFromBigEndian<qint32>(header.constData() + applicationIdOffset) != projectApplicationId)
        return std::nullopt;
    return qFromBigEndian<qint32>(header.constData() + userVersionOffset);
}

/// SQLite would make a missing file, and take an empty one for a database.
Status checkHasContent(const QString &path)
{
    const QFileInfo file(path);
    if (!file.isFile())
        return fail(userText("There is no such file."), path.toStdString());
    if (!file.isReadable())
        return fail(userText("You may not read this file."), path.toStdString());
    if (file.size() == 0)
        return fail(userText("The file is empty."), path.toStdString());
    return {};
}

void checkInputs(const Database &database, Hash inputs)
{
    if (readStoredPlan(database).plan.inputsHash() != inputs)
        throw StorageError(userText("Another program has changed the file since it was opened."));
}

/// SQLite would roll the journal of a save that was cut off into the file that takes the old one's place.
void settleJournalOf(const QString &path)
{
    const QString journal = targetOf(path) + "-journal";
    if (QFile::exists(journal) && checkHasContent(path))
        succeeds([&path] { checkIsReadableProject(Database(path)); });
    QFile::remove(journal);
}

} // namespace

std::string explain(Loss loss)
{
    switch (loss) {
    case Loss::Jobs:
        return userText("The plan is whole, but the jobs are lost. Import or generate them again.");
    case Loss::Results:
        return userText("The plan and the jobs are whole, but some results are lost. Simulating makes them again.");
    default:
        return userText("The plan, the jobs and the results could all be read.");
    }
}

Result<OpenedProject> openProjectFile(const QString &path)
{
    return checkHasContent(path).and_then(
        [&path] { return withDatabase(path, [](const Database &database) { return readProject(database); }); });
}

Result<Project> loadProject(const QString &path)
{
    return openProjectFile(path).and_then([&path](OpenedProject opened) -> Result<Project> {
        if (opened.loss != Loss::None)
            return fail(userText("The file is damaged. {}", explain(opened.loss)), path.toStdString());
        return std::move(opened.project);
    });
}

bool isProjectFile(const QString &path)
{
    return formatOf(path).has_value();
}

Hash inputsHash(const Project &project)
{
    StoredPlan stored{writePlanJson(project.plan)};
    if (project.workload.jobs)
        stored.parts.append(partName(PartKind::Workload, project.workload.hash));
    return stored.inputsHash();
}

Status checkStoredInputs(const QString &path, Hash inputs)
{
    return checkHasContent(path).and_then(
        [&] { return withDatabase(path, [inputs](const Database &database) { checkInputs(database, inputs); }); });
}

Status saveProject(const Project &project, const QString &path, std::optional<Hash> inputs)
{
    if (!QFile::exists(path))
        return saveProjectAs(project, path);
    return withDatabase(path, [&](const Database &database) {
        inWriteTransaction(database, [&] {
            checkIsReadableProject(database);
            if (inputs)
                checkInputs(database, *inputs);
            writeProject(database, project);
        });
    });
}

Status saveProjectAs(const Project &project, const QString &path)
{
    if (const int version = formatOf(path).value_or(formatVersion); version > formatVersion)
        return fail(newerFormatMessage(version), path.toStdString());
    const auto write = [&project](const Database &database) {
        inWriteTransaction(database, [&] { writeProject(database, project); });
    };
    return replaceFile(
        path, [&](const QString &draft) { return withDatabase(draft, write).map([&path] { settleJournalOf(path); }); });
}

} // namespace corehour
