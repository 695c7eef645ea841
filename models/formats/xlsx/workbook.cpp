#include "models/formats/xlsx/workbook.h"

#include "models/core/language.h"
#include "models/formats/tables/plain_numbers.h"
#include "models/formats/tables/unique_names.h"
#include "models/formats/xlsx/xlsx_file.h"

#include <QRegularExpression>

namespace corehour {
namespace {

using Look = SheetCell::Look;

std::string formatOf(const Figure &figure, std::string_view currency)
{
    return groupedFormat(decimalsOf(figure), figure.kind == Figure::Kind::Money ? currency : "")
           + (figure.kind == Figure::Kind::Share ? "%" : "");
}

void addTable(const TitledTable &titled, std::string_view currency, std::vector<SheetRow> &rows)
{
    const Table table = withPlainNumbers(titled.table);
    rows.emplace_back();
    if (!titled.subtitle.empty())
        rows.push_back({{titled.subtitle, Look::Bold}});
    SheetRow &headings = rows.emplace_back();
    for (const std::string &heading : table.headings)
        headings.push_back({heading, headings.size() < table.wordColumns ? Look::Heading : Look::FigureHeading});
    for (const Table::Row &row : table.rows) {
        const Look look = row.style == Table::RowStyle::Plain ? Look::Plain : Look::Bold;
        SheetRow &cells = rows.emplace_back();
        for (const Cell &cell : row.cells) {
            cells.push_back(cell.figures.empty() ? SheetCell{cell.text, look}
                                                 : SheetCell{cell.figures.front().value, look,
                                                             formatOf(cell.figures.front(), currency)});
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

std::vector<Sheet> allSheets(std::span<const TitledTable> tables, std::string_view currency, std::vector<Sheet> costs)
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

    std::vector<Sheet> sheets = std::move(costs);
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
                     std::vector<Sheet> costs)
{
    return writeXlsx(path, allSheets(tables, currency, std::move(costs)));
}

} // namespace corehour
