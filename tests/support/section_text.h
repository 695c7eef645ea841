#pragma once

#include "models/core/strings.h"
#include "models/sections/sections.h"

// What a reader finds in the sections of some results.

namespace corehour::test {

inline Section sectionIn(const Results &results, SectionId id, std::size_t design = 0)
{
    return sectionsFor(results, {{id}, design}).value().front();
}

/// It has no rows if the section has no such table.
inline Table tableIn(const Results &results, SectionId id, std::size_t index = 0)
{
    const std::vector<Table> tables = sectionIn(results, id).all<Table>();
    return index < tables.size() ? tables[index] : Table();
}

/// The cells after the label, of the first row that has it.
inline Names cellsAfter(const Table &table, std::string_view label)
{
    const auto row =
        std::ranges::find_if(table.rows, [label](const Table::Row &each) { return each.cells.front().text == label; });
    return row == table.rows.end() ? Names() : textsOf({row->cells.begin() + 1, row->cells.end()});
}

/// Its sentences, without those of its tables.
inline std::string wordsIn(const Results &results, SectionId id)
{
    Names lines;
    for (const Text &text : sectionIn(results, id).all<Text>())
        lines.push_back(joined(text.lines, " "));
    return joined(lines, " ");
}

/// The paragraph on each design.
inline Names findingsOf(const Results &results)
{
    Names paragraphs;
    for (const Text &text : sectionIn(results, SectionId::Findings).all<Text>()) {
        if (text.role == Text::Role::Body)
            paragraphs.push_back(text.lines.front());
    }
    return paragraphs;
}

} // namespace corehour::test
