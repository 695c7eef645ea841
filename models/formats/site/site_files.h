#pragma once

#include "models/formats/cluster/read_cluster.h"
#include "models/formats/history/read_history.h"

namespace corehour {

/// What some files from a site hold, read together.
struct SiteFiles {
    std::optional<ClusterImport> cluster;
    std::optional<History> history;
};

/// Tells each file's kind from its content, not its name.
Result<SiteFiles> readSiteFiles(std::span<const std::string> paths, const HistoryOptions &options = {},
                                const Progress &progress = {});

} // namespace corehour
