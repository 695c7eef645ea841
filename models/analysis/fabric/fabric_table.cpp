#include "models/analysis/fabric/fabric_table.h"

#include "models/analysis/design_tables.h"
#include "models/analysis/wording.h"
#include "models/core/quantity_text.h"
#include "models/scenario/hardware/fabric_sizing.h"
#include "models/scenario/hardware/totals.h"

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
        {userText("Link"), userText("{} Gb/s, {} µs", formatExact(fabric.gbps()), formatExact(fabric.latencyUs()))},
        {userText("Switches"), switchesText(fabric, size.wiring)},
        {userText("Adapters"), formatCount(size.adapters)},
        {userText("Cables"), formatCount(size.cables)},
        {userText("Spare ports"), formatCount(size.sparePorts)},
        {userText("Bisection"), bisectionText(fabric, size)},
        {userText("Power"), measureText(times(size.watts, 0.001), "kW")},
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
        auto figures = figuresOf(fabric, size.value_or(FabricSize()), scenario.study);
        if (!size) {
            for (LabelledFigure &figure : figures)
                figure.text = userText("cannot be built");
        }
        addColumn(table, nameOf(fabric), figures);
    }
    return table;
}

} // namespace corehour
