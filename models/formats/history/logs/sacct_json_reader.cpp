#include "models/formats/history/logs/sacct_json_reader.h"

#include "models/core/strings.h"
#include "models/formats/history/logs/json_job_parser.h"
#include "models/formats/history/logs/json_jobs.h"
#include "models/formats/history/logs/named_cells.h"
#include "models/formats/history/table/json_rows.h"

#include <algorithm>

namespace corehour {
namespace {

using JsonValue = simdjson::simdjson_result<simdjson::dom::element>;

std::string_view textOf(const JsonValue &value)
{
    std::string_view text;
    return value.get(text) == simdjson::SUCCESS ? text : std::string_view();
}

bool isTrue(const JsonValue &value)
{
    bool flag = false;
    return value.get(flag) == simdjson::SUCCESS && flag;
}

/// Since 23.02 a number that may be absent is written {"set": true, "infinite": false, "number": 5}.
std::optional<std::uint64_t> numberOf(const JsonValue &value)
{
    if (value.is_object() && !isTrue(value["set"]))
        return std::nullopt;
    const JsonValue plain = value.is_object() ? value["number"] : value;
    if (std::uint64_t number = 0; plain.get(number) == simdjson::SUCCESS)
        return number;
    // Older versions print an amount whose top bit is set as a negative one.
    std::int64_t negative = 0;
    const bool isFlagged = plain.get(negative) == simdjson::SUCCESS && negative < -largestCount;
    return isFlagged ? std::optional(static_cast<std::uint64_t>(negative)) : std::nullopt;
}

std::string numberText(const JsonValue &value, std::string_view unit = {})
{
    const auto number = numberOf(value);
    return number ? fmt::format("{}{}", *number, unit) : std::string();
}

std::string instantText(const JsonValue &value)
{
    return numberOf(value) > 0U ? numberText(value) : "Unknown";
}

std::string tresText(const JsonValue &value)
{
    std::string text;
    simdjson::dom::array items;
    if (value.get(items) != simdjson::SUCCESS)
        return text;
    for (const simdjson::dom::element item : items) {
        const std::string_view name = textOf(item["name"]);
        if (const auto count = numberOf(item["count"]))
            text += fmt::format("{}{}{}={},", textOf(item["type"]), name.empty() ? "" : "/", name, *count);
    }
    return text;
}

std::string idOf(simdjson::dom::object job)
{
    const JsonValue array = job["array"];
    const std::uint64_t arrayId = numberOf(array["job_id"]).value_or(0);
    const auto task = numberOf(array["task_id"]);
    if (arrayId != 0 && task && *task <= maxArrayIndex)
        return fmt::format("{}_{}", arrayId, *task);
    if (const std::string_view tasks = textOf(array["task"]); arrayId != 0 && !tasks.empty())
        return fmt::format("{}_[{}]", arrayId, tasks);
    if (const JsonValue group = job["het"]; numberOf(group["job_id"]) > 0U)
        return fmt::format("{}+{}", numberText(group["job_id"]), numberOf(group["job_offset"]).value_or(0));
    return numberText(job["job_id"]);
}

/// Since 23.11 a list: the state, then flags that say more.
std::string_view stateOf(const JsonValue &value)
{
    simdjson::dom::array names;
    if (value.get(names) != simdjson::SUCCESS)
        return textOf(value);
    for (const simdjson::dom::element flag : names) {
        const std::string_view name = textOf(simdjson::dom::element(flag));
        if (name == "REQUEUED" || name == "RESIZING")
            return name;
    }
    return textOf(names.at(0));
}

std::string memoryOf(const JsonValue &required)
{
    if (numberOf(required["memory_per_cpu"]) > 0U)
        return numberText(required["memory_per_cpu"], "Mc");
    const JsonValue perNode = numberOf(required["memory_per_node"]) ? required["memory_per_node"] : required["memory"];
    return numberOf(perNode) > 0U ? numberText(perNode, "Mn") : std::string();
}

NamedCells cellsOf(simdjson::dom::object job)
{
    NamedCells cells;
    cells[Column::Id] = idOf(job);
    cells[Column::Cluster] = textOf(job["cluster"]);
    cells[Column::User] = textOf(textOf(job["user"]).empty() ? job["association"]["user"] : job["user"]);
    cells[Column::Account] = textOf(job["account"]);
    cells[Column::Partition] = textOf(job["partition"]);
    cells[Column::Qos] = textOf(job["qos"]);
    cells[Column::Reservation] = textOf(job["reservation"]["name"]);
    cells[Column::State] = stateOf(job["state"]["current"]);
    const JsonValue time = job["time"];
    cells[Column::Submit] = instantText(time["submission"]);
    cells[Column::Eligible] = instantText(time["eligible"]);
    cells[Column::Start] = instantText(time["start"]);
    cells[Column::End] = instantText(time["end"]);
    cells[Column::Elapsed] = numberText(time["elapsed"]);
    cells[Column::Limit] = numberOf(time["limit"]) ? numberText(time["limit"]) : "UNLIMITED";
    cells[Column::AllocatedTres] = tresText(job["tres"]["allocated"]);
    cells[Column::RequestedTres] = tresText(job["tres"]["requested"]);
    cells[Column::RequestedCpus] = numberText(job["required"]["CPUs"]);
    cells[Column::Memory] = memoryOf(job["required"]);
    cells[Column::NodeList] = textOf(job["nodes"]);
    cells[Column::Constraints] = textOf(job["constraints"]);
    cells[Column::Exclusive] = textOf(job["exclusive"].is_array() ? job["exclusive"].at(0) : job["exclusive"]);
    cells[Column::SubmitLine] = textOf(job["submit_line"]);
    return cells;
}

Result<NamedCells> parseJob(JsonJobParser &parser, std::string &text)
{
    const auto job = parser.parse(text);
    if (!job)
        return failureOf(job);
    if (!(*job)["time"].is_object())
        return fail(userText("This is not a job as sacct --json writes one."));
    return cellsOf(*job);
}

} // namespace

bool isSacctJson(std::string_view head)
{
    if (!startsAsJson(head))
        return false;
    const std::vector<std::string> keys = jsonKeysIn(head);
    const auto has = [&keys](std::string_view key) { return std::ranges::find(keys, key) != keys.end(); };
    // Plain records may have these too, but have their times and CPUs at the top.
    return (has("job_id") && has("time") && has("tres"))
           || (has("jobs") && (has("meta") || has("steps")) && !areKeysOfJobs(keys));
}

Status readSacctJson(RecordFile &file)
{
    using enum Column;
    NamedCellReader reader(file, {Id,          Cluster,     User,          Account,       Partition,     Qos,
                                  Reservation, State,       Submit,        Eligible,      Start,         End,
                                  Elapsed,     Limit,       AllocatedTres, RequestedTres, RequestedCpus, Memory,
                                  NodeList,    Constraints, Exclusive,     SubmitLine});
    JsonJobParser parser;
    JsonJobs jobs(file.lines(), JsonJobs::Shape::List);
    while (jobs.next()) {
        const RowPlace place = file.placeAt(jobs.line());
        const Status result =
            parseJob(parser, jobs.text()).and_then([&](const NamedCells &cells) { return reader.read(cells, place); });
        if (Status status = file.finishRow(place, result); !status)
            return status;
    }
    return jobs.status();
}

} // namespace corehour
