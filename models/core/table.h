#pragma once

#include "models/core/field.h"

namespace corehour {

/// A number as a table holds it, whatever was printed.
struct Figure {
    enum class Kind { Number, Share, Money };

    double value = 0;
    /// In English, as "h". Counts, shares and money have none.
    std::string unit;
    /// Half the width of its 95% interval.
    std::optional<double> margin;
    Kind kind = Kind::Number;
    /// In English. It tells a figure from the others in its cell, as "median".
    std::string part;
};

/// What people read, and the figures behind it, by which it is sorted and exported. See cells.h.
struct Cell {
    Cell() = default;
    Cell(std::string words, std::vector<Figure> numbers = {})
        : text(std::move(words))
        , figures(std::move(numbers))
    {
    }
    Cell(const char *words)
        : text(words)
    {
    }

    /// The same figures in other words.
    Cell worded(std::string words) const { return {std::move(words), figures}; }

    /// As worded(), where the figure alone would mislead: "at least 20 kW". It is exported as text.
    Cell qualified(std::string words) const
    {
        Cell cell = worded(std::move(words));
        cell.isQualified = true;
        return cell;
    }

    std::string text;
    /// It is sorted by the first.
    std::vector<Figure> figures;
    bool isQualified = false;
};

using Cells = std::vector<Cell>;

struct Table {
    enum class RowStyle {
        Plain,
        /// One cell that heads the rows below it.
        Section,
        Total,
    };

    struct Row {
        Cells cells;
        RowStyle style = RowStyle::Plain;
    };

    Names headings;
    /// So many columns from the left hold words; the rest hold figures.
    std::size_t wordColumns = 1;
    std::vector<Row> rows;
    /// Names it where its headings do not. May be empty.
    std::string caption;

    void add(Cells cells, RowStyle style = RowStyle::Plain) { rows.push_back({std::move(cells), style}); }
    void addSection(std::string title) { add({std::move(title)}, RowStyle::Section); }
};

inline Names textsOf(const Cells &cells)
{
    Names texts;
    for (const Cell &cell : cells)
        texts.push_back(cell.text);
    return texts;
}

} // namespace corehour

namespace fmt {

/// In a sentence, a cell is its text.
template <>
struct formatter<corehour::Cell> {
    static constexpr auto parse(format_parse_context &context) { return context.begin(); }

    static auto format(const corehour::Cell &cell, format_context &context)
    {
        return fmt::format_to(context.out(), "{}", cell.text);
    }
};

} // namespace fmt
