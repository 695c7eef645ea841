#include "models/scenario/fabric_checks.h"

#include "models/core/quantity_text.h"
#include "models/core/user_text.h"
#include "models/scenario/totals.h"

namespace corehour {

void checkFabrics(const Scenario &scenario, ProblemLog &log)
{
    for (const Fabric &fabric : scenario.fabrics) {
        const std::string path = "fabrics." + fabric.id;
        const auto tree = sizeFabric(scenario, fabric);
        if (!tree)
            log.block(path + ".switchPorts", tree.error().cause);
        else if (tree->switches() == 0)
            log.warn(path + ".name", userText("No node group uses this interconnect."));
        else
            log.needPower(fabric.switchWatts, path + ".switchWatts");
    }
}

} // namespace corehour
