#include "models/formats/xlsx/workbook.h"

#include "models/core/language.h"
#include "models/formats/tables/table_cells.h"
#include "models/formats/tables/unique_names.h"
#include "models/formats/xlsx/cost_sheet.h"
#include "models/formats/xlsx/xlsx_file.h"

#include <QRegularExpression>

namespace corehour {
namespace {

using Look = SheetCell::Look;

std::string formatOf(const CellFigure &figure, std::string_view currency)
{
    return groupedFormat(figure.decimals(), figure.isAmount ? currency : "") + (figure.isPercent ? "%" : "");
}

void addTable(const TitledTable &titled, std::string_view currency, std::vector<SheetRow> &rows)
{
    const TextTable &table = titled.table;
    rows.emplace_back();
    if (!titled.subtitle.empty())
        rows.push_back({{titled.subtitle, Look::Bold}});
    SheetRow &headings = rows.emplace_back();
    for (const std::string &heading : table.headings)
        headings.push_back({heading, headings.size() < table.wordColumns ? Look::Heading : Look::FigureHeading});
    for (const TextTable::Row &row : table.rows) {
        const Look look = row.style == TextTable::RowStyle::Plain ? Look::Plain : Look::Bold;
        SheetRow &cells = rows.emplace_back();
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const std::optional<CellFigure> figure = figureIn(table, row, column, currency);
            cells.push_back(figure ? SheetCell{figure->value(), look, formatOf(*figure, currency)}
                                   : SheetCell{row.cells[column], look});
        }
    }
}

/// Each is named by its title as yet.
std::vector<Sheet> sheetsOf(std::span<const TitledTable> tables, std::string_view currency)
{
    std::vector<Sheet> sheets;
    for (const TitledTable &titled : tables) {
        auto sheet = std::ranges::find(sheets, titled.title, &Sheet::name);
        if (sheet == sheets.end())
            sheet = sheets.insert(sheet, Sheet{titled.title, {SheetRow{{titled.title, Look::Title}}}});
        addTable(titled, currency, sheet->rows);
    }
    return sheets;
}

/// Without the characters that a sheet's name may not hold, or that a link to it would have to escape.
QString sheetNameOf(const std::string &title)
{
    static const QRegularExpression forbidden(R"([][:*?/\\'\p{C}])");
    const QString name = QString::fromStdString(title).replace(forbidden, " ").simplified();
    return name.isEmpty() ? QStringLiteral("Table") : name;
}

std::vector<Sheet> allSheets(std::span<const TitledTable> tables, std::string_view currency,
                             std::span<const DesignCost> costs)
{
    const PlainEnglish english;
    constexpr qsizetype longestSheetName = 31;
    UniqueNames names(longestSheetName, ' ');
    // Excel keeps this name for itself.
    names.take("History");
    Sheet contents{names.take(sheetNameOf("Contents")), {SheetRow{{"Contents", Look::Title}}}};
    if (!costs.empty())
        contents.rows.push_back({{"The cost sheets calculate. All others hold the figures as exported."}});
    contents.rows.emplace_back();

    std::vector<Sheet> sheets;
    std::ranges::transform(costs, std::back_inserter(sheets), costSheet);
    std::ranges::move(sheetsOf(tables, currency), std::back_inserter(sheets));
    for (Sheet &sheet : sheets) {
        const std::string title = sheet.name;
        sheet.name = names.take(sheetNameOf(title));
        contents.rows.push_back({{.value = title, .link = sheet.name}});
    }
    sheets.insert(sheets.begin(), std::move(contents));
    return sheets;
}

} // namespace

Status writeWorkbook(const std::string &path, std::span<const TitledTable> tables, std::string_view currency,
                     std::span<const DesignCost> costs)
{
    return writeXlsx(path, allSheets(tables, currency, costs));
}

} // namespace corehour
