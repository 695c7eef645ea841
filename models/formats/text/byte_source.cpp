#include "models/formats/text/byte_source.h"

#include <archive.h>

#include <QTemporaryFile>

#include <filesystem>
#include <map>
#include <mutex>

namespace corehour {
namespace {

constexpr std::size_t copiedBlockBytes = std::size_t{1} << 17U;

tl::unexpected<Error> unreadable(const std::string &why, const std::string &path)
{
    return fail(userText("It cannot be read: {}.", why), path);
}

bool isStandardInput(const std::string &path)
{
    return path == "-" || path == "/dev/stdin";
}

Result<ByteSource> copyOfPipe(const std::string &path)
{
    QFile pipe(QString::fromStdString(path));
    if (!(isStandardInput(path) ? pipe.open(stdin, QIODevice::ReadOnly) : pipe.open(QIODevice::ReadOnly)))
        return unreadable(pipe.errorString().toStdString(), path);
    const auto copy = std::make_shared<QTemporaryFile>();
    const auto cannotCopy = [&] {
        return fail(userText("It cannot be copied to the temporary folder: {}.", copy->errorString().toStdString()),
                    path);
    };
    if (!copy->open())
        return cannotCopy();
    std::string block(copiedBlockBytes, '\0');
    while (const qint64 count = pipe.read(block.data(), std::ssize(block))) {
        if (count < 0)
            return unreadable(pipe.errorString().toStdString(), path);
        if (copy->pos() + count > maxUnpackedGibibytes << 30)
            return fail(userText("The pipe brings more than the limit of {} GiB.", maxUnpackedGibibytes), path);
        if (copy->write(block.data(), count) != count || !copy->flush())
            return cannotCopy();
    }
    if (copy->pos() == 0)
        return fail(userText("The file is empty."), path);
    const auto *bytes = reinterpret_cast<const char *>(copy->map(0, copy->pos()));
    if (!bytes)
        return cannotCopy();
    return ByteSource({bytes, static_cast<std::size_t>(copy->pos())}, copy);
}

/// A pipe belongs to the process, and so does its copy.
Result<ByteSource> openPipe(const std::string &path)
{
    static std::mutex mutex;
    static std::map<std::string, Result<ByteSource>> copies;
    const std::scoped_lock lock(mutex);
    const auto known = copies.find(path);
    return known != copies.end() ? known->second : copies.emplace(path, copyOfPipe(path)).first->second;
}

} // namespace

ArchiveReader makeArchiveReader()
{
    return {archive_read_new(), archive_read_free};
}

void supportCompression(archive *reader)
{
    archive_read_support_filter_gzip(reader);
    archive_read_support_filter_bzip2(reader);
    archive_read_support_filter_xz(reader);
    archive_read_support_filter_zstd(reader);
}

tl::unexpected<Error> damageIn(archive *reader, const std::string &path)
{
    const char *detail = archive_error_string(reader);
    return fail(detail ? userText("It is cut short, damaged or unreadable ({}).", detail)
                       : userText("It is cut short, damaged or unreadable."),
                path);
}

Result<ByteSource> ByteSource::open(const std::string &path)
{
    std::error_code error;
    if (isStandardInput(path) || std::filesystem::is_fifo(path, error))
        return openPipe(path);
    ByteSource source;
    source.m_path = path;
    source.m_size = std::filesystem::file_size(path, error);
    if (error)
        return unreadable(error.message(), path);
    if (source.m_size == 0)
        return fail(userText("The file is empty."), path);
    return source;
}

ByteSource::ByteSource(std::string_view bytes, std::shared_ptr<const void> owner)
    : m_bytes(bytes)
    , m_owner(std::move(owner))
    , m_size(bytes.size())
{
}

bool ByteSource::isZip() const
{
    constexpr std::string_view signature = "PK\3\4";
    if (m_path.empty())
        return m_bytes.starts_with(signature);
    QFile file(QString::fromStdString(m_path));
    return file.open(QIODevice::ReadOnly) && file.read(signature.size()).toStdString() == signature;
}

bool ByteSource::attachTo(archive *reader) const
{
    return (m_path.empty() ? archive_read_open_memory2(reader, m_bytes.data(), m_bytes.size(), copiedBlockBytes)
                           : archive_read_open_filename(reader, m_path.c_str(), copiedBlockBytes))
           == ARCHIVE_OK;
}

} // namespace corehour
