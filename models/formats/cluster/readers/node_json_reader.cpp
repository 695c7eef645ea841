#include "models/formats/cluster/readers/node_json_reader.h"

#include "models/core/strings.h"
#include "models/formats/cluster/readers/whole_text.h"

#include <simdjson.h>

#include <algorithm>
#include <set>

namespace corehour::cluster {
namespace {

using Json = simdjson::dom::element;

constexpr std::size_t maxJsonMebibytes = 512;

/// The keys of the top level and the brackets that open their values, without white space: {"meta":{},"nodes":[{].
std::string outlineOfJson(std::string_view text)
{
    std::string outline;
    int depth = 0;
    bool isInString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        const bool opens = !isInString && (c == '{' || c == '[');
        depth -= !isInString && (c == '}' || c == ']') ? 1 : 0;
        if (depth <= (opens ? 2 : 1) && c > ' ')
            outline += c;
        depth += opens ? 1 : 0;
        isInString ^= c == '"';
        at += isInString && c == '\\' ? 1 : 0;
    }
    return outline;
}

/// As Slurm's text would spell it. Over the versions, lists have been texts with commas, and numbers have been wrapped.
std::optional<std::string> spellingOfJson(Json value, std::string_view separator = ",")
{
    if (std::string_view text; value.get(text) == simdjson::SUCCESS)
        return std::string(text);
    if (value.is_number())
        return value.is_double() ? fmt::format("{}", double(value)) : simdjson::minify(value);
    if (simdjson::dom::array list; value.get(list) == simdjson::SUCCESS) {
        Names parts;
        for (const Json part : list)
            parts.push_back(part.is_string() ? std::string(std::string_view(part)) : simdjson::minify(part));
        return joined(parts, separator);
    }
    if (bool isInfinite = false; value["infinite"].get(isInfinite) == simdjson::SUCCESS && isInfinite)
        return "UNLIMITED";
    if (bool isSet = true; value["set"].get(isSet) == simdjson::SUCCESS && !isSet)
        return std::nullopt;
    Json number;
    return value["number"].get(number) == simdjson::SUCCESS && number.is_number() ? spellingOfJson(number)
                                                                                  : std::nullopt;
}

std::optional<std::string> valueAt(Json record, std::string_view pointer, std::string_view separator = ",")
{
    Json value;
    return record.at_pointer(pointer).get(value) == simdjson::SUCCESS ? spellingOfJson(value, separator) : std::nullopt;
}

using KeysByPointer = std::initializer_list<std::pair<std::string_view, const char *>>;

void copyValues(Json record, KeysByPointer keys, Entry &entry)
{
    for (const auto &[pointer, key] : keys) {
        if (auto value = valueAt(record, pointer))
            entry.set({key, std::move(*value)});
    }
}

class NodeJsonReader
{
public:
    NodeJsonReader(std::string_view text, const std::string &path)
        : m_rest(text)
        , m_place{.file = std::make_shared<const std::string>(path), .line = 1}
    {
    }

    Status readNode(Json node);
    Status readSinfoRow(Json row);
    Records take() && { return std::move(m_records); }

private:
    Entry entryFor(Subject subject, std::string name);
    Status readPartitionOf(Json row, const std::string &name);

    /// The parser keeps no places, so each record's is that of its name, looked for in what follows the last one's.
    std::string_view m_rest;
    Entry m_place;
    Records m_records;
    std::set<std::string> m_partitions;
};

Entry NodeJsonReader::entryFor(Subject subject, std::string name)
{
    if (subject == Subject::Node && !name.empty()) {
        const std::size_t at = m_rest.find('"' + name.substr(0, name.find(',')) + '"');
        m_place.line += at == std::string_view::npos ? 0 : std::ranges::count(m_rest.substr(0, at), '\n');
        m_rest.remove_prefix(std::min(at, m_rest.size()));
    }
    Entry entry = m_place;
    entry.subject = subject;
    entry.name = std::move(name);
    return entry;
}

Status NodeJsonReader::readNode(Json node)
{
    Entry entry = entryFor(Subject::Node, valueAt(node, "/name").value_or(""));
    entry.source = Source::Controller;
    copyValues(node,
               {{"/cpus", "CPUs"},
                {"/effective_cpus", "CPUEfctv"},
                {"/sockets", "Sockets"},
                {"/cores", "CoresPerSocket"},
                {"/threads", "ThreadsPerCore"},
                {"/specialized_cores", "CoreSpecCount"},
                {"/real_memory", "RealMemory"},
                {"/specialized_memory", "MemSpecLimit"},
                {"/gres", "Gres"},
                {"/features", "Features"},
                {"/weight", "Weight"},
                {"/partitions", "Partitions"}},
               entry);
    entry.set(
        {"State", valueAt(node, "/state", "+").value_or("") + '+' + valueAt(node, "/state_flags", "+").value_or("")});
    if (entry.name.empty() || !entry.find("CPUs") || !entry.find("RealMemory"))
        return tl::unexpected(entry.error(userText("A node in this list lacks its name, cpus or real_memory.")));
    return m_records.add(std::move(entry));
}

Status NodeJsonReader::readPartitionOf(Json row, const std::string &name)
{
    if (name.empty() || !m_partitions.insert(name).second)
        return {};
    Entry partition = entryFor(Subject::Partition, name);
    copyValues(row,
               {{"/partition/maximums/time", "MaxTime"},
                {"/partition/maximums/nodes", "MaxNodes"},
                {"/partition/defaults/time", "DefaultTime"},
                {"/partition/priority/tier", "PriorityTier"},
                {"/partition/priority/job_factor", "PriorityJobFactor"},
                {"/partition/partition/state", "State"},
                {"/partition/qos/assigned", "QOS"}},
               partition);
    // Slurm counts the jobs that may share a resource, and zero stands for whole nodes.
    if (valueAt(row, "/partition/maximums/shares") == "0")
        partition.set({"OverSubscribe", "EXCLUSIVE"});
    if (std::ranges::count(splitList(valueAt(row, "/partition/flags").value_or("")), "DEFAULT") > 0)
        partition.set({"Default", "YES"});
    return m_records.add(std::move(partition));
}

Status NodeJsonReader::readSinfoRow(Json row)
{
    const auto hosts = valueAt(row, "/nodes/nodes");
    Entry nodes = entryFor(Subject::Node, hosts.value_or(""));
    if (!hosts)
        return tl::unexpected(nodes.error(userText("An entry of sinfo's list does not name its nodes.")));
    // A row that sums up unlike nodes gives the least and the most of each amount.
    for (const auto &[amount, key] : KeysByPointer{{"cpus", "CPUs"},
                                                   {"memory", "RealMemory"},
                                                   {"sockets", "Sockets"},
                                                   {"cores", "CoresPerSocket"},
                                                   {"threads", "ThreadsPerCore"},
                                                   {"weight", "Weight"}}) {
        const auto least = valueAt(row, fmt::format("/{}/minimum", amount));
        const bool varies = valueAt(row, fmt::format("/{}/maximum", amount)).value_or(least.value_or("")) != least;
        if (least && (!varies || isOneOf(amount, "cpus memory")))
            nodes.set({key, *least, varies});
    }
    copyValues(row, {{"/gres/total", "Gres"}, {"/features/total", "Features"}, {"/partition/name", "Partitions"}},
               nodes);
    nodes.set({"State", valueAt(row, "/node/state", "+").value_or("")});
    const Status added = readPartitionOf(row, std::string(nodes.value("Partitions")));
    return added && !hosts->empty() ? m_records.add(std::move(nodes)) : added;
}

} // namespace

bool isNodeJson(std::string_view head)
{
    const auto has = [](std::string_view text, std::string_view part) { return text.find(part) != text.npos; };
    head.remove_prefix(std::min(head.find_first_not_of(" \t\r\n"), head.size()));
    if (head.starts_with('['))
        return has(head, "\"real_memory\"") && !has(head, "\"job_id\"");
    if (!head.starts_with('{'))
        return false;
    const std::string outline = outlineOfJson(head);
    return has(outline, "\"sinfo\":[") || (has(outline, "\"nodes\":[{") && !has(head, "\"job_id\""))
           || (has(outline, "\"nodes\":[]") && has(outline, "\"meta\":{") && !has(outline, "\"jobs\":"));
}

Result<Records> readNodeJson(LineReader &lines)
{
    const auto text = wholeTextOf(lines, maxJsonMebibytes);
    if (!text)
        return failureOf(text);
    simdjson::dom::parser parser;
    Json document;
    if (parser.parse(*text).get(document) != simdjson::SUCCESS)
        return fail(userText("The JSON of the nodes is cut short or damaged."), lines.path());

    simdjson::dom::array list;
    const bool isSinfo = document["sinfo"].get(list) == simdjson::SUCCESS;
    const bool hasList =
        isSinfo || document["nodes"].get(list) == simdjson::SUCCESS || document.get(list) == simdjson::SUCCESS;
    if (!hasList || list.size() == 0)
        return fail(userText("The file lists no nodes."), lines.path());
    NodeJsonReader reader(*text, lines.path());
    for (const Json record : list) {
        if (const Status read = isSinfo ? reader.readSinfoRow(record) : reader.readNode(record); !read)
            return failureOf(read);
    }
    return std::move(reader).take();
}

} // namespace corehour::cluster
