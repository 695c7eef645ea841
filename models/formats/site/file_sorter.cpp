#include "models/formats/site/file_sorter.h"

#include "models/core/strings.h"
#include "models/formats/cluster/read_cluster.h"
#include "models/formats/history/read_history.h"
#include "models/formats/history/table/table_layout.h"
#include "models/formats/site/gathering.h"
#include "models/formats/text/workbook/sheet_paths.h"

#include <filesystem>

namespace corehour {
namespace {

std::string neitherKind()
{
    return userText("This is neither a job history nor a description of a cluster.");
}

} // namespace

Status FileSorter::add(std::span<const std::string> paths, const Progress &progress)
{
    for (const std::string &path : paths) {
        if (Status added =
                SiteArchive::isArchive(path) ? addArchive(path, progress) : addParts(path, sheetPathsOf(path));
            !added)
            return added;
    }
    if (m_clusterPaths.empty() && m_historyPaths.empty() && !paths.empty())
        return fail(std::string(trimmed(neitherKind() + ' ' + joined(m_warnings, " "))), paths.front());
    return {};
}

Error FileSorter::reworded(Error error) const
{
    for (const SiteArchive &archive : m_archives)
        error = {archive.reworded(error.cause), archive.reworded(error.file), error.line};
    return error;
}

Status FileSorter::addArchive(const std::string &path, const Progress &progress)
{
    return SiteArchive::unpack(path, progress).and_then([&](SiteArchive archive) {
        Names parts;
        for (const std::string &file : m_archives.emplace_back(std::move(archive)).files())
            std::ranges::move(sheetPathsOf(file), std::back_inserter(parts));
        return addParts(path, parts);
    });
}

Status FileSorter::addParts(const std::string &whole, const Names &parts)
{
    Names unknown;
    for (const std::string &part : parts) {
        const auto isKnown = addIfKnown(part);
        if (!isKnown)
            return failureOf(isKnown);
        if (!*isKnown)
            unknown.push_back(std::filesystem::path(part).filename().string());
    }
    if (parts.empty())
        return fail(neitherKind(), whole);
    if (unknown.size() == parts.size())
        return addTableOfJobs(parts.front());
    constexpr std::size_t mostNamed = 20;
    if (unknown.size() > mostNamed) {
        unknown.resize(mostNamed);
        unknown.emplace_back("…");
    }
    if (!unknown.empty())
        m_warnings.push_back(
            userText("These were not recognised as jobs or as a part of the cluster: {}.", joined(unknown)));
    return {};
}

Result<bool> FileSorter::addIfKnown(const std::string &path)
{
    auto lines = LineReader::open(path);
    if (!lines)
        return failureOf(lines);
    const std::string_view head = lines->peek();
    if (isGatheringRecord(head)) {
        return readGatheringRecord(*lines).map([this](const GatheringRecord &record) {
            m_timeZone = record.timeZone;
            for (const std::string &gap : record.gaps)
                m_warnings.push_back(userText("The gathering script reported a gap: {}", gap));
            return true;
        });
    }
    if (isNodeEventList(head))
        return true;
    if (isHistoryFile(head))
        m_historyPaths.push_back(path);
    else if (isClusterFile(head))
        m_clusterPaths.push_back(path);
    else
        return false;
    return true;
}

/// A table with unknown headings is taken for jobs, whose columns can be mapped.
Status FileSorter::addTableOfJobs(const std::string &path)
{
    return LineReader::open(path).and_then([&](const LineReader &lines) -> Status {
        if (!findTableLayout(lines.peek(), m_columns))
            return fail(neitherKind(), path);
        m_historyPaths.push_back(path);
        return {};
    });
}

} // namespace corehour
