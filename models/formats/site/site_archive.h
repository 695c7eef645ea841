#pragma once

#include "models/core/progress.h"

#include <memory>
#include <vector>

class QTemporaryDir;

namespace corehour {

/// A tar or zip archive of a site's files, unpacked in a private folder that goes with this object.
class SiteArchive
{
public:
    /// By its content. A workbook is none.
    static bool isArchive(const std::string &path);

    /// Fails on damage, on a path that leads out of the archive, and past the limits on size and on the count of files.
    static Result<SiteArchive> unpack(const std::string &path, const Progress &progress = {});

    /// In the order of their names. Links, and files that are hidden or empty, are left out.
    const std::vector<std::string> &files() const { return m_files; }

    /// With the archive's path wherever the text has that of the folder.
    std::string reworded(const std::string &text) const;

private:
    std::string m_path;
    std::shared_ptr<const QTemporaryDir> m_folder;
    std::vector<std::string> m_files;
};

} // namespace corehour
