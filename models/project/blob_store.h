#pragma once

#include "models/core/bytes.h"
#include "models/project/database.h"

#include <span>
#include <string>

namespace corehour {

/// As PlainData, but it may hold floating-point numbers, since it is not hashed.
template <typename T>
concept Storable = std::is_trivially_copyable_v<T> && !std::is_pointer_v<T>;

/// The named arrays of one workload or schedule, kept in chunks with checksums.
class BlobStore
{
public:
    BlobStore(const Database &database, QString owner)
        : m_database(database)
        , m_owner(std::move(owner))
    {
    }

    static void createTable(const Database &database);
    static QStringList owners(const Database &database);

    void remove() const;
    bool has(std::string_view name) const;

    template <Storable T>
    void write(std::string_view name, const std::vector<T> &items) const
    {
        writeBytes(name, {reinterpret_cast<const char *>(items.data()), items.size() * sizeof(T)});
    }

    template <Storable T>
    void read(std::string_view name, std::vector<T> &items) const
    {
        items.resize(sizeInBytes(name) / sizeof(T));
        readBytes(name, {reinterpret_cast<char *>(items.data()), items.size() * sizeof(T)});
    }

    void write(std::string_view name, const std::vector<std::string> &texts) const;
    void read(std::string_view name, std::vector<std::string> &texts) const;

private:
    void writeBytes(std::string_view name, std::string_view bytes) const;
    std::size_t sizeInBytes(std::string_view name) const;
    /// The array must fill the room exactly.
    void readBytes(std::string_view name, std::span<char> room) const;

    const Database &m_database;
    QString m_owner;
};

[[noreturn]] void throwDamaged();

} // namespace corehour
