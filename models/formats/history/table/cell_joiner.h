#pragma once

#include "models/formats/history/table/table_layout.h"

namespace corehour {

/// sacct does not escape its separator, so a name or a list that holds it falls into several cells.
/// This puts them together again, judging by what the cells after them look like.
class CellJoiner
{
public:
    CellJoiner() = default;
    CellJoiner(const TableLayout &layout, const ColumnSources &sources);

    bool isFreeText(std::size_t index) const { return m_slots[index].isFreeText; }
    /// Whether the column is of a kind that can be told at a glance, and the cell is of that kind.
    bool isTellingCell(std::size_t index, std::string_view cell) const;

    /// The cells are consecutive views of one line. Leaves too many if no column can hold a separator.
    void join(std::vector<std::string_view> &cells) const;

private:
    struct Slot {
        std::optional<Column> column;
        bool isFreeText = false;
        bool canStretch = false;
    };

    std::size_t surplusOf(std::size_t index, std::span<const std::string_view> cells) const;
    bool fitUpToNextStretch(std::size_t index, std::span<const std::string_view> cells) const;

    std::vector<Slot> m_slots;
};

} // namespace corehour
