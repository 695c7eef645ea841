#include "models/formats/text/cell_grid.h"

#include "models/formats/text/cell_splitter.h"
#include "models/formats/text/line_reader.h"
#include "models/formats/text/text_taking.h"

#include <QString>

#include <array>

namespace corehour {

std::string tidied(std::string_view cell)
{
    return QString::fromUtf8(QByteArrayView(cell)).simplified().normalized(QString::NormalizationForm_C).toStdString();
}

CellGrid gridOf(std::string_view text, std::string_view separator)
{
    takePrefix(text, byteOrderMark);
    const char lineEnd = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    CellGrid grid{std::string(separator)};
    std::size_t room = maxGridCells;
    for (std::int64_t line = 1, number = 1; !text.empty() && room > 0; ++number) {
        const std::string_view before = text;
        std::vector<std::string> cells = takeRow(text, separator, room).cells;
        std::ranges::transform(cells, cells.begin(), tidied);
        if (separator == " ")
            std::erase(cells, "");
        if (!std::ranges::all_of(cells, &std::string::empty)) {
            room -= cells.size();
            grid.rows.push_back({line, number, std::move(cells)});
        }
        line += std::count(before.begin(), text.begin(), lineEnd);
    }
    grid.isCut = !text.empty();
    return grid;
}

std::optional<CellGrid> findGrid(std::string_view text, const std::function<std::size_t(const CellGrid &)> &recognised,
                                 std::string_view otherSeparator)
{
    const std::string_view head = text.substr(0, maxLineBytes);
    std::optional<CellGrid> best;
    std::size_t most = 0;
    for (const std::string_view separator : std::to_array<std::string_view>({"\t", "|", ";", ",", otherSeparator})) {
        // Tabs are tried in any case, for a table of one column.
        if (separator.empty() || (separator != "\t" && head.find(separator) == std::string_view::npos))
            continue;
        CellGrid grid = gridOf(head, separator);
        const std::size_t count = grid.rows.empty() ? 0 : recognised(grid);
        if (count > most || (best && count == most && separator.size() > best->separator.size())) {
            most = count;
            best = std::move(grid);
        }
    }
    if (best && head.size() < text.size())
        best = gridOf(text, best->separator);
    return best;
}

} // namespace corehour
