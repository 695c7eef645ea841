#include "models/formats/cluster/readers/lshosts_reader.h"

#include "models/core/strings.h"
#include "models/formats/cluster/readers/host_listing.h"

#include <set>

namespace corehour::cluster {
namespace {

class LshostsReader
{
public:
    Status readLine(std::string_view line, Entry place);
    Result<Records> finish(const std::string &path) &&;

private:
    Status readHost(std::string_view line, const Names &words, Entry place);
    Status readGpu(std::string_view line, Names words, Entry place);
    tl::unexpected<Error> misfit(const Entry &place) const;

    Names m_headings;
    std::vector<Entry> m_hosts;
    std::set<std::string> m_names;
    /// Only the row of its first GPU names it.
    std::string m_gpuHost;
    Records m_records;
};

Status LshostsReader::readLine(std::string_view line, Entry place)
{
    Names words = spacedWordsOf(line);
    // A prompt may stand between two tables.
    if (words.empty() || isComment(words.front()) || line.find("lshosts") != std::string_view::npos)
        return {};
    if (equalsIgnoringCase(words.front(), "HOST_NAME"))
        m_headings = std::move(words);
    else if (!HostRow(m_headings, m_headings)["gpu_id"].empty())
        return readGpu(line, std::move(words), std::move(place));
    else if (!m_headings.empty())
        return readHost(line, words, std::move(place));
    return {};
}

tl::unexpected<Error> LshostsReader::misfit(const Entry &place) const
{
    return tl::unexpected(place.error(
        userText("The row does not fit the header's {} columns. The file may be cut short.", m_headings.size())));
}

Status LshostsReader::readHost(std::string_view line, const Names &words, Entry place)
{
    const std::size_t open = line.find('(');
    const std::size_t close = line.rfind(')');
    const bool hasResources = open != std::string_view::npos;
    if (words.size() < m_headings.size() || (hasResources && (close == std::string_view::npos || close < open)))
        return misfit(place);
    const HostRow row(m_headings, words);
    // A client only submits jobs.
    if (isOneOf(row["server"], "No"))
        return {};
    place.subject = Subject::Node;
    place.name = words.front();
    if (!m_names.insert(place.name).second)
        return tl::unexpected(place.error(
            userText("Two hosts are named {:.60}. If the names are cut short, use lshosts -w.", place.name)));
    place.settings = {{"CPUs", row["ncpus"]}, {"RealMemory", row["maxmem"]}};
    if (hasResources)
        place.set({"Features", joined(spacedWordsOf(line.substr(open + 1, close - open - 1)), ",")});
    m_hosts.push_back(std::move(place));
    return {};
}

Status LshostsReader::readGpu(std::string_view line, Names words, Entry place)
{
    if (line.front() == ' ' || line.front() == '\t')
        words.insert(words.begin(), m_gpuHost);
    m_gpuHost = words.front();
    if (words.size() < m_headings.size() || m_gpuHost.empty())
        return misfit(place);
    const HostRow row(m_headings, words);
    m_records.mention(Subject::Gres);
    if (row["gpu_id"].empty())
        return {};
    place.subject = Subject::Gres;
    place.name = m_gpuHost;
    place.settings = {{"Name", "gpu"}, {"Type", row["gpu_model"]}};
    return m_records.add(std::move(place));
}

Result<Records> LshostsReader::finish(const std::string &path) &&
{
    if (m_hosts.empty() && m_records.isEmpty())
        return fail(userText("The file lists no nodes."), path);
    if (!m_hosts.empty())
        m_records.setOtherScheduler({"LSF"});
    return addHosts(std::move(m_hosts), m_records).map([this] { return std::move(m_records); });
}

} // namespace

bool isLshostsOutput(std::string_view head)
{
    return hasHeader(head, "HOST_NAME ncpus") || hasHeader(head, "HOST_NAME gpu_id gpu_model");
}

Result<Records> readLshosts(LineReader &lines)
{
    return readListing<LshostsReader>(lines);
}

} // namespace corehour::cluster
