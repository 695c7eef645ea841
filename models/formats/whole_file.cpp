#include "models/formats/whole_file.h"

#include <QSaveFile>
#include <filesystem>

namespace corehour {

Status writeWholeFile(const std::string &path, const std::function<void(QIODevice &)> &write)
{
    QSaveFile file(QString::fromStdString(path));
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.commit())
            return {};
    }
    return fail(userText("It cannot be written: {}.", file.errorString().toStdString()), path);
}

Status writeWholeFile(const std::string &path, std::string_view content)
{
    return writeWholeFile(path, [content](QIODevice &file) { file.write(content.data(), std::ssize(content)); });
}

Status makeFolder(const std::string &path)
{
    std::error_code error;
    std::filesystem::create_directories(path, error);
    return error ? fail(userText("The folder cannot be made: {}.", error.message()), path) : Status();
}

} // namespace corehour
