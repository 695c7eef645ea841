#include "widgets/forms/table_clipboard.h"

#include "models/core/typed_quantity.h"
#include "models/formats/tables/csv_tables.h"
#include "models/project/qt_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

namespace corehour {
namespace {

QString clipboardCell(const std::string &cell)
{
    static const QRegularExpression figure(R"(\A[-+−]?\p{Sc}?(0|[1-9]\d*)([.,]\d+)* ?[%\p{Sc}]?\z)");
    QString text = toQString(cell).simplified();
    if (figure.match(text).hasMatch())
        return text.replace(QChar(u'−'), '-');
    if (text.isEmpty() || parseTypedMoment(cell))
        return text;
    const QString quoted = toQString(csvTextCell(text.toStdString()));
    return text.contains('"') ? quoted : quoted.sliced(1).chopped(1);
}

QString clipboardLine(const Names &cells)
{
    QStringList texts;
    for (const std::string &cell : cells)
        texts.append(clipboardCell(cell));
    return texts.join('\t');
}

} // namespace

void copyTable(const Table &table)
{
    QStringList lines;
    if (!table.headings.empty())
        lines.append(clipboardLine(table.headings));
    for (const Table::Row &row : table.rows)
        lines.append(clipboardLine(textsOf(row.cells)));
    QGuiApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace corehour
