#include "models/formats/tables/table_cells.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"

#include <QRegularExpression>

namespace corehour {
namespace {

bool takePrefix(std::string_view &text, std::string_view prefix)
{
    const bool isThere = !prefix.empty() && text.starts_with(prefix);
    text.remove_prefix(isThere ? prefix.size() : 0);
    return isThere;
}

} // namespace

double CellFigure::value() const
{
    return *parseNumber<double>(isPercent ? digits + "e-2" : digits);
}

std::size_t CellFigure::decimals() const
{
    const std::size_t point = digits.find('.');
    return point == std::string::npos ? 0 : digits.size() - point - 1;
}

std::optional<CellFigure> figureIn(const TextTable &table, const TextTable::Row &row, std::size_t column,
                                   std::string_view currency)
{
    if (column < table.wordColumns || row.style == TextTable::RowStyle::Section)
        return std::nullopt;
    std::string_view text = row.cells[column];
    const bool isNegative = takePrefix(text, "-") || takePrefix(text, "−");
    if (!isNegative)
        takePrefix(text, "+");
    const bool isAmount = takePrefix(text, withCurrency("", currency));

    static const QRegularExpression number(R"(\A(0|[1-9]\d{0,2}(,\d{3}){1,6}|[1-9]\d{0,14})(\.\d{1,30})?%?\z)");
    if (!number.match(QString::fromUtf8(QByteArrayView(text))).hasMatch())
        return std::nullopt;
    std::string digits(text);
    std::erase_if(digits, [](char c) { return c == ',' || c == '%'; });
    return CellFigure{isNegative ? '-' + digits : digits, isAmount, text.ends_with('%')};
}

} // namespace corehour
