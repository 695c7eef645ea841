#include "models/formats/history/table/table_preview.h"

#include "models/formats/history/pseudonyms.h"
#include "models/formats/history/table/table_reader.h"
#include "models/formats/history/table/table_rows.h"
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
    Workload workload = std::move(log).finish().workload;
    if (options.pseudonyms)
        applyPseudonyms(workload);
    return workload;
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
    auto rows = lines.and_then([&](LineReader &opened) { return TableRows::open(opened, options.columns); });
    if (!rows)
        return failureOf(rows);
    TablePreview preview{.headings = rows->layout().headings,
                         .mapping = mappingOf(rows->sources()),
                         .jobs = firstJobs(path, options, rowCount)};
    for (std::int64_t count = 0; count < rowCount; ++count) {
        const auto kind = rows->next();
        if (!kind)
            break;
        if (kind != TableRows::Kind::Remark)
            preview.rows.emplace_back(rows->cells().begin(), rows->cells().end()).resize(preview.headings.size());
    }
    return preview;
}

} // namespace corehour
