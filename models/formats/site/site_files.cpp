#include "models/formats/site/site_files.h"

#include "models/formats/site/file_sorter.h"
#include "models/formats/text/named_time_zone.h"

namespace corehour {
namespace {

Result<SiteFiles> readSorted(const Names &clusterPaths, const Names &historyPaths, const HistoryOptions &options,
                             const Progress &progress)
{
    SiteFiles files;
    if (!clusterPaths.empty()) {
        auto cluster = namedTimeZone(options.timeZone).and_then([&](const TimeZone &zone) {
            return readCluster(clusterPaths, options.timeZone.empty() ? std::nullopt : std::optional(zone));
        });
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

} // namespace

Result<SiteFiles> readSiteFiles(std::span<const std::string> paths, const HistoryOptions &options,
                                const Progress &progress)
{
    FileSorter sorter(options.columns);
    const auto read = [&] {
        HistoryOptions settled = options;
        if (options.timeZone.empty())
            settled.timeZone = sorter.timeZone();
        return readSorted(sorter.clusterPaths(), sorter.historyPaths(), settled, progress);
    };
    auto files = sorter.add(paths, progress).and_then(read);
    if (!files)
        return tl::unexpected(sorter.reworded(files.error()));
    files->warnings = sorter.warnings();
    return files;
}

} // namespace corehour
