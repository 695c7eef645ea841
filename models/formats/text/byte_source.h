#pragma once

#include "models/core/error.h"

#include <memory>
#include <string>
#include <string_view>

struct archive;

namespace corehour {

/// The most that a pipe may bring, or an archive unpack to.
constexpr std::int64_t maxUnpackedGibibytes = 16;

using ArchiveReader = std::unique_ptr<archive, int (*)(archive *)>;

/// With no filter or format turned on.
ArchiveReader makeArchiveReader();
/// Turns on gzip, bzip2, xz and zstd.
void supportCompression(archive *reader);
/// The reader's last error, as that of this file.
tl::unexpected<Error> damageIn(archive *reader, const std::string &path);

/// Bytes that can be read from their start any number of times.
class ByteSource
{
public:
    /// “-” is standard input. That, like any pipe, can be read only once, so it is copied to a temporary file with no
    /// name, which serves for the same path until the program ends. Fails if there are no bytes.
    static Result<ByteSource> open(const std::string &path);

    /// The owner keeps the bytes alive.
    ByteSource(std::string_view bytes, std::shared_ptr<const void> owner);

    std::uintmax_t size() const { return m_size; }
    bool isZip() const;
    /// The reader must not be used after this object has gone.
    bool attachTo(archive *reader) const;

private:
    ByteSource() = default;

    /// Empty where the bytes are in memory.
    std::string m_path;
    std::string_view m_bytes;
    std::shared_ptr<const void> m_owner;
    std::uintmax_t m_size = 0;
};

} // namespace corehour
