#include "models/formats/cluster/readers/qhost_reader.h"

#include "models/core/strings.h"
#include "models/formats/cluster/readers/host_listing.h"

#include <algorithm>

namespace corehour::cluster {
namespace {

constexpr std::string_view qhostHeadings = "HOSTNAME NCPU MEMTOT";

struct ExecutionHost {
    Entry entry;
    Names queues;
    int slots = 0;
    int gpus = 0;
};

/// The number that a value begins with, as in "2.000000" or "2(gpu0 gpu1)".
int leadingCount(std::string_view value)
{
    return parseNumber<std::uint16_t>(value.substr(0, value.find_first_not_of("0123456789"))).value_or(0);
}

class QhostReader
{
public:
    Status readLine(std::string_view line, Entry place);
    Result<Records> finish(const std::string &path) &&;

private:
    Status readHost(const Names &words, Entry place);
    void readResource(std::string_view resource);
    Status readQueue(const Names &words, const Entry &place);

    Names m_headings;
    std::vector<ExecutionHost> m_hosts;
    /// The lines under the row "global" are about no host.
    bool m_isUnderHost = false;
    bool m_listsQueues = false;
    bool m_listsResources = false;
    bool m_countsMemory = false;
};

Status QhostReader::readLine(std::string_view line, Entry place)
{
    const Names words = spacedWordsOf(line);
    if (words.empty() || words.front().starts_with("--") || isComment(words.front()))
        return {};
    if (equalsIgnoringCase(words.front(), "HOSTNAME")) {
        m_headings = words;
        return {};
    }
    if (m_headings.empty())
        return {};
    if (line.front() != ' ' && line.front() != '\t')
        return readHost(words, std::move(place));
    if (!m_isUnderHost)
        return {};
    // As "hc:gpu=2.000000": the level, the kind of value, and the resource.
    const auto resource = std::ranges::find_if(words, [](const std::string &word) {
        return word.size() > 3 && word[2] == ':' && word.find('=') != std::string::npos;
    });
    if (resource != words.end()) {
        readResource(*resource);
        return {};
    }
    return readQueue(words, place);
}

Status QhostReader::readHost(const Names &words, Entry place)
{
    if (words.size() != m_headings.size())
        return tl::unexpected(place.error(
            userText("The row does not fit the header's {} columns. The file may be cut short.", m_headings.size())));
    m_isUnderHost = words.front() != "global";
    if (!m_isUnderHost)
        return {};
    const HostRow row(m_headings, words);
    place.subject = Subject::Node;
    place.name = words.front();
    // A host that does not answer keeps its size, and has no load and no memory in use.
    const bool isDown = row["LOAD"].empty() && row["NLOAD"].empty() && row["MEMUSE"].empty();
    place.settings = {{"CPUs", row["NCPU"]}, {"RealMemory", row["MEMTOT"]}, {"State", isDown ? "DOWN" : "UP"}};
    if (const int cores = leadingCount(row["NCOR"]); cores > 0 && row["NTHR"] == row["NCPU"])
        place.set({"ThreadsPerCore", std::to_string(leadingCount(row["NTHR"]) / cores)});
    m_hosts.push_back({std::move(place)});
    return {};
}

void QhostReader::readResource(std::string_view resource)
{
    const std::size_t sign = resource.find('=');
    const std::string_view name = resource.substr(3, sign - 3);
    m_listsResources = true;
    m_countsMemory |=
        resource.starts_with("hc:") && isOneOf(name, "h_vmem mem_free m_mem_free virtual_free h_rss h_data");
    // Each site names its own resource for GPUs.
    if (resource.front() == 'h'
        && isOneOf(name, "gpu gpus ngpu ngpus num_gpu num_gpus gpu_card m_gpu cuda cuda.devices"))
        m_hosts.back().gpus = std::max(m_hosts.back().gpus, leadingCount(resource.substr(sign + 1)));
}

/// As "all.q BIP 0/4/32", in which the last number is its slots. The lines of jobs are of another shape.
Status QhostReader::readQueue(const Names &words, const Entry &place)
{
    const bool hasType = words.size() > 1 && words[1].find_first_not_of("BIPCNT") == std::string::npos;
    const std::string_view slots = words.size() > (hasType ? 2U : 1U) ? std::string_view(words[hasType ? 2 : 1]) : "";
    const bool hasSlots =
        slots.find('/') != slots.npos && slots.find_first_not_of("0123456789/") == slots.npos && !slots.ends_with('/');
    if (hasType && !hasSlots && words.size() <= 3)
        return tl::unexpected(place.error(userText("The queue's slots are missing. The file may be cut short.")));
    if (hasSlots && !parseNumber<std::int64_t>(words.front())) {
        m_listsQueues = true;
        m_hosts.back().queues.push_back(words.front());
        m_hosts.back().slots += leadingCount(slots.substr(slots.rfind('/') + 1));
    }
    return {};
}

Result<Records> QhostReader::finish(const std::string &path) &&
{
    if (m_hosts.empty())
        return fail(userText("The file lists no nodes."), path);
    Records records;
    records.setOtherScheduler({"Grid Engine", m_countsMemory});
    if (std::ranges::any_of(m_hosts, &ExecutionHost::gpus))
        records.note(userText("qhost may show only the GPUs that are free. A history adds those that jobs held."));
    std::vector<Entry> entries;
    for (auto &[entry, queues, slots, gpus] : m_hosts) {
        if (m_listsQueues)
            entry.set({"Partitions", joined(queues, ",")});
        if (slots > 0)
            entry.set({"CPUEfctv", std::to_string(std::min(slots, leadingCount(entry.value("CPUs"))))});
        if (m_listsResources)
            entry.set({"Gres", fmt::format("gpu:{}", gpus)});
        entries.push_back(std::move(entry));
    }
    return addHosts(std::move(entries), records).map([&records] { return std::move(records); });
}

} // namespace

bool isQhostOutput(std::string_view head)
{
    return hasHeader(head, qhostHeadings);
}

Result<Records> readQhost(LineReader &lines)
{
    return readListing<QhostReader>(lines);
}

} // namespace corehour::cluster
