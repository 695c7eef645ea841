#include "models/formats/history/table/table_reader.h"

#include "models/core/strings.h"
#include "models/formats/history/row_reader.h"
#include "models/formats/history/table/table_rows.h"
#include "models/formats/text/word_list.h"

#include <cmath>

namespace corehour {
namespace {

/// Returns false while the cell could be read in more than one way.
bool takeTimeStyle(std::string_view cell, CellStyle &style)
{
    if (const auto number = parseCellNumber(cell).settled()) {
        const bool couldBeDay = wallTimeOfSpreadsheetDay(*number).has_value();
        style.countsDays = couldBeDay && *number != std::floor(*number);
        return style.countsDays || !couldBeDay;
    }
    const TimeReadings time = parseWrittenTime(cell);
    style.dateOrder = style.dateOrder ? style.dateOrder : time.shown();
    return time && (style.dateOrder || !time.first->needsOrder);
}

/// Reads the first rows for their decimal mark, and on until some cell shows how the file writes its times.
CellStyle surveyStyle(const RecordFile &file)
{
    constexpr std::int64_t linesSurveyed = 1000;
    const HistoryOptions &options = file.options();
    CellStyle style{options.dateOrder};
    Consensus<DecimalMark> marks;
    bool knowsTimes = false;
    auto lines = LineReader::open(file.path());
    auto rows = lines.and_then([&](LineReader &opened) { return TableRows::open(opened, options.columns); });
    while (const auto kind = rows && !file.stopRequested() ? rows->next() : std::nullopt) {
        if (knowsTimes && rows->line() > linesSurveyed)
            break;
        if (kind != TableRows::Kind::Cells)
            continue;
        const JobRow row(rows->cells(), rows->sources(), style, file.zone());
        for (const Column column : {Column::Submit, Column::Start, Column::End, Column::Eligible})
            knowsTimes = knowsTimes || takeTimeStyle(row.text(column), style);
        for (const ColumnInfo &info : mappableColumns()) {
            if (info.kind == CellKind::Instant || info.kind == CellKind::Count || !unitsOf(info.column).empty())
                marks.add(parseCellNumber(row.text(info.column)).shown());
        }
    }
    // Spreadsheets that have a decimal comma part their cells with these.
    if (marks.value() || (rows && isOneOf(rows->layout().separator, "; \t")))
        style.decimalMark = marks.value();
    return style;
}

std::string describeGuess(const ColumnInfo &info, const ColumnSource &source)
{
    if (unitsOf(info.column).empty())
        return userText("{} as {}", source.heading, info.key);
    const CellUnit &unit = source.unit ? *source.unit : defaultUnitOf(info.column);
    return userText("{} as {} (bare numbers in {})", source.heading, info.key, unit.label.text());
}

void noteGuesses(const ColumnSources &sources, RecordFile &file)
{
    std::vector<std::string> guesses;
    const bool isForeign =
        std::ranges::any_of(sources.values, [](const auto &source) { return source && source->isGuess; });
    for (const ColumnInfo &info : mappableColumns()) {
        const auto &source = sources[info.column];
        if (!isForeign || !source)
            continue;
        guesses.push_back(describeGuess(info, *source));
    }
    if (isForeign)
        file.log().note(userText("Columns were guessed from their headings: {}.", joined(guesses)));
}

} // namespace

bool isJobTable(std::string_view head)
{
    const auto layout = findTableLayout(head, {});
    if (!layout)
        return false;
    const ColumnSources sources = findColumns(layout->headings, {}).value();
    const auto &id = sources[Column::Id];
    return (id && !id->isGuess) || sources[Column::Submit] || checkEssentialColumns(sources);
}

Status readTable(RecordFile &file, std::optional<std::int64_t> rowLimit)
{
    auto rows = TableRows::open(file.lines(), file.options().columns);
    if (!rows)
        return failureOf(rows);
    if (const Status status = checkEssentialColumns(rows->sources(), !file.options().totalsOnly); !status)
        return fail(status.error().cause, file.path(), rows->line());
    noteGuesses(rows->sources(), file);

    const CellStyle style = surveyStyle(file);
    RowReader reader(file.log(), file.options());
    for (std::int64_t count = 0; count != rowLimit; ++count) {
        const auto kind = rows->next();
        if (!kind)
            break;
        const RowPlace place = file.placeAt(rows->line());
        Status result;
        if (kind == TableRows::Kind::Cells) {
            JobRow row(rows->cells(), rows->sources(), style, file.zone());
            result = reader.read(row, place);
        } else if (kind == TableRows::Kind::Remark) {
            file.log().leaveOut(Omission::Remark, place);
        } else {
            result = fail(userText("The table has {} columns, but this row has {}.", rows->layout().headings.size(),
                                   rows->cells().size()));
        }
        if (Status status = file.finishRow(place, result); !status)
            return status;
    }
    return rows->status();
}

} // namespace corehour
