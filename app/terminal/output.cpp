#include "app/terminal/output.h"

#include "models/core/quantity_text.h"
#include "models/project/project_file.h"
#include "models/project/qt_text.h"

#include <QJsonDocument>

#include <cstdio>
#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace corehour::cli {
namespace {

std::string printable(std::string_view text)
{
    QString safe = toQString(text);
    for (QChar &character : safe) {
        if (character.category() == QChar::Other_Control)
            character = ' ';
    }
    return safe.toStdString();
}

std::string tableLine(const Names &cells, const std::vector<qsizetype> &widths, std::size_t wordColumns)
{
    std::string line;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::string padding(widths[column] - toQString(cells[column]).size(), ' ');
        line += (column == 0 ? "" : "   ") + (column < wordColumns ? cells[column] + padding : padding + cells[column]);
    }
    return line.erase(line.find_last_not_of(' ') + 1);
}

void printKeyFigures(const KeyFigures &figures)
{
    printLine();
    for (const KeyFigures::Item &item : figures.items)
        printLine(fmt::format("{}: {}{}", item.label, item.figure, item.note.empty() ? "" : " (" + item.note + ')'));
}

void printText(const Text &text)
{
    for (const std::string &line : text.lines)
        printLine(text.role == Text::Role::Bullets ? "- " + line : line);
}

} // namespace

void printLine(std::string_view text)
{
    fmt::print("{}\n", printable(text));
}

void printWarning(std::string_view text)
{
    fmt::print(stderr, "corehour-cli: {}\n", printable(text));
}

void printTable(const Table &table)
{
    std::vector<qsizetype> widths;
    const auto widen = [&widths](const Names &cells) {
        widths.resize(std::max(widths.size(), cells.size()));
        for (std::size_t column = 0; column < cells.size(); ++column)
            widths[column] = std::max(widths[column], toQString(cells[column]).size());
    };
    widen(table.headings);
    for (const Table::Row &row : table.rows)
        widen(textsOf(row.cells));

    if (!table.headings.empty())
        printLine(tableLine(table.headings, widths, table.wordColumns));
    for (const Table::Row &row : table.rows) {
        if (row.style == Table::RowStyle::Section)
            printLine();
        printLine(tableLine(textsOf(row.cells), widths, table.wordColumns));
    }
}

void printSections(const std::vector<Section> &sections)
{
    bool needsGap = false;
    for (const Section &section : sections) {
        for (const Block &block : section.blocks) {
            const auto *text = std::get_if<Text>(&block);
            const auto *table = std::get_if<Table>(&block);
            if (const auto *figures = std::get_if<KeyFigures>(&block))
                printKeyFigures(*figures);
            if (!text && !table)
                continue;
            if (std::exchange(needsGap, table || text->role != Text::Role::Heading))
                printLine();
            if (table)
                printTable(*table);
            else
                printText(*text);
        }
    }
}

void printJson(const QJsonObject &object)
{
    fmt::print("{}", QJsonDocument(object).toJson().toStdString());
}

Progress terminalProgress()
{
    if (!isatty(fileno(stderr)))
        return {};
    // The cursor goes back to the start of the line, so the next output covers the figure.
    return {.onAdvance = [](double share) { fmt::print(stderr, "{:3.0f}%\r", share * 100); }};
}

QJsonValue orNull(const std::optional<Money> &money)
{
    return money ? QJsonValue(money->amount()) : QJsonValue();
}

QJsonValue orNull(const std::optional<Date> &date)
{
    return date ? QJsonValue(toQString(formatDate(*date))) : QJsonValue();
}

QJsonArray jsonTexts(const Names &texts)
{
    return QJsonArray::fromStringList(toQStringList(texts));
}

void Facts::add(const char *key, std::string label, std::int64_t count)
{
    addJson(key, static_cast<qint64>(count));
    m_table.add({std::move(label), formatCount(count)});
}

void Facts::add(const char *key, std::string label, double number)
{
    addJson(key, number);
    m_table.add({std::move(label), formatFixed(number, 2)});
}

void Facts::print(bool asJson) const
{
    if (asJson)
        printJson(m_json);
    else
        printTable(m_table);
}

Status checkIsNotAnInput(const std::string &output, const Names &inputs)
{
    if (isProjectFile(toQString(output)))
        return fail(userText("Writing here would destroy a project. Choose another file."), output);
    for (const std::string &input : inputs) {
        if (std::error_code absent; std::filesystem::equivalent(output, input, absent))
            return fail(userText("Writing here would destroy one of the inputs. Choose another file."), output);
    }
    return {};
}

} // namespace corehour::cli
