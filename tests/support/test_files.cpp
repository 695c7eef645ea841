#include "tests/support/test_files.h"

#include <QFile>

namespace corehour::test {

std::string sourceFile(std::string_view relativePath)
{
    return std::string(COREHOUR_SOURCE_DIR "/").append(relativePath);
}

std::optional<std::string> outsideData(std::string_view relativePath)
{
    const std::string path = sourceFile("../shared/data/").append(relativePath);
    return QFile::exists(QString::fromStdString(path)) ? std::optional(path) : std::nullopt;
}

std::string readFile(const std::string &path)
{
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", path.c_str());
    return file.readAll().toStdString();
}

std::string ScratchFolder::path(std::string_view name) const
{
    return m_folder.path().toStdString().append("/").append(name);
}

std::string ScratchFolder::write(std::string_view name, std::string_view content) const
{
    QFile file(QString::fromStdString(path(name)));
    if (!file.open(QIODevice::WriteOnly) || file.write(QByteArrayView(content).toByteArray()) != std::ssize(content))
        qFatal("Cannot write %s", path(name).c_str());
    return path(name);
}

} // namespace corehour::test
