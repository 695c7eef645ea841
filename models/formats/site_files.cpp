#include "models/formats/site_files.h"

#include "models/formats/line_reader.h"

namespace corehour {

Result<SiteFiles> readSiteFiles(std::span<const std::string> paths, const HistoryOptions &options,
                                const Progress &progress)
{
    std::vector<std::string> historyPaths;
    for (const std::string &path : paths) {
        const auto lines = LineReader::open(path);
        if (!lines)
            return failureOf(lines);
        if (!isHistoryFile(lines->peek()))
            return fail(userText("This is neither a job history nor a description of a cluster."), path);
        historyPaths.push_back(path);
    }

    SiteFiles files;
    if (!historyPaths.empty()) {
        auto history = readHistory(historyPaths, options, progress);
        if (!history)
            return failureOf(history);
        files.history = std::move(*history);
    }
    return files;
}

} // namespace corehour
