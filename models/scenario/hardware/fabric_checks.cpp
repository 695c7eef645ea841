#include "models/scenario/hardware/fabric_checks.h"

#include "models/core/quantity_text.h"
#include "models/scenario/hardware/fabric_sizing.h"

namespace corehour {
namespace {

/// Says what one more node, of those with most rails, would force.
void checkRoomToGrow(const Fabric &fabric, const FabricSize &size, const std::string &path, ProblemLog &log)
{
    std::vector<Attachment> grown = size.attachments;
    grown.push_back({1, std::ranges::max(grown, {}, &Attachment::rails).rails});
    const auto next = wire(fabric, grown);
    if (!next) {
        log.warn(path, userText("It is full: one more node needs another topology or larger switches."));
        return;
    }
    const std::int64_t more = next->switches() - size.wiring.switches();
    if (next->levels() > size.wiring.levels()) {
        log.warn(path, userText("One more node forces another level: {} switches in place of {}.",
                                formatCount(next->switches()), formatCount(size.wiring.switches())));
    } else if (more == 1) {
        log.warn(path, userText("One more node forces another switch."));
    } else if (more > 1) {
        log.warn(path, userText("One more node forces {} more switches.", formatCount(more)));
    }
}

bool sharesAPartitionWithAFabric(const NodeGroup &group, const Scenario &scenario)
{
    return std::ranges::any_of(scenario.groups, [&group](const NodeGroup &other) {
        return other.count > 0 && !other.fabric.empty()
               && std::ranges::find_first_of(other.partitions, group.partitions) != other.partitions.end();
    });
}

} // namespace

void checkFabrics(const Scenario &scenario, ProblemLog &log)
{
    for (const Fabric &fabric : scenario.fabrics) {
        const std::string path = "fabrics." + fabric.id;
        const auto size = sizeOf(fabric, scenario);
        if (!size) {
            log.block(path + ".switchPorts", size.error().cause);
        } else if (size->adapters == 0) {
            log.warn(path + ".name", userText("No node group uses this interconnect."));
        } else {
            log.needPower(fabric.switchWatts, path + ".switchWatts");
            checkRoomToGrow(fabric, *size, path + ".switchPorts", log);
        }
    }
    for (const NodeGroup &group : scenario.groups) {
        if (group.count > 0 && group.fabric.empty() && sharesAPartitionWithAFabric(group, scenario)) {
            log.warn(
                "groups." + group.id + ".fabric",
                userText(
                    "These nodes have no interconnect, so no job can span them and the others of their partition."));
        }
    }
}

} // namespace corehour
