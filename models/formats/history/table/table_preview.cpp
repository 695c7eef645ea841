#include "models/formats/history/table/table_preview.h"

#include "models/formats/history/table/table_reader.h"
#include "models/formats/history/table/table_survey.h"
#include "models/formats/text/named_time_zone.h"

namespace corehour {
namespace {

Result<Workload> firstJobs(const std::string &path, const HistoryOptions &options, std::int64_t rowCount)
{
    const auto zone = namedTimeZone(options.timeZone);
    auto lines = LineReader::open(path);
    if (!zone || !lines)
        return zone ? failureOf(lines) : failureOf(zone);
    AttemptLog log(*zone);
    RecordFile file(*lines, log, options, {});
    if (const Status status = readTable(file, rowCount); !status)
        return failureOf(status);
    return std::move(log).finish().workload;
}

ColumnMapping mappingOf(const ColumnSources &sources)
{
    ColumnMapping mapping;
    for (const ColumnInfo &info : mappableColumns()) {
        const auto &source = sources[info.column];
        if (!source)
            continue;
        ColumnChoice &choice = mapping[info.column];
        choice.heading = source->heading.empty() ? std::to_string(source->index + 1) : source->heading;
        if (!unitsOf(info.column).empty())
            choice.unit = (source->unit ? *source->unit : defaultUnitOf(info.column)).name;
    }
    return mapping;
}

} // namespace

Result<TablePreview> previewTable(const std::string &path, const HistoryOptions &options, std::int64_t rowCount)
{
    auto lines = LineReader::open(path);
    const auto opened = lines.and_then([&](LineReader &file) { return JobRows::open(file, options.columns); });
    if (!opened)
        return failureOf(opened);
    JobRows &rows = **opened;
    const auto zone = namedTimeZone(options.timeZone);
    TablePreview preview{.headings = rows.headings(),
                         .mapping =
                             mappingOf(zone ? TableSurvey(path, options, *zone).sourcesOf(rows) : rows.sources()),
                         .jobs = firstJobs(path, options, rowCount)};
    for (std::int64_t count = 0; count < rowCount; ++count) {
        const auto kind = rows.next();
        if (!kind)
            break;
        if (kind != JobRows::Kind::Remark)
            preview.rows.emplace_back(rows.cells().begin(), rows.cells().end()).resize(preview.headings.size());
    }
    return preview;
}

} // namespace corehour
