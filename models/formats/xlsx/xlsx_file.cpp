#include "models/formats/xlsx/xlsx_file.h"

#include "models/formats/text/whole_file.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <clocale>
#include <map>

namespace corehour {
namespace {

using Look = SheetCell::Look;

/// Valid in XML and within a cell's limit. In this format, _x0041_ would stand for A.
std::string cellText(const std::string &text)
{
    constexpr qsizetype longestText = 4000;
    static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)");
    QString valid = QString::fromStdString(text).left(longestText);
    valid.removeIf([](QChar c) { return c.isNull() || c.isNonCharacter(); });
    return valid.replace(escape, "_x005F_").toStdString();
}

/// In characters. A row of one cell is a title or a sentence, and may run on.
std::vector<double> columnWidths(const Sheet &sheet)
{
    constexpr double narrowest = 10;
    constexpr double widest = 60;
    std::vector<double> widths;
    for (const SheetRow &row : sheet.rows) {
        widths.resize(std::max(widths.size(), row.size()), narrowest);
        for (std::size_t column = 0; row.size() > 1 && column < row.size(); ++column) {
            const SheetCell &cell = row[column];
            std::size_t length = 0;
            if (const auto *text = std::get_if<std::string>(&cell.value))
                length = text->size();
            else if (const auto *number = std::get_if<double>(&cell.value))
                length =
                    fmt::formatted_size("{:.0f}", *number) + cell.numberFormat.size() - cell.numberFormat.size() / 3;
            widths[column] = std::clamp(static_cast<double>(length) + 2, widths[column], widest);
        }
    }
    return widths;
}

class SheetWriter
{
public:
    explicit SheetWriter(lxw_workbook *workbook)
        : m_workbook(workbook)
    {
    }

    lxw_error write(const Sheet &sheet)
    {
        lxw_worksheet *target = workbook_add_worksheet(m_workbook, sheet.name.c_str());
        if (!target)
            return LXW_ERROR_PARAMETER_VALIDATION;
        worksheet_set_landscape(target);
        worksheet_fit_to_pages(target, 1, 0);
        const std::vector<double> widths = columnWidths(sheet);
        if (widths.size() > LXW_COL_MAX)
            return LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE;
        for (lxw_col_t column = 0; column < static_cast<lxw_col_t>(widths.size()); ++column)
            worksheet_set_column(target, column, column, widths[column], nullptr);
        for (lxw_row_t row = 0; row < sheet.rows.size(); ++row) {
            for (lxw_col_t column = 0; column < static_cast<lxw_col_t>(sheet.rows[row].size()); ++column) {
                if (const lxw_error error = write(sheet.rows[row][column], target, row, column))
                    return error;
            }
        }
        return LXW_NO_ERROR;
    }

private:
    lxw_error write(const SheetCell &cell, lxw_worksheet *target, lxw_row_t row, lxw_col_t column)
    {
        lxw_format *format = formatOf(cell);
        const char *formula = cell.formula.c_str();
        if (const auto *number = std::get_if<double>(&cell.value))
            return cell.formula.empty() ? worksheet_write_number(target, row, column, *number, format)
                                        : worksheet_write_formula_num(target, row, column, formula, format, *number);
        if (!std::holds_alternative<std::string>(cell.value))
            return worksheet_write_blank(target, row, column, format);
        const std::string text = cellText(std::get<std::string>(cell.value));
        if (!cell.formula.empty())
            return worksheet_write_formula_str(target, row, column, formula, format, text.c_str());
        if (cell.link.empty())
            return worksheet_write_string(target, row, column, text.c_str(), format);
        const std::string url = fmt::format("internal:'{}'!A1", cell.link);
        return worksheet_write_url_opt(target, row, column, url.c_str(), nullptr, text.c_str(), nullptr);
    }

    lxw_format *formatOf(const SheetCell &cell)
    {
        lxw_format *&format = m_formats[{cell.look, cell.numberFormat}];
        if (format)
            return format;
        format = workbook_add_format(m_workbook);
        if (!cell.numberFormat.empty())
            format_set_num_format(format, cell.numberFormat.c_str());
        if (cell.look != Look::Plain && cell.look != Look::Input)
            format_set_bold(format);
        if (cell.look == Look::Title)
            format_set_font_size(format, 14);
        if (cell.look == Look::Heading || cell.look == Look::FigureHeading)
            format_set_bg_color(format, 0xDFE9F1);
        if (cell.look == Look::FigureHeading)
            format_set_align(format, LXW_ALIGN_RIGHT);
        if (cell.look == Look::Input) {
            format_set_font_color(format, LXW_COLOR_BLUE);
            format_set_bg_color(format, 0xFFF9E0);
        }
        return format;
    }

    lxw_workbook *m_workbook;
    std::map<std::pair<Look, std::string>, lxw_format *> m_formats;
};

lxw_error assemble(const std::string &path, std::span<const Sheet> sheets)
{
    // The library prints numbers in the thread's locale, where a decimal comma would ruin the file.
    const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    const auto restore = qScopeGuard([plain, previous = uselocale(plain)] {
        uselocale(previous);
        freelocale(plain);
    });

    lxw_workbook *workbook = workbook_new(path.c_str());
    if (!workbook)
        return LXW_ERROR_MEMORY_MALLOC_FAILED;
    SheetWriter writer(workbook);
    for (const Sheet &sheet : sheets) {
        if (const lxw_error error = writer.write(sheet)) {
            lxw_workbook_free(workbook);
            return error;
        }
    }
    return workbook_close(workbook);
}

} // namespace

Status writeXlsx(const std::string &path, std::span<const Sheet> sheets)
{
    const auto failure = [&path](const QString &cause) {
        return fail(userText("The workbook cannot be put together: {}", cause.toStdString()), path);
    };
    // The library writes only to a path, and in place.
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return failure(scratch.errorString());
    QFile draft(scratch.filePath("workbook.xlsx"));
    if (const lxw_error error = assemble(draft.fileName().toStdString(), sheets))
        return failure(lxw_strerror(error));
    if (!draft.open(QIODevice::ReadOnly))
        return failure(draft.errorString());
    return writeWholeFile(path, draft.readAll().toStdString());
}

} // namespace corehour
