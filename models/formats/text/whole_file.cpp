#include "models/formats/text/whole_file.h"

#include "models/formats/text/line_reader.h"

#include <QSaveFile>
#include <filesystem>

namespace corehour {
namespace {

/// As the disk fills, a write is cut short without an error. Only writing the rest brings that out.
bool writeAll(QIODevice &file, std::string_view content)
{
    while (!content.empty()) {
        const qint64 written = file.write(content.data(), static_cast<qint64>(content.size()));
        if (written <= 0)
            return false;
        content.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

} // namespace

Result<std::string> readWholeText(const std::string &path, std::size_t mostMebibytes)
{
    auto lines = LineReader::open(path);
    if (!lines)
        return failureOf(lines);
    std::string text;
    while (const auto line = lines->next()) {
        if (text.append(*line).append("\n").size() > mostMebibytes << 20U)
            return fail(userText("The text is longer than the limit of {} MiB.", mostMebibytes), path);
    }
    return lines->status().map([&text] { return std::move(text); });
}

Status writeWholeFile(const std::string &path, std::string_view content)
{
    QSaveFile file(QString::fromStdString(path));
    // Unbuffered, as commit() ignores a failure to write what is left in the buffer.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeAll(file, content) && file.commit())
        return {};
    return fail(userText("It cannot be written: {}.", file.errorString().toStdString()), path);
}

Status makeFolder(const std::string &path)
{
    std::error_code error;
    std::filesystem::create_directories(path, error);
    return error ? fail(userText("The folder cannot be made: {}.", error.message()), path) : Status();
}

Status makePrivateFolder(const std::string &path)
{
    return makeFolder(path).and_then([&path] {
        std::error_code error;
        std::filesystem::permissions(path, std::filesystem::perms::owner_all, error);
        return error ? fail(userText("The folder cannot be closed to others: {}.", error.message()), path) : Status();
    });
}

} // namespace corehour
