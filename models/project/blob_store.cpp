#include "models/project/blob_store.h"

#include "models/core/hasher.h"
#include "models/core/user_text.h"
#include "models/project/qt_text.h"

namespace corehour {
namespace {

constexpr std::size_t chunkBytes = std::size_t{4} << 20U;

qint64 checksumOf(std::string_view bytes)
{
    return static_cast<qint64>(Hasher().add(bytes).result());
}

} // namespace

void throwDamaged()
{
    throw StorageError(userText("The file is damaged: its jobs or results are not as they were saved."));
}

void BlobStore::createTable(const Database &database)
{
    database.run("CREATE TABLE IF NOT EXISTS chunk (owner TEXT NOT NULL, name TEXT NOT NULL, place INTEGER NOT NULL, "
                 "checksum INTEGER NOT NULL, bytes BLOB, PRIMARY KEY (owner, name, place))");
}

QStringList BlobStore::owners(const Database &database)
{
    QStringList owners;
    for (QSqlQuery rows = database.run("SELECT DISTINCT owner FROM chunk"); Database::next(rows);)
        owners.append(rows.value(0).toString());
    return owners;
}

void BlobStore::remove() const
{
    m_database.run("DELETE FROM chunk WHERE owner = ?", {m_owner});
}

// An array ends with its first chunk that is not full, which may be empty, so a lost chunk never goes unseen.
void BlobStore::writeBytes(std::string_view name, std::string_view bytes) const
{
    for (std::size_t place = 0; place * chunkBytes <= bytes.size(); ++place) {
        const std::string_view chunk = bytes.substr(place * chunkBytes, chunkBytes);
        m_database.run("INSERT INTO chunk VALUES (?, ?, ?, ?, ?)",
                       {m_owner, toQString(name), static_cast<qint64>(place), checksumOf(chunk),
                        QByteArray::fromRawData(chunk.data(), static_cast<qsizetype>(chunk.size()))});
    }
}

bool BlobStore::has(std::string_view name) const
{
    return sizeInBytes(name) > 0;
}

std::size_t BlobStore::sizeInBytes(std::string_view name) const
{
    // Capped, so that a damaged length cannot ask for all memory.
    return m_database
        .valueOf("SELECT sum(min(length(bytes), ?)) FROM chunk WHERE owner = ? AND name = ?",
                 {static_cast<qint64>(chunkBytes), m_owner, toQString(name)})
        .toULongLong();
}

void BlobStore::readBytes(std::string_view name, std::span<char> room) const
{
    QSqlQuery rows =
        m_database.run("SELECT place, checksum, bytes FROM chunk WHERE owner = ? AND name = ? ORDER BY place",
                       {m_owner, toQString(name)});
    for (std::size_t place = 0; place * chunkBytes <= room.size(); ++place) {
        if (!Database::next(rows) || rows.value(0).toULongLong() != place)
            throwDamaged();
        const QByteArray stored = rows.value(2).toByteArray();
        const std::string_view chunk(stored.constData(), stored.size());
        const std::span<char> rest = room.subspan(place * chunkBytes);
        if (chunk.size() != std::min(rest.size(), chunkBytes) || rows.value(1).toLongLong() != checksumOf(chunk))
            throwDamaged();
        chunk.copy(rest.data(), chunk.size());
    }
}

void BlobStore::write(std::string_view name, const std::vector<std::string> &texts) const
{
    std::vector<std::uint32_t> lengths;
    std::string characters;
    for (const std::string &text : texts) {
        lengths.push_back(static_cast<std::uint32_t>(text.size()));
        characters += text;
    }
    write(std::string(name) + ".lengths", lengths);
    writeBytes(name, characters);
}

void BlobStore::read(std::string_view name, std::vector<std::string> &texts) const
{
    std::vector<std::uint32_t> lengths;
    read(std::string(name) + ".lengths", lengths);
    std::string characters(sizeInBytes(name), 0);
    readBytes(name, characters);
    texts.clear();
    std::string_view rest = characters;
    for (const std::uint32_t length : lengths) {
        if (length > rest.size())
            throwDamaged();
        texts.emplace_back(rest.substr(0, length));
        rest.remove_prefix(length);
    }
}

} // namespace corehour
