#pragma once

#include "models/core/field.h"
#include "models/formats/history/column_mapping.h"
#include "models/formats/site/site_archive.h"

#include <span>

namespace corehour {

/// Sorts a site's files by their content, looking into archives and workbooks. Its paths are good for as long as it is.
class FileSorter
{
public:
    explicit FileSorter(ColumnMapping columns)
        : m_columns(std::move(columns))
    {
    }

    /// Fails on a file of no known kind. A member or a sheet of that sort is passed over, as long as another is known.
    Status add(std::span<const std::string> paths, const Progress &progress);

    const Names &clusterPaths() const { return m_clusterPaths; }
    const Names &historyPaths() const { return m_historyPaths; }
    /// Empty unless the gathering script recorded one.
    const std::string &timeZone() const { return m_timeZone; }
    const Names &warnings() const { return m_warnings; }

    /// With the paths of archives in place of the folders that they were unpacked in.
    Error reworded(Error error) const;

private:
    Status addArchive(const std::string &path, const Progress &progress);
    Status addParts(const std::string &whole, const Names &parts);
    /// Returns whether its kind is known.
    Result<bool> addIfKnown(const std::string &path);
    Status addTableOfJobs(const std::string &path);

    ColumnMapping m_columns;
    std::vector<SiteArchive> m_archives;
    Names m_clusterPaths;
    Names m_historyPaths;
    std::string m_timeZone;
    Names m_warnings;
};

} // namespace corehour
