#include "models/formats/site/site_archive.h"

#include "models/core/quantity_text.h"
#include "models/formats/text/whole_file.h"
#include "models/formats/text/workbook/workbook_parts.h"

#include <archive.h>
#include <archive_entry.h>

#include <QTemporaryDir>

#include <filesystem>

namespace corehour {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t maxArchiveEntries = 10'000;

/// Job records shrink to a twentieth or so. What shrinks far more is refused before it fills the disk.
std::int64_t unpackingLimit(std::uintmax_t packedBytes)
{
    constexpr std::int64_t greatestRatio = 200;
    constexpr std::int64_t alwaysAllowed = std::int64_t{256} << 20U;
    return std::clamp(static_cast<std::int64_t>(packedBytes) * greatestRatio, alwaysAllowed,
                      maxUnpackedGibibytes << 30U);
}

ArchiveReader makeEntryReader()
{
    ArchiveReader reader = makeArchiveReader();
    supportCompression(reader.get());
    archive_read_support_format_tar(reader.get());
    archive_read_support_format_zip_seekable(reader.get());
    return reader;
}

std::string nameOfEntry(archive_entry *entry)
{
    const char *name = archive_entry_pathname(entry);
    return name ? name : "";
}

bool leadsOutside(std::string name)
{
    std::ranges::replace(name, '\\', '/');
    const fs::path path(name);
    return path.has_root_path() || std::ranges::count(path, fs::path("..")) > 0;
}

Status copyEntry(archive *reader, std::int64_t size, const fs::path &target)
{
    QFile file(target);
    if (Status made = makeFolder(target.parent_path().string()); !made)
        return made;
    bool isWritten = file.open(QIODevice::WriteOnly);
    std::string block(std::size_t{1} << 17U, '\0');
    while (const la_ssize_t count = isWritten ? archive_read_data(reader, block.data(), block.size()) : 0) {
        if (count < 0 || file.pos() + count > size)
            return damageIn(reader, {});
        isWritten = file.write(block.data(), count) == count && file.flush();
    }
    if (!isWritten)
        return fail(userText("It cannot be copied to the temporary folder: {}.", file.errorString().toStdString()));
    return {};
}

Result<std::vector<std::string>> unpackInto(const fs::path &folder, const ByteSource &source, const Progress &progress)
{
    const ArchiveReader reader = makeEntryReader();
    if (!source.attachTo(reader.get()))
        return damageIn(reader.get(), {});
    std::vector<std::string> files;
    const std::int64_t limit = unpackingLimit(source.size());
    std::int64_t room = limit;
    archive_entry *entry = nullptr;
    for (std::int64_t count = 1; !progress.stopRequested(); ++count) {
        const int read = archive_read_next_header(reader.get(), &entry);
        if (read == ARCHIVE_EOF)
            return files;
        if (read != ARCHIVE_OK && read != ARCHIVE_WARN)
            return damageIn(reader.get(), {});
        const std::string name = nameOfEntry(entry);
        const std::int64_t size = archive_entry_size(entry);
        if (leadsOutside(name))
            return fail(userText("It holds the path “{:.200}”, which leads out of the archive.", name));
        if (count > maxArchiveEntries)
            return fail(userText("It holds more than the limit of {} files.", formatCount(maxArchiveEntries)));
        if (size < 0 || size > room)
            return fail(userText("It unpacks to more than {} MiB, the limit for an archive of its size.",
                                 formatCount(limit >> 20U)));
        room -= size;
        const fs::path target = (folder / name).lexically_normal();
        if (archive_entry_filetype(entry) != AE_IFREG || size == 0 || target.filename().string().starts_with('.'))
            continue;
        if (const Status copied = copyEntry(reader.get(), size, target); !copied)
            return failureOf(copied);
        files.push_back(target.string());
    }
    return cancelled();
}

} // namespace

bool SiteArchive::isArchive(const std::string &path)
{
    const auto source = ByteSource::open(path);
    const ArchiveReader reader = makeEntryReader();
    archive_entry *entry = nullptr;
    const auto hasNext = [&] {
        const int read = archive_read_next_header(reader.get(), &entry);
        return read == ARCHIVE_OK || read == ARCHIVE_WARN;
    };
    if (!source || !source->attachTo(reader.get()) || !hasNext())
        return false;
    if (!source->isZip())
        return true;
    while (nameOfEntry(entry) != xlsxBookPart && nameOfEntry(entry) != odsContentPart) {
        if (!hasNext())
            return true;
    }
    return false;
}

Result<SiteArchive> SiteArchive::unpack(const std::string &path, const Progress &progress)
{
    SiteArchive unpacked;
    unpacked.m_path = path;
    const auto folder = unpacked.m_folder = std::make_shared<const QTemporaryDir>();
    if (!folder->isValid())
        return fail(userText("It cannot be copied to the temporary folder: {}.", folder->errorString().toStdString()),
                    path);
    auto files = ByteSource::open(path).and_then(
        [&](const ByteSource &source) { return unpackInto(folder->path().toStdString(), source, progress); });
    if (!files)
        return fail(files.error().cause, path);
    // A file that was added again has replaced its first version.
    std::ranges::sort(*files);
    std::ranges::unique_copy(*files, std::back_inserter(unpacked.m_files));
    return unpacked;
}

std::string SiteArchive::reworded(const std::string &text) const
{
    return QByteArray::fromStdString(text).replace(m_folder->path().toUtf8(), m_path.c_str()).toStdString();
}

} // namespace corehour
