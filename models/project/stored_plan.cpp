#include "models/project/stored_plan.h"

#include "models/formats/plan/plan_json.h"
#include "models/project/blob_store.h"
#include "models/project/qt_text.h"
#include "models/project/stored_parts.h"

namespace corehour {
namespace {

const QString spareOwner = QStringLiteral("spare");

std::string linesOf(const QStringList &parts)
{
    return parts.join('\n').toStdString();
}

QStringList partsIn(const QString &lines)
{
    return lines.split('\n', Qt::SkipEmptyParts);
}

qint64 checksumOf(const StoredPlan &plan)
{
    return static_cast<qint64>(Hasher().add(plan.json).add(linesOf(plan.parts)).result());
}

StoredPlan readSpare(const Database &database)
{
    Names texts;
    BlobStore(database, spareOwner).read("plan", texts);
    if (texts.size() != 2)
        throwDamaged();
    return {texts.front(), partsIn(toQString(texts.back()))};
}

ReadPlan readMainCopy(const Database &database)
{
    QSqlQuery row = database.run("SELECT * FROM plan");
    if (!Database::next(row))
        throwDamaged();
    const StoredPlan plan{row.value(0).toString().toStdString(), partsIn(row.value(1).toString())};
    // Whoever mends a plan with an SQL tool clears the checksum and the spare. Damage can clear one of them.
    if (row.value(2).isNull() && !BlobStore::owners(database).contains(spareOwner))
        return {{plan.json, BlobStore::owners(database)}};
    if (row.value(2).toLongLong() != checksumOf(plan))
        throwDamaged();
    return {plan, succeeds([&database] { readSpare(database); })};
}

} // namespace

Hash StoredPlan::inputsHash() const
{
    Hasher hasher;
    for (const QString &name : parts) {
        if (isPart(name, PartKind::Workload))
            hasher.add(hashOfPart(name));
    }
    return hasher.add(json).result();
}

void checkIsReadableProject(const Database &database)
{
    if (database.valueOf("PRAGMA application_id").toInt() != projectApplicationId)
        throw StorageError(userText("This is not a Corehour project."));
    if (const int version = database.valueOf("PRAGMA user_version").toInt(); version > formatVersion)
        throw StorageError(newerFormatMessage(version));
}

void writeStoredPlan(const Database &database, const StoredPlan &plan)
{
    database.run(QStringLiteral("PRAGMA application_id = %1").arg(projectApplicationId));
    database.run(QStringLiteral("PRAGMA user_version = %1").arg(formatVersion));
    database.run("DROP TABLE IF EXISTS plan");
    database.run("CREATE TABLE plan (json TEXT NOT NULL, parts TEXT, checksum INTEGER)");
    const std::string parts = linesOf(plan.parts);
    database.run("INSERT INTO plan VALUES (?, ?, ?)", {toQString(plan.json), toQString(parts), checksumOf(plan)});
    BlobStore(database, spareOwner).write("plan", Names{plan.json, parts});
}

ReadPlan readStoredPlan(const Database &database)
{
    checkIsReadableProject(database);
    ReadPlan read{.areBothCopiesWhole = false};
    if (!succeeds([&] { read = readMainCopy(database); }) && !succeeds([&] { read.plan = readSpare(database); }))
        throw StorageError(userText("The file is damaged, and its plan cannot be read."));
    return read;
}

} // namespace corehour
