#include "models/formats/tables/plain_numbers.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace corehour {
namespace {

/// One column of the export, or one row.
struct Slot {
    std::string part;
    std::string unit;
    bool isMargin = false;

    bool operator==(const Slot &) const = default;
};

bool isExported(const Figure &figure, const Cell &cell)
{
    return !cell.isQualified || !figure.part.empty();
}

/// For the cells of one column or row. The first slot takes their text too.
std::vector<Slot> slotsOf(std::span<const Cell> cells)
{
    std::vector<Slot> slots;
    const auto add = [&slots](const Slot &slot) {
        if (std::ranges::count(slots, slot) == 0)
            slots.push_back(slot);
    };
    for (const Cell &cell : cells) {
        for (const Figure &figure : cell.figures) {
            if (isExported(figure, cell))
                add({figure.part, figure.unit});
            if (isExported(figure, cell) && figure.margin)
                add({figure.part, figure.unit, true});
        }
    }
    std::ranges::stable_partition(slots, [](const Slot &slot) { return slot.part.empty(); });
    if (slots.empty() || (!slots.front().part.empty() && std::ranges::any_of(cells, &Cell::isQualified)))
        slots.insert(slots.begin(), Slot());
    return slots;
}

bool mixesUnits(const std::vector<Slot> &slots)
{
    return std::ranges::any_of(slots, [&slots](const Slot &slot) {
        return std::ranges::find(slots, slot.part, &Slot::part)->unit != slot.unit;
    });
}

std::string headingFor(std::string heading, const Slot &slot)
{
    if (!slot.part.empty())
        heading += ", " + slot.part;
    if (slot.isMargin)
        heading += " ±";
    return slot.unit.empty() ? heading : fmt::format("{} ({})", heading, slot.unit);
}

Cell partOf(const Cell &cell, const Slot &slot, bool takesText)
{
    for (const Figure &figure : cell.figures) {
        const std::optional<double> value = slot.isMargin ? figure.margin : figure.value;
        if (value && isExported(figure, cell) && figure.part == slot.part && figure.unit == slot.unit)
            return {{}, {{.value = *value, .kind = figure.kind}}};
    }
    return takesText && (cell.figures.empty() || cell.isQualified) ? cell.text : "";
}

Table spreadOverRows(const Table &table)
{
    Table plain{table.headings, table.wordColumns};
    for (const auto &[cells, style] : table.rows) {
        const auto figures = std::span(cells).subspan(1);
        const std::vector<Slot> slots = slotsOf(figures);
        for (const Slot &slot : slots) {
            plain.add({headingFor(cells.front().text, slot)}, style);
            for (const Cell &cell : figures)
                plain.rows.back().cells.push_back(partOf(cell, slot, slot == slots.front()));
        }
    }
    return plain;
}

} // namespace

Table withPlainNumbers(const Table &table)
{
    std::vector<Cells> columns(table.headings.size());
    for (const Table::Row &row : table.rows) {
        columns.resize(std::max(columns.size(), row.cells.size()));
        for (std::size_t index = 0; index < row.cells.size(); ++index)
            columns[index].push_back(row.cells[index]);
    }
    std::vector<std::vector<Slot>> slots(columns.size());
    std::ranges::transform(columns, slots.begin(), slotsOf);
    if (std::ranges::any_of(slots, mixesUnits))
        return spreadOverRows(table);

    Table plain{.wordColumns = table.wordColumns};
    for (std::size_t index = 0; index < table.headings.size(); ++index) {
        for (const Slot &slot : slots[index])
            plain.headings.push_back(headingFor(table.headings[index], slot));
    }
    for (const auto &[cells, style] : table.rows) {
        plain.add({}, style);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            for (const Slot &slot : slots[index])
                plain.rows.back().cells.push_back(partOf(cells[index], slot, slot == slots[index].front()));
        }
    }
    return plain;
}

int decimalsOf(const Figure &figure)
{
    const double size = std::abs(figure.kind == Figure::Kind::Share ? 100 * figure.value : figure.value);
    const int forThreeDigits =
        size == std::floor(size) ? 0 : std::clamp(2 - static_cast<int>(std::floor(std::log10(size))), 0, 9);
    return std::max(forThreeDigits, figure.kind == Figure::Kind::Money ? 2 : 0);
}

} // namespace corehour
