#include "models/formats/site/site_files.h"

#include "models/formats/history/pseudonyms.h"
#include "models/formats/history/table/table_layout.h"
#include "models/formats/text/line_reader.h"
#include "models/formats/text/named_time_zone.h"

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
        // A table with unknown headings is taken for jobs, whose columns can be mapped.
        const bool isHistory = isHistoryFile(lines->peek());
        if (!isHistory && isClusterFile(lines->peek()))
            clusterPaths.push_back(path);
        else if (isHistory || findTableLayout(lines->peek(), options.columns))
            historyPaths.push_back(path);
        else
            return fail(userText("This is neither a job history nor a description of a cluster."), path);
    }

    SiteFiles files;
    if (!clusterPaths.empty()) {
        auto cluster = namedTimeZone(options.timeZone).and_then([&](const TimeZone &zone) {
            return readCluster(clusterPaths, zone);
        });
        if (!cluster)
            return failureOf(cluster);
        cluster->pseudonyms = options.pseudonyms;
        if (options.pseudonyms)
            applyPseudonyms(cluster->scenario);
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
