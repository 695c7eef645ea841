#include "tests/input/archives.h"

#include "tests/support/test_files.h"

#include <archive.h>
#include <archive_entry.h>

namespace corehour::test {
namespace {

std::string packed(const ArchiveMembers &members, const char *suffix)
{
    const ScratchFolder folder;
    const std::string path = folder.path("packed") + suffix;
    archive *writer = archive_write_new();
    archive_write_set_format_filter_by_ext(writer, path.c_str());
    archive_write_open_filename(writer, path.c_str());
    for (const auto &[name, content] : members) {
        archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_mode(entry, AE_IFREG | 0644U);
        archive_entry_set_size(entry, std::ssize(content));
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return readFile(path);
}

} // namespace

std::string zipOf(const ArchiveMembers &members)
{
    return packed(members, ".zip");
}

std::string tarGzOf(const ArchiveMembers &members)
{
    return packed(members, ".tar.gz");
}

std::string inputSample(std::string_view name)
{
    return sourceFile("tests/data/input/").append(name);
}

} // namespace corehour::test
