#pragma once

#include <QTemporaryDir>

#include <optional>
#include <string>
#include <string_view>

namespace corehour::test {

/// A file of the checkout, by its path from the root.
std::string sourceFile(std::string_view relativePath);

/// A file under ../shared/data, which holds public logs that the project may not copy. Skip the test without it.
std::optional<std::string> outsideData(std::string_view relativePath);

std::string readFile(const std::string &path);

/// A folder that is removed with this object.
class ScratchFolder
{
public:
    std::string path(std::string_view name) const;
    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view content) const;

private:
    QTemporaryDir m_folder;
};

} // namespace corehour::test
