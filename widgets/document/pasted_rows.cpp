#include "widgets/document/pasted_rows.h"

#include <QRegularExpression>

namespace corehour {

QList<PastedRow> pastedRows(const QString &text, QChar separator)
{
    // A spreadsheet quotes a cell only when it must, so a quote elsewhere is part of the text. An apostrophe in front
    // marks text that looks like a formula.
    const QRegularExpression cell(
        QStringLiteral(R"re(\x{FEFF}?(?:"'?((?:[^"]++|"")*+)"|'?([^%1\r\n]*+))(%1|\r\n?|\n|\z))re").arg(separator));
    QList<PastedRow> rows;
    PastedRow row;
    for (const QRegularExpressionMatch &match : cell.globalMatch(text)) {
        row.cells.append((match.captured(1).replace("\"\"", "\"") + match.captured(2)).simplified());
        if (match.capturedView(3) == separator)
            continue;
        if (row.cells.count(QString()) < row.cells.size())
            rows.append(row);
        row = {row.number + 1};
    }
    return rows;
}

} // namespace corehour
