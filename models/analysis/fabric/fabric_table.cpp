#include "models/analysis/fabric/fabric_table.h"

#include "models/analysis/design_tables.h"
#include "models/core/quantity_text.h"
#include "models/scenario/fabric_sizing.h"

namespace corehour {
namespace {

std::string switchesText(const Fabric &fabric, const Wiring &wiring)
{
    const std::string leaves = formatCount(wiring.leaf);
    if (wiring.core > 0)
        return userText("{} leaf, {} spine, {} core", leaves, formatCount(wiring.spine), formatCount(wiring.core));
    if (wiring.spine > 0)
        return userText("{} leaf, {} spine", leaves, formatCount(wiring.spine));
    if (wiring.groups > 1)
        return userText("{} in {} groups", leaves, formatCount(wiring.groups));
    return fabric.topology == FabricTopology::Islands && wiring.leaf > 1 ? userText("{} islands", leaves) : leaves;
}

std::string bisectionText(const Fabric &fabric, const FabricSize &size)
{
    const std::string gbps = formatSignificant(size.bisectionGbps);
    return fabric.topology == FabricTopology::Islands ? userText("{} Gb/s an island", gbps) : userText("{} Gb/s", gbps);
}

std::vector<LabelledFigure> figuresOf(const Fabric &fabric, const FabricSize &size, const Study &study)
{
    return {
        {userText("Link"), userText("{:g} Gb/s, {:g} µs", fabric.gbps(), fabric.latencyUs())},
        {userText("Switches"), switchesText(fabric, size.wiring)},
        {userText("Adapters"), formatCount(size.adapters)},
        {userText("Cables"), formatCount(size.cables)},
        {userText("Spare ports"), formatCount(size.sparePorts)},
        {userText("Bisection"), bisectionText(fabric, size)},
        {userText("Power"),
         size.watts ? userText("{} kW", formatSignificant(*size.watts / 1000)) : userText("unknown")},
        {userText("Rack space"), userText("{} U", formatFixed(std::ceil(size.rackUnits), 0))},
        {userText("Price, if all were bought"), moneyText(size.price, study)},
    };
}

} // namespace

TextTable fabricSizeTable(const Scenario &scenario)
{
    TextTable table{.headings = {userText("Interconnect")}};
    for (const Fabric &fabric : scenario.fabrics) {
        const auto size = sizeOf(fabric, scenario);
        const auto figures = figuresOf(fabric, size.value_or(FabricSize()), scenario.study);
        table.headings.push_back(nameOf(fabric));
        for (std::size_t row = 0; row < figures.size(); ++row) {
            if (row == table.rows.size())
                table.add({figures[row].label});
            table.rows[row].cells.push_back(size ? figures[row].text : userText("cannot be built"));
        }
    }
    return table;
}

} // namespace corehour
