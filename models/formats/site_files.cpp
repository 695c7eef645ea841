#include "models/formats/site_files.h"

#include "models/formats/history/named_time_zone.h"
#include "models/formats/line_reader.h"

namespace corehour {

Result<SiteFiles> readSiteFiles(std::span<const std::string> paths, const HistoryOptions &options,
                                const Progress &progress)
{
    std::vector<std::string> clusterPaths;
    std::vector<std::string> historyPaths;
    for (const std::string &path : paths) {
        const auto lines = LineReader::open(path);
        if (!lines)
            return failureOf(lines);
        if (isClusterFile(lines->peek()))
            clusterPaths.push_back(path);
        else if (isHistoryFile(lines->peek()))
            historyPaths.push_back(path);
        else
            return fail(userText("This is neither a job history nor a description of a cluster."), path);
    }

    SiteFiles files;
    if (!clusterPaths.empty()) {
        auto cluster = namedTimeZone(options.timeZone).and_then([&](const TimeZone &zone) { return readCluster(clusterPaths, zone); });
        if (!cluster)
            return failureOf(cluster);
        files.cluster = std::move(*cluster);
    }
    if (!historyPaths.empty()) {
        auto history = readHistory(historyPaths, options, progress);
        if (!history)
            return failureOf(history);
        files.history = std::move(*history);
    }
    return files;
}

} // namespace corehour
