#include "models/formats/history/logs/pbs_reader.h"

#include "models/core/strings.h"
#include "models/formats/history/logs/named_cells.h"
#include "models/formats/history/recorded_hosts.h"
#include "models/formats/text/text_taking.h"
#include "models/formats/text/word_list.h"

#include <algorithm>

namespace corehour {
namespace {

constexpr std::string_view resourcesRead =
    "walltime nodes nodect neednodes ncpus mem select place ngpus gpus gpu procs "
    "pmem naccesspolicy node_exclusive";

/// A line such as "08/19/2013 00:01:24;E;967424.server;user=ann queue=all ...".
class PbsRecord
{
public:
    static std::optional<PbsRecord> parse(std::string_view line)
    {
        const std::vector<std::string_view> parts = split(line, ';');
        if (parts.size() < 4 || parts[1].size() != 1 || !parseWrittenTime(parts[0]).under(DateOrder::MonthFirst))
            return std::nullopt;
        PbsRecord record;
        record.m_type = parts[1].front();
        record.m_id = parts[2].substr(0, parts[2].find('.'));
        record.m_words = split({parts[3].begin(), line.end()}, ' ');
        return record;
    }

    /// An array as a whole has an end of its own, after those of its tasks.
    bool endsAnAttempt() const { return (m_type == 'E' || isRerun()) && !m_id.ends_with("[]"); }
    bool isRerun() const { return m_type == 'R'; }

    /// With a task, written 17[3] or 17-3, as 17_3.
    std::string id() const
    {
        std::string id(m_id.substr(0, m_id.find(']')));
        std::ranges::replace_if(id, [](char c) { return c == '[' || c == '-'; }, '_');
        return id;
    }

    /// The value of the first of these keys that the record has.
    std::string_view value(std::initializer_list<std::string_view> keys) const
    {
        for (const std::string_view key : keys) {
            for (std::string_view word : m_words) {
                if (!word.starts_with(key) || !word.substr(key.size()).starts_with('='))
                    continue;
                word.remove_prefix(key.size() + 1);
                return word.size() > 1 && word.front() == '"' && word.back() == '"' ? word.substr(1, word.size() - 2)
                                                                                    : word;
            }
        }
        return {};
    }

    void noteUnreadResources(AttemptLog &log) const
    {
        for (std::string_view word : m_words) {
            if (takePrefix(word, "Resource_List.") && !isOneOf(word.substr(0, word.find('=')), resourcesRead))
                log.noteUnread(word.substr(0, word.find('=')));
        }
    }

private:
    char m_type = 0;
    std::string_view m_id;
    std::vector<std::string_view> m_words;
};

std::int64_t numberIn(std::string_view text, std::int64_t otherwise)
{
    const auto number = parseNumber<std::uint16_t>(text);
    return number ? *number : otherwise;
}

struct Slots {
    std::int64_t count = 0;
    RecordedHosts hosts;
};

/// Of a list such as "n1/0+n1/1", "n1/0-3,8+n2/0" or "n1/0*16".
Slots slotsIn(std::string_view list)
{
    Slots slots;
    if (list.empty())
        return slots;
    for (const std::string_view chunk : split(list, '+')) {
        slots.hosts.add(chunk.substr(0, chunk.find('/')));
        if (const std::size_t star = chunk.find('*'); star != std::string_view::npos) {
            slots.count += numberIn(chunk.substr(star + 1), 1);
            continue;
        }
        for (const std::string_view range : split(chunk.substr(chunk.find('/') + 1), ',')) {
            const std::vector<std::string_view> ends = split(range, '-');
            slots.count += std::max<std::int64_t>(numberIn(ends.back(), 0) - numberIn(ends.front(), 0), 0) + 1;
        }
    }
    return slots;
}

/// The total of "ppn=" or "gpus=" over a request such as "2:ppn=8:gpus=1+n07:ppn=4".
std::int64_t totalInNodeRequest(std::string_view request, std::string_view key, std::int64_t otherwise)
{
    std::int64_t total = 0;
    for (const std::string &group : splitList(request.substr(0, request.find('#')), '+')) {
        const std::vector<std::string_view> parts = split(group, ':');
        const auto part = std::ranges::find_if(parts, [key](std::string_view text) { return text.starts_with(key); });
        total += numberIn(parts.front(), 1) * (part == parts.end() ? otherwise : numberIn(part->substr(key.size()), 1));
    }
    return total;
}

std::string countOr(std::int64_t count, std::string_view otherwise)
{
    return count > 0 ? std::to_string(count) : std::string(otherwise);
}

/// PBS counts bytes where there is no unit.
std::string memoryOf(std::string_view size)
{
    const auto bytes = parseNumber<std::int64_t>(size.substr(0, size.find_first_of("bB")));
    return bytes ? std::to_string(divideRoundingUp<std::int64_t>(*bytes / 1024, 1024)) : std::string(size);
}

std::string_view stateOf(const PbsRecord &record, bool started)
{
    if (record.isRerun())
        return "REQUEUED";
    if (!started)
        return "CANCELLED";
    const std::string_view status = record.value({"Exit_status"});
    // The codes with which Torque and PBS end a job that has used up its wall time.
    if (status == "-11" || status == "-29")
        return "TIMEOUT";
    return status == "0" ? "COMPLETED" : "FAILED";
}

/// Torque's request, which some sites have in place of the count of nodes.
std::string_view nodeRequestOf(const PbsRecord &record)
{
    const std::string_view count = record.value({"Resource_List.nodect"});
    const std::string_view request = record.value({"Resource_List.nodes", "Resource_List.neednodes"});
    return request.empty() && count.find(':') != std::string_view::npos ? count : request;
}

std::int64_t askedGpusOf(const PbsRecord &record)
{
    std::int64_t gpus = numberIn(record.value({"Resource_List.ngpus", "Resource_List.gpus", "Resource_List.gpu"}), 0);
    for (const std::string_view request :
         {nodeRequestOf(record), record.value({"Resource_List.nodect"}), record.value({"Resource_List.select"})}) {
        for (const std::string_view key : {"ngpus=", "gpus=", "gpu="}) {
            if (request.find(key) != std::string_view::npos)
                gpus = std::max(gpus, totalInNodeRequest(request, key, 0));
        }
    }
    return gpus;
}

/// The total over what PBS gave, as "(n1:ncpus=4:ngpus=1)+(n2:ncpus=4)".
std::int64_t totalInVnodes(std::string_view vnodes, std::string_view key)
{
    std::int64_t total = 0;
    for (std::size_t at = vnodes.find(key); at != std::string_view::npos; at = vnodes.find(key)) {
        vnodes.remove_prefix(at + key.size());
        total += numberIn(takeWhile(vnodes, isDigit), 0);
    }
    return total;
}

std::string_view exclusiveOf(const PbsRecord &record)
{
    const std::string_view policy = record.value({"Resource_List.naccesspolicy"});
    if (isOneOf("excl", record.value({"Resource_List.place"}), ':')
        || isOneOf("exclhost", record.value({"Resource_List.place"}), ':') || nodeRequestOf(record).ends_with("#excl")
        || isOneOf(policy, "singlejob singletask") || isOneOf(record.value({"Resource_List.node_exclusive"}), "true 1"))
        return "NODE";
    return equalsIgnoringCase(policy, "singleuser") ? "USER" : "";
}

/// Nothing where it was lost, which leaves zero, or is far longer than the job was there.
std::string_view walltimeOf(const PbsRecord &record)
{
    const std::string_view used = record.value({"resources_used.walltime"});
    const auto seconds =
        used.find(':') == std::string_view::npos ? parseNumber<Seconds>(used) : parseSlurmDuration(used);
    const auto start = parseNumber<std::uint32_t>(record.value({"start"}));
    const auto end = parseNumber<std::uint32_t>(record.value({"end"}));
    if (!seconds || start.value_or(0) == 0 || end < start)
        return used;
    const Seconds span = *end - *start;
    return (*seconds <= 0 && span > minute) || *seconds > span + day ? std::string_view() : used;
}

void putResources(const PbsRecord &record, NamedCells &cells)
{
    const std::string_view cpus = record.value({"Resource_List.ncpus", "Resource_List.procs"});
    const std::string_view vnodes = record.value({"exec_vnode"});
    Slots slots = slotsIn(record.value({"exec_host"}));
    // PBS leaves the "*16" out of exec_host on some systems; Torque gives ncpus a default of 1 on some.
    const std::int64_t statedCpus = parseNumber<std::int32_t>(cpus).value_or(0);
    const std::int64_t askedCpus = std::max(totalInNodeRequest(nodeRequestOf(record), "ppn=", 1), statedCpus);
    std::string_view nodeCount = record.value({"Resource_List.nodect"});
    cells[Column::RequestedCpus] = countOr(askedCpus, {});
    cells[Column::Cpus] = countOr(std::max({slots.count, statedCpus, totalInVnodes(vnodes, ":ncpus=")}), {});
    cells[Column::Nodes] = countOr(slots.hosts.count(), {});
    cells[Column::RequestedNodes] = slots.hosts.count() > 0 ? "" : takeWhile(nodeCount, isDigit);
    cells[Column::NodeList] = slots.hosts.hostList();
    cells[Column::RequestedGpus] = countOr(askedGpusOf(record), {});
    cells[Column::Gpus] =
        countOr(std::max(slotsIn(record.value({"exec_gpus"})).count, totalInVnodes(vnodes, ":ngpus=")), {});
    cells[Column::Exclusive] = exclusiveOf(record);
    cells[Column::Memory] = memoryOf(record.value({"Resource_List.mem"}));
    if (const std::string_view perCpu = record.value({"Resource_List.pmem"});
        cells[Column::Memory].empty() && !perCpu.empty())
        cells[Column::Memory] = memoryOf(perCpu) + "c";
}

NamedCells cellsOf(const PbsRecord &record)
{
    NamedCells cells;
    const std::string_view start = record.value({"start"});
    const bool started = !start.empty() && start != "0";
    cells[Column::Id] = record.id();
    cells[Column::User] = record.value({"user"});
    cells[Column::Account] = record.value({"account", "project"});
    if (cells[Column::Account].empty() || cells[Column::Account] == "_pbs_project_default")
        cells[Column::Account] = record.value({"group"});
    cells[Column::Partition] = record.value({"queue"});
    cells[Column::State] = stateOf(record, started);
    cells[Column::Submit] = record.value({"ctime", "qtime"});
    cells[Column::Eligible] = record.value({"etime"});
    cells[Column::Start] = started ? start : "None";
    cells[Column::End] = record.value({"end"});
    cells[Column::Elapsed] = walltimeOf(record);
    cells[Column::Limit] = record.value({"Resource_List.walltime"});
    putResources(record, cells);
    return cells;
}

} // namespace

bool isPbsLog(std::string_view head)
{
    return PbsRecord::parse(firstRecordIn(head)).has_value();
}

Status readPbsLog(RecordFile &file)
{
    using enum Column;
    NamedCellReader reader(file,
                           {Id,   User,          Account, Partition, State,         Submit, Eligible,       Start,
                            End,  Elapsed,       Limit,   Cpus,      RequestedCpus, Nodes,  RequestedNodes, NodeList,
                            Gpus, RequestedGpus, Memory,  Exclusive},
                           "seconds");
    return file.readLines([&](std::string_view line) -> Status {
        const auto record = PbsRecord::parse(line);
        if (!record)
            return fail(userText("This is not a record of the form time;type;id;values."));
        // Torque's record of a rerun holds nothing about the attempt.
        if (!record->endsAnAttempt() || (record->isRerun() && record->value({"end"}).empty())) {
            file.log().leaveOut(Omission::OtherEvent, file.place());
            return {};
        }
        record->noteUnreadResources(file.log());
        return reader.read(cellsOf(*record), file.place());
    });
}

} // namespace corehour
