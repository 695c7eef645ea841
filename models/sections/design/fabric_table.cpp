#include "models/sections/design/design_tables.h"

#include "models/scenario/hardware/fabric_sizing.h"
#include "models/scenario/hardware/totals.h"
#include "models/sections/words/wording.h"

namespace corehour {
namespace {

Cell asSwitches(const Fabric &fabric, const Wiring &wiring)
{
    const Cell all = asCount(wiring.switches());
    const std::string leaves = formatCount(wiring.leaf);
    if (wiring.core > 0)
        return all.qualified(
            userText("{} leaf, {} spine, {} core", leaves, formatCount(wiring.spine), formatCount(wiring.core)));
    if (wiring.spine > 0)
        return all.qualified(userText("{} leaf, {} spine", leaves, formatCount(wiring.spine)));
    if (wiring.groups > 1)
        return all.qualified(userText("{} in {} groups", leaves, formatCount(wiring.groups)));
    return fabric.topology == FabricTopology::Islands && wiring.leaf > 1 ? all.qualified(userText("{} islands", leaves))
                                                                         : all;
}

Cell asBisection(const Fabric &fabric, const FabricSize &size)
{
    const Cell speed = asMeasure(size.bisectionGbps, "Gb/s");
    const std::string gbps = formatSignificant(size.bisectionGbps);
    return fabric.topology == FabricTopology::Islands ? speed.qualified(userText("{} Gb/s an island", gbps))
                                                      : speed.worded(userText("{} Gb/s", gbps));
}

std::vector<LabelledFigure> figuresOf(const Fabric &fabric, const FabricSize &size, const Study &study)
{
    return {
        {userText("Link"),
         asParts(userText("{} Gb/s, {} µs", formatExact(fabric.gbps()), formatExact(fabric.latencyUs())),
                 {{"", asMeasure(fabric.gbps(), "Gb/s")}, {"latency", asMeasure(fabric.latencyUs(), "µs")}})},
        {userText("Switches"), asSwitches(fabric, size.wiring)},
        {userText("Adapters"), asCount(size.adapters)},
        {userText("Cables"), asCount(size.cables)},
        {userText("Spare ports"), asCount(size.sparePorts)},
        {userText("Bisection"), asBisection(fabric, size)},
        {userText("Power"), asMeasure(times(size.watts, 0.001), "kW")},
        {userText("Rack space"),
         asMeasure(std::ceil(size.rackUnits), "U").worded(userText("{} U", formatFixed(std::ceil(size.rackUnits), 0)))},
        {userText("Price, if all were bought"), asMoney(size.price, study)},
    };
}

} // namespace

Table fabricSizeTable(const Scenario &scenario)
{
    Table table{.headings = {userText("Interconnect")}};
    for (const Fabric &fabric : scenario.fabrics) {
        const auto size = sizeOf(fabric, scenario);
        auto figures = figuresOf(fabric, size.value_or(FabricSize()), scenario.study);
        if (!size) {
            for (LabelledFigure &figure : figures)
                figure.figure = userText("cannot be built");
        }
        addColumn(table, nameOf(fabric), figures);
    }
    return table;
}

} // namespace corehour
