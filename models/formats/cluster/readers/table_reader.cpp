#include "models/formats/cluster/readers/table_reader.h"

#include "models/core/strings.h"
#include "models/formats/cluster/key_values.h"
#include "models/formats/cluster/readers/sacctmgr_rows.h"
#include "models/formats/cluster/readers/sinfo_rows.h"

#include <algorithm>
#include <functional>

namespace corehour::cluster {
namespace {

using RowReader = std::function<Status(const TableLayout &, const std::vector<Cell> &, Entry, Records &)>;

/// Nothing for a line that is not the header of a table of the cluster.
RowReader rowReaderFor(const TableLayout &layout)
{
    const bool listsJobs = std::ranges::any_of(layout.columns(), [](const std::string &column) {
        return isOneOf(column, "JobID JobIDRaw Submit Start End Elapsed ElapsedRaw");
    });
    if (listsJobs || layout.columns().size() > maxSettingCount)
        return {};
    if (isSinfoHeader(layout))
        return SinfoRows();
    if (isAssociationHeader(layout))
        return AssociationRows();
    if (isQosHeader(layout))
        return readQosRow;
    return {};
}

/// What sinfo prints between the tables of a federation, and what people add: comments, a fence or a row of sums.
bool isRemark(std::string_view line)
{
    const std::string first = takeWord(line, " \t|;,");
    return first == "CLUSTER:" || first == "Total" || first == "TOTAL" || isComment(first);
}

} // namespace

bool isClusterTable(std::string_view head)
{
    constexpr std::size_t maxTitleLines = 10;
    std::vector<std::string_view> lines = meaningfulLines(head);
    lines.resize(std::min(lines.size(), maxTitleLines + 1));
    return std::ranges::any_of(lines, [](std::string_view line) { return bool(rowReaderFor(TableLayout(line))); });
}

Result<Records> readTable(LineReader &lines)
{
    Records records;
    TableLayout layout("");
    RowReader readRow;
    const auto file = std::make_shared<const std::string>(lines.path());
    while (const auto line = lines.next()) {
        if (layout.isBlank(*line) || isRemark(*line) || (readRow && layout.takeRule(*line)))
            continue;
        // One table may follow another in a file.
        TableLayout asHeader(*line);
        if (RowReader reader = rowReaderFor(asHeader)) {
            layout = std::move(asHeader);
            readRow = std::move(reader);
        } else if (readRow) {
            const auto cells = layout.cellsOf(*line);
            if (!cells)
                return lines.failHere(
                    userText("The row does not fit the header's {} columns.", layout.columns().size()));
            if (const Status read = readRow(layout, *cells, {.file = file, .line = lines.lineNumber()}, records); !read)
                return failureOf(read);
        }
    }
    if (lines.status() && records.isEmpty())
        return fail(userText("The table has a header but no rows."), lines.path());
    return lines.status().map([&records] { return std::move(records); });
}

} // namespace corehour::cluster
