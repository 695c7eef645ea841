#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "models/scenario/fabric_wiring.h"
#include "models/scenario/plan.h"

namespace corehour::cli {
namespace {

void print(const Wiring &wiring, const FabricArguments &arguments)
{
    Facts facts;
    facts.add("leaf", userText("Leaf switches"), wiring.leaf);
    facts.add("spine", userText("Spine switches"), wiring.spine);
    facts.add("core", userText("Core switches"), wiring.core);
    if (wiring.groups > 0)
        facts.add("groups", userText("Groups"), wiring.groups);
    facts.add("cables", userText("Cables"), arguments.endpoints + wiring.switchCables);
    facts.add("spare_ports", userText("Spare ports"), wiring.nodePorts - arguments.endpoints);
    facts.add("bisection_links", userText("Links across the bisection"), wiring.bisectionLinks);
    facts.print(arguments.json);
}

} // namespace

Status sizeFabricFor(const FabricArguments &arguments)
{
    Scenario scenario{.fabrics = {{.id = "sized",
                                   .switchPorts = arguments.ports,
                                   .blocking = arguments.blocking,
                                   .nodePortsPerSwitch = arguments.nodePorts,
                                   .switchesPerGroup = arguments.groupSwitches}}};
    const Attachment endpoints{arguments.endpoints};
    return apply({ChangeKind::Set, "fabrics.sized.topology", arguments.topology}, scenario)
        .map_error([](Error error) {
            error.cause = userText("--topology: {}", error.cause);
            return error;
        })
        .and_then([&] { return wire(scenario.fabrics.front(), {&endpoints, 1}); })
        .map([&arguments](const Wiring &wiring) { print(wiring, arguments); });
}

} // namespace corehour::cli
