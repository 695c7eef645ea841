#pragma once

#include "models/formats/cluster/read_cluster.h"
#include "models/formats/history/read_history.h"

namespace corehour {

/// What some files from a site hold, read together.
struct SiteFiles {
    std::optional<ClusterImport> cluster;
    std::optional<History> history;
    /// Sentences on what an archive lacks, and on what was passed over.
    Names warnings;
};

/// Tells each file's kind from its content, not its name. An archive stands for the files in it. The time zone that the
/// gathering script recorded holds unless the options choose another than UTC.
Result<SiteFiles> readSiteFiles(std::span<const std::string> paths, const HistoryOptions &options = {},
                                const Progress &progress = {});

} // namespace corehour
