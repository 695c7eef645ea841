#pragma once

#include "models/analysis/comparison.h"
#include "models/analysis/text_table.h"

#include <functional>

namespace corehour {

/// Builds a table a row at a time, from a function that gives one option's cell.
class OptionColumns
{
public:
    OptionColumns(const Comparison &comparison, std::string corner)
        : m_comparison(comparison)
        , m_table{.headings = {std::move(corner)}}
    {
        for (const Outcome &outcome : comparison.options)
            m_table.headings.push_back(outcome.design.name);
    }

    void section(std::string title) { m_table.addSection(std::move(title)); }

    void row(std::string label, const std::function<std::string(const Outcome &)> &cell,
             TextTable::RowStyle style = TextTable::RowStyle::Plain)
    {
        Names cells{std::move(label)};
        for (const Outcome &outcome : m_comparison.options)
            cells.push_back(cell(outcome));
        m_table.add(std::move(cells), style);
    }

    bool any(const std::function<bool(const Outcome &)> &holds) const
    {
        return std::ranges::any_of(m_comparison.options, holds);
    }

    TextTable finish() && { return std::move(m_table); }

private:
    const Comparison &m_comparison;
    TextTable m_table;
};

} // namespace corehour
