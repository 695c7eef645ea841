#pragma once

#include "models/core/error.h"

#include <QSqlQuery>
#include <QVariantList>

#include <functional>
#include <stdexcept>

namespace corehour {

/// Thrown inside the project file's code only, so that each statement need not be checked; it never reaches a caller.
struct StorageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A connection to an SQLite file. Closing it rolls back a transaction that is still open.
class Database
{
public:
    explicit Database(const QString &path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// The query must not outlive this object.
    QSqlQuery run(const QString &statement, const QVariantList &values = {}) const;

    /// Moves to the next row, telling a damaged file from the end of the rows.
    static bool next(QSqlQuery &query);

    /// The first column of the first row; null if there is none.
    QVariant valueOf(const QString &statement, const QVariantList &values = {}) const;

private:
    QString m_connection;
};

/// Whether the step ran without a StorageError.
bool succeeds(const std::function<void()> &step);

/// Opens the file for `use`, and returns what that returns or throws.
template <typename Use, typename Returned = std::invoke_result_t<Use, const Database &>>
Result<Returned> withDatabase(const QString &path, const Use &use)
{
    try {
        return Status().map([&] { return use(Database(path)); });
    } catch (const StorageError &error) {
        return fail(error.what(), path.toStdString());
    }
}

} // namespace corehour
