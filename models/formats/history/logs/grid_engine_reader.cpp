#include "models/formats/history/logs/grid_engine_reader.h"

#include "models/formats/history/logs/grid_engine_record.h"
#include "models/formats/history/logs/json_job_parser.h"
#include "models/formats/history/logs/json_jobs.h"
#include "models/formats/history/table/json_rows.h"
#include "models/formats/text/text_taking.h"

#include <deque>

namespace corehour {
namespace {

/// Version 6.2 added the last two, and later ones more.
constexpr std::size_t fewestAccountingFields = 43;
constexpr std::size_t usualAccountingFields = 45;
constexpr std::size_t categoryField = 39;

/// Most fields are a digit or two, for which a loop is quicker than a search.
void splitAtColons(std::string_view line, std::vector<std::string_view> &fields)
{
    fields.clear();
    const char *first = line.data();
    for (const char &c : line) {
        if (c == ':')
            fields.emplace_back(std::exchange(first, &c + 1), &c);
    }
    fields.emplace_back(first, line.data() + line.size());
}

/// The category may hold colons. After it come a number and then the name of a parallel task, or NONE.
std::size_t lastFieldOfCategory(std::span<const std::string_view> fields)
{
    for (std::size_t last = categoryField; last + 3 < fields.size(); ++last) {
        const std::string_view task = fields[last + 2];
        if (task == "NONE" || (!parseNumber<double>(task) && task.find_first_of(" ,=") == std::string_view::npos))
            return last;
    }
    return categoryField;
}

GridEngineRecord recordOfFields(std::span<const std::string_view> fields)
{
    const std::size_t last = lastFieldOfCategory(fields);
    return {.queue = fields[0],
            .host = fields[1],
            .group = fields[2],
            .owner = fields[3],
            .project = fields[31],
            .account = fields[6],
            .number = fields[5],
            .task = fields[35],
            .submit = fields[8],
            .start = fields[9],
            .end = fields[10],
            .failed = fields[11],
            .exitStatus = fields[12],
            .wallclock = fields[13],
            .parallelEnvironment = fields[33],
            .slots = fields[34],
            .parallelTask = fields[last + 2],
            .category = {fields[categoryField].begin(), fields[last].end()}};
}

/// The text of a record's fields, for forms in which it does not stay in place.
class FieldTexts
{
public:
    std::string &add()
    {
        if (m_used == m_texts.size())
            m_texts.emplace_back();
        return m_texts[m_used++];
    }
    void clear() { m_used = 0; }

private:
    std::deque<std::string> m_texts;
    std::size_t m_used = 0;
};

/// What a job used is in objects of its own.
void takeJsonFields(simdjson::dom::object fields, GridEngineRecord &record, FieldTexts &texts)
{
    for (const simdjson::dom::key_value_pair field : fields) {
        if (simdjson::dom::object inner; field.value.get(inner) == simdjson::SUCCESS)
            takeJsonFields(inner, record, texts);
        else if (const GridEngineField *known = gridEngineFieldNamed(field.key))
            record.*known->member = spellingOf(field.value, texts.add());
    }
}

bool isQacctRule(std::string_view line)
{
    return line.starts_with("==========");
}

/// Gathers the lines of one job after another.
class QacctReader
{
public:
    explicit QacctReader(RecordFile &file)
        : m_file(file)
        , m_reader(file)
    {
    }

    void takeLine(std::string_view line);
    /// At a rule, and at the end of the file.
    Status finishRecord();

private:
    RecordFile &m_file;
    GridEngineReader m_reader;
    GridEngineRecord m_record;
    FieldTexts m_texts;
    std::optional<RowPlace> m_place;
    bool m_hadCategory = false;
};

void QacctReader::takeLine(std::string_view line)
{
    const std::string_view name = takeWhile(line, [](char c) { return c != ' '; });
    const GridEngineField *field = gridEngineFieldNamed(name);
    if (!field)
        return;
    if (!m_place)
        m_place = m_file.place();
    m_record.*field->member = m_texts.add() = trimmed(line);
    // qacct ends every line, so the file may have been cut inside a value that nothing follows.
    if (line.end() != m_file.lines().peek().begin())
        return;
    if (field->member == &GridEngineRecord::category)
        m_file.log().note(
            userText("{} ends within a line, so its last job's requests may be cut short.", m_file.name()));
    else
        m_record.wallclock = {};
}

Status QacctReader::finishRecord()
{
    if (!m_place)
        return {};
    const GridEngineRecord record = std::exchange(m_record, {});
    const RowPlace place = *std::exchange(m_place, std::nullopt);
    m_texts.clear();
    const bool isWhole =
        !record.wallclock.empty() && (!record.category.empty() || !m_hadCategory || !m_file.lines().peek().empty());
    m_hadCategory = !record.category.empty();
    return m_file.finishRow(place, isWhole ? m_reader.read(record, place)
                                           : fail(userText("The record is cut short: its last lines are missing.")));
}

} // namespace

bool isGridEngineAccounting(std::string_view head)
{
    std::vector<std::string_view> fields;
    splitAtColons(firstRecordIn(head), fields);
    const auto isNumber = [&fields](std::size_t index) { return parseNumber<std::int64_t>(fields[index]).has_value(); };
    return fields.size() > 11 && !isNumber(0) && std::ranges::all_of(std::array{5U, 7U, 8U, 9U, 10U}, isNumber);
}

Status readGridEngineAccounting(RecordFile &file)
{
    GridEngineReader reader(file);
    std::vector<std::string_view> fields;
    std::size_t fewest = fewestAccountingFields;
    return file.readLines([&](std::string_view line) -> Status {
        splitAtColons(line, fields);
        if (fields.size() < fewest)
            return fail(userText("The record is cut short: it has {} fields, and needs {}.", fields.size(), fewest));
        fewest = std::min(fields.size() - (lastFieldOfCategory(fields) - categoryField), usualAccountingFields);
        return reader.read(recordOfFields(fields), file.place());
    });
}

bool isGridEngineJson(std::string_view head)
{
    if (!startsAsJson(head))
        return false;
    const std::vector<std::string> keys = jsonKeysIn(head);
    return std::ranges::all_of(std::array{"job_number", "qname", "failed"},
                               [&keys](std::string_view key) { return std::ranges::find(keys, key) != keys.end(); });
}

Status readGridEngineJson(RecordFile &file)
{
    GridEngineReader reader(file);
    JsonJobs jobs(file.lines(), JsonJobs::shapeOf(file.lines().peek()));
    JsonJobParser parser;
    FieldTexts texts;
    while (jobs.next()) {
        const RowPlace place = file.placeAt(jobs.line());
        const Status result = parser.parse(jobs.text()).and_then([&](simdjson::dom::object fields) {
            GridEngineRecord record;
            texts.clear();
            takeJsonFields(fields, record, texts);
            return reader.read(record, place);
        });
        if (Status status = file.finishRow(place, result); !status)
            return status;
    }
    return jobs.status();
}

bool isQacctOutput(std::string_view head)
{
    if (isQacctRule(firstRecordIn(head)))
        head.remove_prefix(std::min(head.find('\n', head.find('=')), head.size()));
    return firstRecordIn(head).starts_with("qname ") && head.find("\nhostname ") != std::string_view::npos;
}

Status readQacctOutput(RecordFile &file)
{
    QacctReader reader(file);
    while (const auto line = file.lines().next()) {
        if (!isQacctRule(*line))
            reader.takeLine(*line);
        else if (Status status = reader.finishRecord(); !status)
            return status;
    }
    return file.lines().status().and_then([&reader] { return reader.finishRecord(); });
}

} // namespace corehour
