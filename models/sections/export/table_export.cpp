#include "models/sections/export/table_export.h"

#include "models/core/language.h"
#include "models/core/strings.h"
#include "models/formats/xlsx/workbook.h"
#include "models/project/project_file.h"
#include "models/project/qt_text.h"
#include "models/sections/export/cost_sheet.h"
#include "models/sections/outlines.h"

namespace corehour {
namespace {

TitledTable titled(Table table, const ExportedSection &place, const Section &section, const SectionInput &input)
{
    Names subtitle{section.design ? input.nameOf(*section.design) : "",
                   std::string(place.subtitle.value_or(table.headings.front()))};
    std::erase(subtitle, "");
    std::string title = place.sheet.empty() ? table.caption : std::string(place.sheet);
    return {std::move(title), std::move(table), joined(subtitle, " · ")};
}

TitledTable notesOnCosts(const SectionInput &input)
{
    Table notes{.headings = {"Note"}};
    for (const Section &section : sectionsOf({SectionId::CostNotes, SectionId::CostMethod}, input)) {
        for (const Text &text : section.all<Text>()) {
            for (const std::string &line : text.lines)
                notes.add({line});
        }
    }
    return {"Costs compared", notes, "Notes"};
}

} // namespace

Result<std::vector<TitledTable>> tablesOf(Results results, const Progress &progress)
{
    const std::vector<ExportedSection> outline = exportOutline(results);
    ExtraOrder order;
    for (const ExportedSection &place : outline)
        order.extras.merge(extrasFor({place.id}));

    return withExtras(std::move(results), order, progress).map([&outline](const Results &full) {
        const PlainEnglish inEveryLocale;
        const SectionInput input{full};
        std::vector<TitledTable> tables;
        for (const ExportedSection &place : outline) {
            for (const Section &section : sectionsOf({place.id}, input, Designs::Each)) {
                for (Table &table : section.all<Table>())
                    tables.push_back(titled(std::move(table), place, section, input));
            }
        }
        tables.push_back(notesOnCosts(input));
        return tables;
    });
}

Status exportTables(const Results &results, const std::string &path, TableFormat format, const Progress &progress)
{
    if (isProjectFile(toQString(path)))
        return fail(userText("This is a Corehour project, which the export would destroy. Choose another name."), path);
    return tablesOf(results, progress).and_then([&](const std::vector<TitledTable> &tables) {
        if (format == TableFormat::CsvFolder)
            return writeCsvTables(path, tables);
        std::vector<Sheet> costs;
        std::ranges::transform(results.comparison.options, std::back_inserter(costs), costSheet);
        return writeWorkbook(path, tables, results.comparison.study().currency, std::move(costs));
    });
}

} // namespace corehour
