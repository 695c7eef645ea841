#include "models/formats/cluster/readers/pbs_cluster_reader.h"

#include "models/core/strings.h"
#include "models/formats/cluster/key_values.h"
#include "models/formats/cluster/readers/pbs_objects.h"

#include <algorithm>
#include <unordered_map>

namespace corehour::cluster {
namespace {

bool isQmgrCommand(std::string_view line)
{
    return isOneOf(takeWord(line), "create set") && isOneOf(takeWord(line), "queue node server sched resource hook");
}

/// Only the attributes that say something of capacity are kept, as a busy node's others are long.
bool isKept(const Entry &object, std::string_view key)
{
    if (object.subject == Subject::Partition)
        return object.settings.size() < maxSettingCount;
    return isOneOf(key, "state np gpus ntype status properties queue resv_enable sharing default_queue "
                        "resources_available.ncpus resources_available.ngpus resources_available.mem "
                        "resources_available.Qlist resources_max.walltime resources_default.walltime "
                        "resources_max.nodect");
}

/// As "np = 32" or "properties += ib". False for a line of another shape.
bool takeAttribute(std::string_view text, Entry &object)
{
    Setting setting = settingOf(text);
    const bool adds = setting.key.ends_with('+');
    setting.key = trimmed(std::string_view(setting.key).substr(0, setting.key.size() - (adds ? 1 : 0)));
    if (text.find('=') == std::string_view::npos || setting.key.find(' ') != std::string::npos)
        return false;
    std::erase(setting.value, '"');
    if (adds && object.find(setting.key) && object.value(setting.key).size() < maxLineBytes)
        setting.value = fmt::format("{},{}", object.value(setting.key), setting.value);
    if (isKept(object, setting.key))
        object.set(std::move(setting));
    return true;
}

/// Whether the last lacks one of these attributes that all before it have.
bool endsEarly(std::span<const Entry> objects, std::string_view keys)
{
    return objects.size() > 1 && std::ranges::any_of(split(keys, ' '), [objects](std::string_view key) {
               const auto has = [key](const Entry &object) { return object.find(key) != nullptr; };
               return !has(objects.back()) && std::ranges::all_of(objects.first(objects.size() - 1), has);
           });
}

tl::unexpected<Error> cutShortAt(const Entry &place)
{
    return tl::unexpected(place.error(userText("The description that begins here is cut short.")));
}

class PbsClusterReader
{
public:
    Status readLine(std::string_view line, Entry place);
    Result<Records> finish(const std::string &path) const;

private:
    Status readCommand(std::string_view line, Entry place);
    Entry &objectNamed(Entry place);

    PbsObjects m_objects;
    std::unordered_map<std::string, std::size_t> m_nodePlaces;
    std::unordered_map<std::string, std::size_t> m_queuePlaces;
    /// A line that is not indented, which is a node's name if attributes follow.
    std::optional<Entry> m_heading;
    /// pbsnodes ends each node with an empty line.
    Entry *m_openNode = nullptr;
    /// The last line so far, if it is no whole attribute.
    std::optional<Entry> m_fragment;
};

Entry &PbsClusterReader::objectNamed(Entry place)
{
    const bool isNode = place.subject == Subject::Node;
    std::vector<Entry> &objects = isNode ? m_objects.nodes : m_objects.queues;
    const auto [index, isNew] = (isNode ? m_nodePlaces : m_queuePlaces).try_emplace(place.name, objects.size());
    return isNew ? objects.emplace_back(std::move(place)) : objects[index->second];
}

Status PbsClusterReader::readCommand(std::string_view line, Entry place)
{
    const bool sets = isOneOf(takeWord(line), "set");
    const std::string kind = lowerCased(takeWord(line));
    if (!isOneOf(kind, "queue node server"))
        return {};
    if (kind != "server") {
        place.subject = kind == "node" ? Subject::Node : Subject::Partition;
        place.name = takeWord(line);
    }
    if ((kind != "server" && place.name.empty()) || (sets && trimmed(line).ends_with('=')))
        return cutShortAt(place);
    const bool isWhole = takeAttribute(line, kind == "server" ? m_objects.server : objectNamed(place));
    return isWhole || !sets ? Status() : cutShortAt(place);
}

Status PbsClusterReader::readLine(std::string_view line, Entry place)
{
    const std::string_view text = trimmed(line);
    if (line.empty())
        m_openNode = nullptr;
    if (text.empty() || isComment(text))
        return {};
    m_fragment.reset();
    if (isQmgrCommand(text)) {
        m_heading.reset();
        m_openNode = nullptr;
        return readCommand(text, std::move(place));
    }
    if (line.front() != ' ' && line.front() != '\t' && text.find(" = ") == std::string_view::npos) {
        place.subject = Subject::Node;
        place.name = text;
        m_fragment = m_heading = std::move(place);
        return {};
    }
    if (m_heading)
        m_openNode = &objectNamed(*std::exchange(m_heading, std::nullopt));
    if (m_openNode && (!takeAttribute(text, *m_openNode) || text.ends_with('=')))
        m_fragment = *m_openNode;
    return {};
}

Result<Records> PbsClusterReader::finish(const std::string &) const
{
    // A prompt may follow the listing.
    if (m_fragment && m_fragment->name.find_first_of("$>") == std::string::npos)
        return cutShortAt(*m_fragment);
    if (m_openNode) {
        const bool hasCpus = m_openNode->find("np") || m_openNode->find("resources_available.ncpus");
        if (!hasCpus || endsEarly(m_objects.nodes, "ntype status gpus resources_available.mem resv_enable sharing"))
            return cutShortAt(*m_openNode);
    }
    // qmgr prints the server's own attributes after all its queues.
    if (!m_objects.queues.empty() && m_objects.server.settings.empty()
        && (m_objects.queues.back().settings.empty() || endsEarly(m_objects.queues, "enabled started")))
        return cutShortAt(m_objects.queues.back());
    return recordsOf(m_objects);
}

} // namespace

bool isPbsCluster(std::string_view head)
{
    const std::vector<std::string_view> lines = meaningfulLines(head);
    const auto isNodeAttribute = [](std::string_view line) {
        return isOneOf(takeWord(line), "state np ntype Mom pcpus power_state resources_available.ncpus")
               && takeWord(line) == "=";
    };
    const auto isName = [](std::string_view line) { return line.find_first_of(" =") == std::string_view::npos; };
    const auto startsNode = [&](std::string_view first, std::string_view second) {
        return isName(first) && isNodeAttribute(second);
    };
    return std::ranges::any_of(lines, isQmgrCommand) || std::ranges::adjacent_find(lines, startsNode) != lines.end();
}

Result<Records> readPbsCluster(LineReader &lines)
{
    return readListing<PbsClusterReader>(lines);
}

} // namespace corehour::cluster
