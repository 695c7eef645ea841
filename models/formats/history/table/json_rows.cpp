#include "models/formats/history/table/json_rows.h"

#include "models/core/strings.h"
#include "models/formats/history/logs/json_job_parser.h"
#include "models/formats/history/logs/json_jobs.h"
#include "models/formats/history/table/table_layout.h"
#include "models/formats/text/text_taking.h"

#include <deque>

namespace corehour {
namespace {

class JsonRows final : public JobRows
{
public:
    JsonRows(LineReader &lines, const ColumnMapping &choices);

    std::optional<Kind> next() override;
    Status status() const override { return m_status ? m_jobs.status() : m_status; }
    std::string flaw() const override { return m_flaw; }
    std::span<const std::string_view> cells() const override { return m_cells; }
    std::int64_t line() const override { return m_line; }
    const std::vector<std::string> &headings() const override { return m_headings; }
    const ColumnSources &sources() const override { return m_sources; }
    std::int64_t columnChanges() const override { return std::ssize(m_headings); }
    std::int64_t furtherHeaders() const override { return 0; }
    bool mayHaveDecimalComma() const override { return false; }

private:
    bool takeRecord(std::string &text);
    void takeFields(simdjson::dom::object fields);
    std::optional<std::size_t> indexOf(std::string_view key);
    void findSources();

    const ColumnMapping &m_choices;
    std::string m_path;
    JsonJobs m_jobs;
    JsonJobParser m_parser;
    /// With their lines. They are read ahead for their keys, as a record leaves out those that it has no value for.
    std::deque<std::pair<std::string, std::int64_t>> m_firstRecords;
    std::vector<std::string> m_headings;
    std::map<std::string, std::size_t, std::less<>> m_indices;
    /// Keys mostly come in the same order, so this is where the next is looked for first.
    std::size_t m_nextIndex = 0;
    ColumnSources m_sources;
    std::vector<std::string_view> m_cells;
    /// The text of cells that JSON does not hold as text. A deque leaves it in place as it grows.
    std::deque<std::string> m_spellings;
    std::string m_flaw;
    std::int64_t m_line = 1;
    Status m_status;
};

JsonRows::JsonRows(LineReader &lines, const ColumnMapping &choices)
    : m_choices(choices)
    , m_path(lines.path())
    , m_jobs(lines, JsonJobs::shapeOf(lines.peek()))
{
    constexpr std::size_t mostRecords = 1000;
    constexpr std::size_t mostBytes = std::size_t{4} << 20U;
    for (std::size_t bytes = 0; m_firstRecords.size() < mostRecords && bytes < mostBytes && m_jobs.next();) {
        bytes += m_firstRecords.emplace_back(m_jobs.text(), m_jobs.line()).first.size();
        takeRecord(m_jobs.text());
    }
    if (m_headings.empty() && !m_flaw.empty())
        m_status = fail(m_flaw, m_path, m_firstRecords.back().second);
    else if (!m_headings.empty())
        findSources();
}

std::optional<JobRows::Kind> JsonRows::next()
{
    const std::size_t knownKeys = m_headings.size();
    if (!m_status || (m_firstRecords.empty() && !m_jobs.next()))
        return std::nullopt;
    m_line = m_firstRecords.empty() ? m_jobs.line() : m_firstRecords.front().second;
    const bool isSound = takeRecord(m_firstRecords.empty() ? m_jobs.text() : m_firstRecords.front().first);
    if (!m_firstRecords.empty())
        m_firstRecords.pop_front();
    if (m_headings.size() != knownKeys)
        findSources();
    if (!isSound)
        return Kind::Misshapen;
    // As the line before each record that tells Elasticsearch where to put it.
    const bool isJob =
        std::ranges::count_if(m_sources.values,
                              [this](const auto &source) { return source && !m_cells[source->index].empty(); })
        > 1;
    return isJob ? Kind::Cells : Kind::Remark;
}

bool JsonRows::takeRecord(std::string &text)
{
    std::ranges::fill(m_cells, std::string_view());
    m_nextIndex = 0;
    const auto record = m_parser.parse(text);
    if (!record) {
        m_flaw = record.error().cause;
        return false;
    }
    takeFields(*record);
    return true;
}

void JsonRows::takeFields(simdjson::dom::object fields)
{
    for (const simdjson::dom::key_value_pair field : fields) {
        // Elasticsearch gives a record back inside one of its own.
        if (simdjson::dom::object inner; field.key == "_source" && field.value.get(inner) == simdjson::SUCCESS)
            takeFields(inner);
        else if (const auto index = field.key == "_id" ? std::nullopt : indexOf(field.key))
            m_cells[*index] = trimmed(spellingOf(field.value, m_spellings[*index]));
    }
}

std::optional<std::size_t> JsonRows::indexOf(std::string_view key)
{
    if (m_nextIndex < m_headings.size() && m_headings[m_nextIndex] == key)
        return m_nextIndex++;
    auto known = m_indices.find(key);
    if (known == m_indices.end()) {
        if (m_headings.size() == maxColumnCount)
            return std::nullopt;
        known = m_indices.emplace(key, m_headings.size()).first;
        m_headings.emplace_back(key);
        m_cells.emplace_back();
        m_spellings.emplace_back();
    }
    m_nextIndex = known->second + 1;
    return known->second;
}

void JsonRows::findSources()
{
    if (auto sources = findColumns(m_headings, m_choices))
        m_sources = std::move(*sources);
    else
        m_status = fail(sources.error().cause, m_path, m_line);
}

} // namespace

std::vector<std::string> jsonKeysIn(std::string_view head)
{
    std::vector<std::string> keys;
    for (takeUntil(head, '"'); !head.empty() && keys.size() < maxColumnCount; takeUntil(head, '"')) {
        std::string_view text = takeUntil(head, '"');
        while (text.ends_with('\\') && !text.ends_with("\\\\"))
            text = takeUntil(head, '"');
        takeWhile(head, [](char c) { return c == ' '; });
        if (head.starts_with(':') && std::ranges::find(keys, text) == keys.end())
            keys.emplace_back(text);
    }
    return keys;
}

bool areKeysOfJobs(std::span<const std::string> keys)
{
    const ColumnSources sources = findColumns(keys, {}).value();
    return sources[Column::Submit] || (sources[Column::Id] && checkEssentialColumns(sources, false));
}

bool startsAsJson(std::string_view head)
{
    head = trimmed(head);
    if (takePrefix(head, "["))
        head = trimmed(head);
    return takePrefix(head, "{") && trimmed(head).starts_with('"');
}

Result<std::unique_ptr<JobRows>> openJsonRows(LineReader &lines, const ColumnMapping &choices)
{
    std::unique_ptr<JobRows> rows = std::make_unique<JsonRows>(lines, choices);
    if (const Status status = rows->status(); !status)
        return failureOf(status);
    return rows;
}

} // namespace corehour
