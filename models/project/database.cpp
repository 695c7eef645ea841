#include "models/project/database.h"

#include "models/core/user_text.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QUuid>

namespace corehour {
namespace {

// From https://www.sqlite.org/rescode.html; an extended code holds its primary one in the low byte.
enum SqliteCode {
    Busy = 5,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

std::string explain(const QSqlError &error)
{
    switch (error.nativeErrorCode().toInt() % 256) {
    case Busy:
        return userText("Another program is using the file.");
    case ReadOnly:
        return userText("The file or its folder is read-only.");
    case InputOutput:
        return userText("The disk refused. It may be full or failing, or your quota may be used up.");
    case Corrupt:
        return userText("The file is damaged or cut short.");
    case Full:
        return userText("The disk is full.");
    case CannotOpen:
        return userText("The file cannot be opened. Check that its folder exists and may be written to.");
    case NotADatabase:
        return userText("This is not a Corehour project.");
    default:
        return userText("The database reports: {}", error.text().toStdString());
    }
}

} // namespace

Database::Database(const QString &path)
    : m_connection(QUuid::createUuid().toString())
{
    // An absolute path cannot be taken for one of SQLite's special names, such as ":memory:".
    QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), m_connection)
        .setDatabaseName(QFileInfo(path).absoluteFilePath());
}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_connection);
}

QSqlQuery Database::run(const QString &statement, const QVariantList &values) const
{
    QSqlDatabase connection = QSqlDatabase::database(m_connection, false);
    if (!connection.isOpen() && !connection.open())
        throw StorageError(explain(connection.lastError()));
    QSqlQuery query(connection);
    query.setForwardOnly(true);
    const bool prepared = query.prepare(statement);
    for (const QVariant &value : values)
        query.addBindValue(value);
    if (!prepared || !query.exec())
        throw StorageError(explain(query.lastError()));
    return query;
}

bool Database::next(QSqlQuery &query)
{
    const bool hasRow = query.next();
    if (query.lastError().isValid())
        throw StorageError(explain(query.lastError()));
    return hasRow;
}

QVariant Database::valueOf(const QString &statement, const QVariantList &values) const
{
    QSqlQuery query = run(statement, values);
    return next(query) ? query.value(0) : QVariant();
}

bool succeeds(const std::function<void()> &step)
{
    try {
        step();
        return true;
    } catch (const StorageError &) {
        return false;
    }
}

} // namespace corehour
