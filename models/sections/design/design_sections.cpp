#include "models/sections/design/design_sections.h"

#include "models/scenario/plan/change_text.h"
#include "models/sections/cost/cost_sections.h"
#include "models/sections/design/design_tables.h"
#include "models/sections/room/room_sections.h"
#include "models/sections/storage/storage_section.h"
#include "models/sections/words/by_option.h"

namespace corehour {
namespace {

std::vector<Design> designsOf(const SectionInput &input)
{
    std::vector<Design> designs;
    std::ranges::transform(input.options(), std::back_inserter(designs), &Outcome::design);
    return designs;
}

Table tiersTable(const SectionInput &input)
{
    const std::vector<DesignForecast> &forecasts = input.results.storage.designs;
    return storageTable(input.outcome().design.scenario, input.baseline(),
                        forecasts.empty() ? nullptr : &forecasts[input.design]);
}

Text changesOf(const Design &design, const SectionInput &input)
{
    Names changes;
    for (const ChangeText &change : describeChanges(input.plan(), design.id))
        changes.push_back(input.mask(change.text));
    return Text::bullets(changes.empty() ? Names{userText("The same as the baseline.")} : changes);
}

} // namespace

Section totalsSection(const SectionInput &input)
{
    const bool keepsCores =
        std::ranges::any_of(input.baseline().nodeTypes, [](const NodeType &type) { return type.reservedCores > 0; });
    return {
        .blocks = {
            totalsTable(designsOf(input)),
            Text::note(keepsCores
                           ? userText("These cores include those that are kept for the system, which jobs cannot use.")
                           : "")}};
}

Table differencesTable(const SectionInput &input)
{
    return differenceTable(designsOf(input));
}

Section designSection(const SectionInput &input)
{
    const Design &design = input.outcome().design;
    Section section{input.titleOf(input.design), {hardwareTable(design.scenario), tiersTable(input)}};
    if (input.design > 0 && !design.scenario.isBid)
        section.blocks.insert(section.blocks.end(),
                              {Text::heading(userText("Changes")), changesOf(input.outcome().design, input)});
    if (const Table bill = billTable(input); !bill.rows.empty())
        section.blocks.insert(section.blocks.end(), {Text::heading(bill.caption), bill});
    section.blocks.emplace_back(
        Illustration{Illustration::Kind::Cluster, input.design, userText("“{}”, coloured by use", design.name)});
    return section;
}

Section otherDesignsSection(const SectionInput &input)
{
    Section section{userText("How the others differ")};
    for (std::size_t place = 1; place < input.options().size(); ++place) {
        const Design &design = input.options()[place].design;
        if (place == input.design)
            continue;
        section.blocks.emplace_back(Text::heading(input.titleOf(place)));
        section.blocks.push_back(design.scenario.isBid ? Block(hardwareTable(design.scenario))
                                                       : changesOf(design, input));
    }
    return section;
}

Section designTablesSection(const SectionInput &input)
{
    const Scenario &scenario = input.outcome().design.scenario;
    Section section;
    const auto add = [&section](std::string caption, Table table) {
        table.caption = std::move(caption);
        section.blocks.emplace_back(std::move(table));
    };
    add(userText("Node types"), hardwareTable(scenario));
    add(userText("Partitions"), partitionTable(scenario));
    add(userText("Interconnects"), fabricSizeTable(scenario));
    add(userText("Storage tiers"), tiersTable(input));
    add(userText("Room limits"), roomLimitTable(scenario));
    add(userText("Equipment"), equipmentTable(scenario));
    add(userText("Racks"), rackTable(scenario));
    return section;
}

Table baselinePartitionsTable(const SectionInput &input)
{
    return ofBaseline(partitionTable(input.baseline()), input.comparison());
}

Table baselineInterconnectsTable(const SectionInput &input)
{
    return ofBaseline(fabricSizeTable(input.baseline()), input.comparison());
}

} // namespace corehour
