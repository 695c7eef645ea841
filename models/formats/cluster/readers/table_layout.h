#pragma once

#include "models/core/field.h"
#include "models/formats/text/cell_splitter.h"

#include <optional>

namespace corehour::cluster {

struct Cell {
    std::string text;
    /// Spaces before the text, by which sacctmgr shows the account tree.
    std::size_t indent = 0;
    /// In a table of fixed widths, the text takes the whole width or all but the gap to the next column.
    bool fillsColumn = false;
    bool touchesNext = false;
};

/// How the lines of one table divide into cells: at a separator, under a rule of dashes, or at spaces.
class TableLayout
{
public:
    explicit TableLayout(std::string_view header);

    /// Without spaces, so "Def QOS" is DefQOS.
    const Names &columns() const { return m_columns; }
    std::optional<std::size_t> find(std::string_view column) const;
    /// Whether more than half of the columns are among these, which are separated by spaces.
    bool hasMostly(std::string_view columns) const;

    /// If the line is a rule of dashes, takes the columns' widths from it.
    bool takeRule(std::string_view line);

    /// A cell for each column, or nothing for a line of another shape.
    std::optional<std::vector<Cell>> cellsOf(std::string_view line) const;

    bool isBlank(std::string_view line) const;

private:
    void nameColumns(const std::vector<Cell> &cells);
    std::vector<Cell> ruledCells(std::string_view line) const;
    std::optional<std::vector<Cell>> spacedCells(std::string_view line) const;
    Cell spacedCell(std::string_view line, Span word, std::size_t column) const;
    std::size_t endOfColumn(std::size_t column) const;

    std::string m_header;
    /// Empty for a table of fixed widths.
    std::string m_separator;
    bool m_isRuled = false;
    std::vector<Span> m_spans;
    Names m_columns;
};

} // namespace corehour::cluster
