#include "models/sections/words/by_option.h"

namespace corehour {

OptionColumns::OptionColumns(const Comparison &comparison, std::string corner)
    : m_comparison(comparison)
    , m_table{.headings = {std::move(corner)}}
{
    for (const Outcome &outcome : comparison.options)
        m_table.headings.push_back(outcome.design.name);
}

void OptionColumns::row(std::string label, const CellOf &cell, Table::RowStyle style)
{
    Cells cells{std::move(label)};
    std::ranges::transform(m_comparison.options, std::back_inserter(cells), cell);
    m_table.add(std::move(cells), style);
}

void OptionColumns::rowIfAny(std::string label, const CellOf &cell)
{
    row(std::move(label), cell);
    const auto isBlank = [](const Cell &each) { return each.text.empty() || each.text == noFigure.text; };
    if (std::ranges::all_of(std::span(m_table.rows.back().cells).subspan(1), isBlank))
        m_table.rows.pop_back();
}

void OptionColumns::changeRow(std::string label, const CellOf &cell)
{
    row(std::move(label),
        [&](const Outcome &outcome) { return &outcome == &m_comparison.baseline() ? noFigure : cell(outcome); });
}

bool OptionColumns::any(const std::function<bool(const Outcome &)> &holds) const
{
    return std::ranges::any_of(m_comparison.options, holds);
}

Table oneUnderAnother(const Comparison &comparison, const std::function<Table(const Outcome &)> &tableOf)
{
    Table all;
    for (const Outcome &outcome : comparison.options) {
        const Table own = tableOf(outcome);
        if (own.rows.empty())
            continue;
        all.headings = own.headings;
        all.wordColumns = own.wordColumns;
        all.addSection(outcome.design.name);
        all.rows.insert(all.rows.end(), own.rows.begin(), own.rows.end());
    }
    return all;
}

Table ofBaseline(Table table, const Comparison &comparison)
{
    table.headings.front() = userText("{} ({})", table.headings.front(), comparison.baseline().design.name);
    return table;
}

Chart withOptionSeries(Chart chart, const Comparison &comparison,
                       const std::function<void(const Outcome &, Chart::Series &)> &fill)
{
    for (const Outcome &outcome : comparison.options) {
        Chart::Series series{outcome.design.name, static_cast<int>(comparison.placeOf(outcome))};
        fill(outcome, series);
        if (!series.y.isEmpty())
            chart.series.append(series);
    }
    return chart;
}

} // namespace corehour
