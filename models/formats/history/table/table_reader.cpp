#include "models/formats/history/table/table_reader.h"

#include "models/core/strings.h"
#include "models/formats/history/row_reader.h"
#include "models/formats/history/table/json_rows.h"
#include "models/formats/history/table/table_layout.h"
#include "models/formats/history/table/table_survey.h"

namespace corehour {
namespace {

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

void noteUnreadColumns(std::span<const std::string> headings, const ColumnSources &sources, AttemptLog &log)
{
    for (std::size_t index = 0; index < headings.size(); ++index) {
        const auto readsIt = [index](const auto &source) { return source && source->index == index; };
        if (!headings[index].empty() && std::ranges::none_of(sources.values, readsIt))
            log.noteUnread(headings[index]);
    }
}

} // namespace

bool isJobTable(std::string_view head)
{
    if (startsAsJson(head))
        return areKeysOfJobs(jsonKeysIn(head));
    const auto layout = findTableLayout(head, {});
    if (!layout)
        return false;
    const ColumnSources sources = findColumns(layout->headings, {}).value();
    const auto &id = sources[Column::Id];
    return (id && !id->isGuess) || sources[Column::Submit] || checkEssentialColumns(sources);
}

Status readTable(RecordFile &file, std::optional<std::int64_t> rowLimit)
{
    const auto opened = JobRows::open(file.lines(), file.options().columns);
    if (!opened)
        return failureOf(opened);
    JobRows &rows = **opened;
    if (const Status status = checkEssentialColumns(rows.sources(), !file.options().totalsOnly); !status)
        return fail(status.error().cause, file.path(), rows.line());
    const TableSurvey survey(file.path(), file.options(), file.zone(), file.stopToken());
    ColumnSources sources = survey.sourcesOf(rows);
    noteGuesses(sources, file);
    for (const std::string &note : survey.notes())
        file.log().note(note);

    RowReader reader(file.log(), file.options());
    std::optional<std::int64_t> columnChanges;
    std::int64_t furtherHeaders = 0;
    for (std::int64_t count = 0; count != rowLimit; ++count) {
        const auto kind = rows.next();
        if (!kind)
            break;
        if (std::exchange(columnChanges, rows.columnChanges()) != rows.columnChanges()) {
            sources = survey.sourcesOf(rows);
            noteUnreadColumns(rows.headings(), sources, file.log());
        }
        if (std::exchange(furtherHeaders, rows.furtherHeaders()) != rows.furtherHeaders())
            file.log().beginExport();
        const RowPlace place = file.placeAt(rows.line());
        Status result;
        if (kind == JobRows::Kind::Cells) {
            JobRow row(rows.cells(), sources, survey.style(), file.zone());
            result = reader.read(row, place);
        } else if (kind == JobRows::Kind::Remark) {
            file.log().leaveOut(Omission::Remark, place);
        } else {
            result = fail(rows.flaw());
        }
        if (Status status = file.finishRow(place, result); !status)
            return status;
    }
    return rows.status();
}

} // namespace corehour
