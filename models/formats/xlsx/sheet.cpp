#include "models/formats/xlsx/sheet.h"

#include "models/core/quantity_text.h"

#include <QString>

namespace corehour {

std::string groupedFormat(std::size_t decimals, std::string_view currency)
{
    constexpr qsizetype longestSign = 12;
    QString sign = QString::fromStdString(withCurrency("", currency)).left(longestSign);
    sign.removeIf([](QChar c) { return c == '"' || !c.isPrint(); });
    const std::string number = decimals == 0 ? "#,##0" : "#,##0." + std::string(decimals, '0');
    return sign.isEmpty() ? number : '"' + sign.toStdString() + '"' + number;
}

} // namespace corehour
