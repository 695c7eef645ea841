#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "models/scenario/hardware/fabric_wiring.h"
#include "models/scenario/plan/plan.h"

namespace corehour::cli {
namespace {

struct FabricArguments {
    int endpoints = 0;
    int ports = 0;
    double blocking = 1;
    std::string topology = "fatTree";
    std::optional<int> nodePorts;
    std::optional<int> groupSwitches;
    bool json = false;
};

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

} // namespace

Command fabricCommand()
{
    const auto given = std::make_shared<FabricArguments>();
    return {.name = "fabric",
            .summary = "Size an interconnect",
            .examples = {"--endpoints 1024 --ports 64 --blocking 2"},
            .arguments = {{.name = "--endpoints",
                           .value = "N",
                           .help = "Adapters to connect",
                           .target = &given->endpoints,
                           .presence = Presence::Required,
                           .range = {{1, 100'000'000}}},
                          {.name = "--ports",
                           .value = "N",
                           .help = "Ports of each switch",
                           .target = &given->ports,
                           .presence = Presence::Required,
                           .range = {{4, 4096}}},
                          {.name = "--blocking",
                           .value = "RATIO",
                           .help = "Node links for each uplink",
                           .target = &given->blocking,
                           .range = {{1, 100}}},
                          {"--topology", "NAME", "fatTree, twoLevels, singleSwitch, islands or dragonfly",
                           &given->topology},
                          {.name = "--node-ports",
                           .value = "N",
                           .help = "Ports for nodes on each switch of a dragonfly",
                           .target = &given->nodePorts,
                           .range = {{1, 4096}}},
                          {.name = "--group-switches",
                           .value = "N",
                           .help = "Switches in each group of a dragonfly",
                           .target = &given->groupSwitches,
                           .range = {{1, 4096}}},
                          jsonFlag(given->json)},
            .run = [given] { return sizeFabricFor(*given); }};
}

} // namespace corehour::cli
