#include "widgets/report/chapter_parts.h"

#include "models/project/qt_text.h"
#include "widgets/report/table_printer.h"

#include <algorithm>

namespace corehour {

void addNotes(PageFlow &flow, const ReportFacts &facts, Chapter chapter)
{
    for (const ReportNote &note : facts.settings().notes) {
        if (note.chapter == chapter && !note.text.empty())
            flow.addAside(toQString(note.name), toQString(note.text));
    }
}

void addResults(PageFlow &flow, const ResultSection &section)
{
    if (std::ranges::all_of(section.charts, [](const Chart &chart) { return chart.series.isEmpty(); })
        && std::ranges::all_of(section.tables, [](const TextTable &table) { return table.rows.empty(); }))
        return;
    flow.addSection(section.title);
    if (section.advice) {
        flow.addHeading(toQString(section.advice->headline));
        for (const std::string &paragraph : section.advice->paragraphs)
            flow.addText(toQString(paragraph));
    }
    flow.addIntroduction(section.introduction);
    for (const Chart &chart : section.charts)
        flow.addChart(chart);
    for (const TextTable &table : section.tables)
        addTable(flow, table);
    flow.addText(section.note, TextStyle::Note);
}

TextTable oneUnderAnother(std::span<const DesignCost> costs, TextTable (*tableOf)(const DesignCost &))
{
    TextTable all;
    for (const DesignCost &costed : costs) {
        const TextTable own = tableOf(costed);
        if (own.rows.empty())
            continue;
        all.headings = own.headings;
        all.wordColumns = own.wordColumns;
        all.addSection(costed.design.name);
        all.rows.insert(all.rows.end(), own.rows.begin(), own.rows.end());
    }
    return all;
}

} // namespace corehour
