#pragma once

#include "models/sections/section_input.h"
#include "models/sections/words/wording.h"

namespace corehour {

/// Builds a table with a column for each option, a row at a time.
class OptionColumns
{
public:
    using CellOf = std::function<Cell(const Outcome &)>;

    OptionColumns(const Comparison &comparison, std::string corner);

    void section(std::string title) { m_table.addSection(std::move(title)); }
    void row(std::string label, const CellOf &cell, Table::RowStyle style = {});
    /// Left out if every cell is empty or a dash.
    void rowIfAny(std::string label, const CellOf &cell);
    /// With a dash for the baseline.
    void changeRow(std::string label, const CellOf &cell);
    bool any(const std::function<bool(const Outcome &)> &holds) const;

    Table finish() && { return std::move(m_table); }

private:
    const Comparison &m_comparison;
    Table m_table;
};

/// One table, with a section for each option that has rows. `tableOf` must give all the same headings.
Table oneUnderAnother(const Comparison &comparison, const std::function<Table(const Outcome &)> &tableOf);

/// Says whose table it is, where those around it hold every design.
Table ofBaseline(Table table, const Comparison &comparison);

/// Adds a series, in the option's name and colour, for each option that `fill` gives values.
Chart withOptionSeries(Chart chart, const Comparison &comparison,
                       const std::function<void(const Outcome &, Chart::Series &)> &fill);

} // namespace corehour
