#include "models/formats/tables/csv_tables.h"

#include "models/core/rounding.h"
#include "models/core/strings.h"
#include "models/formats/tables/plain_numbers.h"
#include "models/formats/tables/unique_names.h"
#include "models/formats/text/whole_file.h"

#include <QLocale>
#include <QRegularExpression>
#include <filesystem>

namespace corehour {
namespace {

bool wouldBeInterpreted(std::string_view cell)
{
    static const QRegularExpression formula(R"(\A([\t\r']|\s*[-+=@＝＋－＠]))");
    static const QRegularExpression value(
        R"(\A\s*(true|false|[(\p{Sc}\s]*+[.,]?\d[-+\d.,:/e%)\s]*+([ap]m)?)"
        R"(|(jan|feb|mar(ch)?|apr(il)?|may|june?|july?|aug|sept?|oct|nov|dec)[- ]?\d+)\z)",
        QRegularExpression::CaseInsensitiveOption);
    // A plain whole number and an ISO date are shown as they were written.
    static const QRegularExpression harmless(R"(\A(0|[1-9]\d{0,9}|\d{4}-\d\d-\d\d)\z)");
    const QString text = QString::fromUtf8(QByteArrayView(cell));
    return formula.match(text).hasMatch() || (value.match(text).hasMatch() && !harmless.match(text).hasMatch());
}

/// With no exponent, and without the noise in the last digits.
std::string csvNumberCell(const Figure &figure)
{
    if (figure.kind == Figure::Kind::Money)
        return fmt::format("{:.{}f}", figure.value, decimalsOf(figure));
    const bool isShare = figure.kind == Figure::Kind::Share;
    const double number = roundedToDigits(isShare ? 100 * figure.value : figure.value, 12) + 0.0;
    return QString::number(number, 'f', QLocale::FloatingPointShortest).toStdString() + (isShare ? "%" : "");
}

std::string csvOf(const Table &table)
{

    // Without the byte order mark, Excel does not take the file for UTF-8.
    std::string text = "\xEF\xBB\xBF";
    const auto addLine = [&](Names cells) {
        cells.resize(std::max(cells.size(), table.headings.size()));
        text += joined(cells, ",") + "\r\n";
    };
    Names cells;
    std::ranges::transform(table.headings, std::back_inserter(cells), csvTextCell);
    if (!cells.empty())
        addLine(cells);
    for (const Table::Row &row : table.rows) {
        cells.clear();
        for (const Cell &cell : row.cells)
            cells.push_back(cell.figures.empty() ? csvTextCell(cell.text) : csvNumberCell(cell.figures.front()));
        addLine(cells);
    }
    return text;
}

/// Only letters, digits and hyphens, so that no name can lead out of the folder or read as an option.
QString fileStemOf(const TitledTable &titled)
{
    static const QRegularExpression separators(R"([^\p{L}\p{M}\p{N}]+)");
    const QString words = QString::fromStdString(titled.title + ' ' + titled.subtitle).toLower();
    const QString stem = words.split(separators, Qt::SkipEmptyParts).join('-');
    return stem.isEmpty() ? QStringLiteral("table") : stem;
}

} // namespace

std::string csvTextCell(std::string_view text)
{
    if (text.empty())
        return {};
    std::string cell = wouldBeInterpreted(text) ? "\"'" : "\"";
    for (const char c : text)
        cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

Status writeCsvTable(const std::string &path, const Table &table)
{
    return writeWholeFile(path, csvOf(withPlainNumbers(table)));
}

Status writeCsvTables(const std::string &folder, std::span<const TitledTable> tables)
{
    constexpr qsizetype longestStem = 70;
    if (Status made = makeFolder(folder); !made)
        return made;

    UniqueNames names(longestStem, '-');
    for (const TitledTable &titled : tables) {
        const auto path = std::filesystem::path(folder) / (names.take(fileStemOf(titled)) + ".csv");
        if (Status written = writeCsvTable(path, titled.table); !written)
            return written;
    }
    return {};
}

} // namespace corehour
